// Words a failure, or a warning, to fit one screen.
#pragma once

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>

#include "checker/careful.hpp"
#include "checker/diagnosis.hpp"
#include "checker/excerpt.hpp"
#include "checker/platform.hpp"
#include "checker/text.hpp"
#include "checker/trial.hpp"

namespace checker {

constexpr std::size_t label_width = 13;
constexpr std::size_t text_width = 83;
constexpr std::size_t report_lines = 18;  // Leaves room for the progress, warnings and the count.

// What the user can type, from their own folder.
struct Pointers {
    std::string rerun_command;
    std::string trace_command;
    std::string other_rule_command;
};

// Further lines stand under the first.
inline void add_field(Lines& report, const std::string& label, const Lines& lines) {
    std::string margin = "  ";
    margin += label + ':';
    for (const std::string& line : lines) {
        margin.resize(label_width, ' ');
        report.push_back(margin + line);
        margin.clear();
    }
}

inline std::string name_of(Verdict verdict) {
    if (verdict == Verdict::wrong_answer) return "wrong answer";
    return verdict == Verdict::crashed ? "crashed" : "timed out";
}

// As one word, so that a list of them never breaks before the mark.
inline std::string marked_name(const Case& game) {
    return game.origin == Origin::swapped_sample ? game.name + "(swapped)" : game.name;
}

// On one line, with its line ends spelled out.
inline std::string spelled_out(const std::string& output) {
    const std::string line = replaced(replaced(output, '\n', "\\n"), '\r', "\\r");
    return shortened(cli::printable(replaced(line, '\t', "\\t")), text_width - 2);
}

// A War hand goes on one line, although the file has a line for each card.
inline Lines shown_input(const Case& game) {
    Lines lines;
    for (const std::string& line : lines_of(game.input)) {
        if (game.puzzle == Puzzle::war && !cards::detail::is_digit(line.back())) {
            lines.back().append(" ").append(line);
        } else {
            lines.push_back(line);
        }
    }
    for (std::string& line : lines) line = spelled_out(line);
    return lines;
}

// Empty if the two answers are too unlike to compare, or differ only in their spelling.
inline std::string difference_in(const Trial& trial) {
    const Items& expected = trial.game.expected;
    const Items got = answer_of(trial);
    const bool is_war = trial.game.puzzle == Puzzle::war;
    if (got.empty() || expected == Items{"PAT"}) return "";
    if (is_war && got.front() == "PAT") return "this game has a winner, so it is not PAT";
    std::ostringstream words;
    if (got.size() != expected.size()) {
        const bool has_words = joined(got).find_first_not_of("0123456789-. ") != std::string::npos;
        words << "expected " << counted(expected.size(), "number") << ", got " << got.size();
        return has_words ? "" : words.str();
    }
    if (holds_answer(trial)) return "";
    const auto [right, wrong] = std::mismatch(expected.begin(), expected.end(), got.begin());
    if (!is_war) {
        words << "player " << right - expected.begin() << " should have " << *right;
    } else if (right != expected.begin()) {
        words << "the winner is right, but the rounds should be " << *right;
    } else {
        return "";
    }
    words << ", not " << *wrong;
    return spelled_out(words.str());
}

// After a wrong answer it is a log, which first leaves our trace near its start.
inline Lines shown_errors(const Trial& trial) {
    const std::string errors = trial.run.errors.text();
    if (verdict_of(trial) != Verdict::wrong_answer) return lines_around_error(errors, text_width);
    return first_lines(errors, excerpt_lines, text_width);
}

inline void add_run(Lines& report, const Trial& trial, Cause cause) {
    const Run& run = trial.run;
    const std::string got = joined(lines_of(run.output.text()), "\n");
    add_field(report, "input", shown_input(trial.game));
    add_field(report, "expected", {spelled_out(joined(trial.game.expected))});
    add_field(report, "got", {got.empty() ? "(nothing)" : spelled_out(got)});
    if (verdict_of(trial) == Verdict::crashed) {
        add_field(report, "ended", {platform::describe_exit(*run.exit_code)});
    } else if (verdict_of(trial) == Verdict::wrong_answer && cause != Cause::same_output) {
        add_field(report, "differs", lines_of(difference_in(trial)));
    }
    add_field(report, "stderr", shown_errors(trial));
}

// As many of the names as fit in `room` lines.
inline Lines other_failures(const Failure& failure, std::size_t room) {
    Items names;
    for (const Trial& trial : failure.trials) {
        if (has_failed(trial) && &trial != &failure.first()) {
            names.push_back(marked_name(trial.game));
        }
    }
    Lines lines = wrapped(joined(names), text_width);
    for (std::size_t more = 1; lines.size() > room; ++more) {
        names.pop_back();
        lines = wrapped(joined(names) + " and " + std::to_string(more) + " more", text_width);
    }
    return lines;
}

inline Lines report_failure(const Failure& failure, const Pointers& pointers) {
    const Trial& first = failure.first();
    const Advice advice = diagnose(failure);
    Lines report = {"First failure: " + first.game.name + " (" + name_of(verdict_of(first)) + ')'};
    if (first.game.origin == Origin::swapped_sample) report.back() += ", with the hands swapped";
    add_run(report, first, advice.cause);
    add_field(report, "look at", wrapped(advice.text, text_width));
    if (advice.cause == Cause::other_rule && !failure.deciding_sample) {
        add_field(report, "try", {pointers.other_rule_command});
    }
    add_field(report, "rerun", {pointers.rerun_command});
    if (trace_can_help(first, advice)) add_field(report, "compare", {pointers.trace_command});
    if (advice.cause != Cause::never_answers) {
        const std::size_t room = report.size() + 2 <= report_lines ? 2 : 1;
        add_field(report, "also fail", other_failures(failure, room));
    }
    return report;
}

inline std::string report_warning(const Warning& warning, const fs::path& file) {
    std::ostringstream words;
    words << "warning: " << short_name(file);
    if (warning.finding.line) words << ':' << *warning.finding.line;
    words << ": " << shortened(warning.finding.fault, 2 * text_width);
    if (warning.game) {
        words << ", on " << marked_name(*warning.game)
              << ". Mend this first: it can spoil any answer.";
    } else {
        words << ". A judge may refuse to compile this.";
    }
    return words.str();
}

inline Lines report_spacing(const Trial& trial) {
    const auto quoted = [](const std::string& text) { return '"' + spelled_out(text) + '"'; };
    Lines report = {"warning: the answers are right, but not their spacing, as in " +
                    trial.game.name};
    add_field(report, "expected", {quoted(joined(trial.game.expected) + '\n')});
    add_field(report, "got", {quoted(trial.run.output.text())});
    add_field(report, "look at",
              {trial.game.puzzle == Puzzle::war
                   ? "CodinGame is reported to forgive only a missing final newline."
                   : "How goorm compares answers is unknown, so print exactly the expected line."});
    return report;
}

}  // namespace checker
