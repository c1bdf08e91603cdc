// One run of a solution on one input, and the verdict on it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "checker/cases.hpp"
#include "checker/languages.hpp"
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

// The step of a check that failed: the small samples, one random game, or the large samples.
struct Failure {
    std::vector<Trial> trials;          // In order. At least one has failed.
    std::size_t passed_before = 0;      // Inputs, before the first of those.
    std::size_t left_out = 0;           // Samples, after too many time-outs.
    std::set<Language> languages = {};  // Of C, C++ and Java, those that the solution may be in.
    bool may_redirect = false;          // A COMMAND that holds < or >.

    const Trial& first() const { return *std::find_if(trials.begin(), trials.end(), has_failed); }

    // Before the first failure. A sample counts once.
    std::size_t inputs_passed() const {
        std::size_t passed = passed_before;
        for (const Trial& trial : trials) {
            if (has_failed(trial)) break;
            if (trial.game.origin != Origin::swapped_sample) ++passed;
        }
        return passed;
    }
};

}  // namespace checker
