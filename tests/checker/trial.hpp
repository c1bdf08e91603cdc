// One run of a solution on one input, and the verdict on it.
#pragma once

#include <string>

#include "checker/cases.hpp"
#include "checker/platform.hpp"
#include "checker/run.hpp"
#include "checker/text.hpp"

namespace checker {

struct Trial {
    Case game;
    Run run;
};

enum class Verdict { passed, wrong_answer, crashed, timed_out };

inline Items answer_of(const Trial& trial) { return items_of(trial.run.output.text()); }

inline bool is_answer_right(const Trial& trial) { return answer_of(trial) == trial.game.expected; }

inline Verdict verdict_of(const Trial& trial) {
    if (!trial.run.exit_code) return Verdict::timed_out;
    if (*trial.run.exit_code != 0) return Verdict::crashed;
    return is_answer_right(trial) ? Verdict::passed : Verdict::wrong_answer;
}

inline bool has_failed(const Trial& trial) { return verdict_of(trial) != Verdict::passed; }

inline bool died_of_signal(const Trial& trial) {
    return platform::is_signal(trial.run.exit_code.value_or(0));
}

// Whether the right answer came as the judge wants it. It forgives one missing final newline.
inline bool is_well_spaced(const Trial& trial, bool lines_end_in_crlf) {
    const std::string line = joined(trial.game.expected);
    const std::string output = trial.run.output.text();
    return output == line || output == line + '\n' ||
           (lines_end_in_crlf && output == line + "\r\n");
}

}  // namespace checker
