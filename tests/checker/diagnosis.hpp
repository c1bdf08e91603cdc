// From runs to advice. It is the first failing sample's row, unless the evidence points elsewhere.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "checker/cases.hpp"
#include "checker/solution.hpp"
#include "checker/text.hpp"
#include "checker/trial.hpp"

namespace checker {

// The step of a check that failed: the small samples, one random game, or the large samples.
struct Failure {
    std::vector<Trial> trials;      // In order. At least one has failed.
    std::size_t passed_before = 0;  // Inputs, before the first of those.
    std::size_t left_out = 0;       // Samples, after too many time-outs.
    Solution solution = {};
    std::optional<std::string> deciding_sample = std::nullopt;  // The ladder's.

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

enum class Cause { never_answers, same_output, extra_output, bad_ending, other_rule, size, rule };

struct Advice {
    Cause cause;
    std::string text;
};

constexpr std::size_t longest_visible_war = 1262;    // Rounds, in CodinGame's own tests.
constexpr std::uint64_t much_debug_output = 100000;  // Bytes.

inline bool holds_answer(const Trial& trial) {
    return holds_in_order(trial.run.output.text(), trial.game.expected);
}

// A prompt before a crash is no answer.
inline bool has_answered(const Trial& trial) {
    return !answer_of(trial).empty() && (trial.run.exit_code == 0 || holds_answer(trial));
}

inline bool fits_other_rule(const Trial& trial) {
    return trial.run.exit_code == 0 && is_other_rules_answer(answer_of(trial), trial.game);
}

// One output for most samples, though their answers differ, and no other answer to the rest.
inline bool has_one_output(const Failure& failure) {
    const std::vector<Trial>& trials = failure.trials;
    const auto answered = std::find_if(trials.begin(), trials.end(), has_answered);
    if (answered == trials.end()) return false;
    std::size_t alike = 0;
    std::size_t unanswered = failure.left_out;
    bool answers_differ = false;
    for (const Trial& trial : trials) {
        if (answer_of(trial) == answer_of(*answered)) {
            if (trial.game.origin != Origin::swapped_sample) ++alike;
            if (trial.game.expected != answered->game.expected) answers_differ = true;
        } else if (has_answered(trial)) {
            return false;
        } else {
            ++unanswered;
        }
    }
    return answers_differ && alike > unanswered;
}

inline Advice advise_on_silence(const Failure& failure) {
    const Verdict verdict = verdict_of(failure.first());
    std::string text = "The program ends without printing. The answer goes to stdout.";
    if (verdict == Verdict::crashed) {
        text = "It crashed: see its error, or use rerun to find the line.";
    } else if (verdict == Verdict::timed_out) {
        text = "It did not end in time: look for a loop that never ends, or raise --time-limit.";
    }
    text += failure.first().game.puzzle == Puzzle::war
                ? " The judge gives one item a line: player 1's count and cards, then player 2's."
                : " The judge gives the number of players on one line, and all cards on the next.";
    if (may_be_in({Language::c, Language::cpp, Language::java}, failure.solution)) {
        text += " After a number, getline or nextLine may read only the empty rest of its line.";
    }
    if (may_be_in({Language::c, Language::cpp}, failure.solution)) {
        text +=
            " A freopen may be left in, even under #ifndef ONLINE_JUDGE, which neither judge is "
            "known to define.";
    }
    return {Cause::never_answers, text};
}

inline Advice advise_on_one_output(const Failure& failure) {
    const Trial& trial = *std::find_if(failure.trials.begin(), failure.trials.end(), has_answered);
    std::string text = "Every small sample that is answered gets the same output.";
    text += " The answer may be hard-coded, as in a judge's starter code.";
    if (trial.game.puzzle == Puzzle::war) {
        const Items output = answer_of(trial);
        if (output == Items{"PAT"}) {
            const bool may_assign = failure.solution.language != Language::python;
            text += " Every battle may be seen as a tie";
            text += may_assign ? ", or an = may stand in place of ==." : ".";
        }
        if (output.back() == "0") text += " A hand may be empty after reading.";
    }
    text += " The program may not use its input: it may read a file instead of stdin";
    if (may_be_in({Language::c, Language::cpp}, failure.solution)) text += " (freopen)";
    text += ", or print a variable that it never sets.";
    return {Cause::same_output, text};
}

inline Advice advise_on_other_rule(const Failure& failure) {
    const Puzzle puzzle = failure.first().game.puzzle;
    std::ostringstream text;
    text << "Every small sample fits the other rule, " << rule_name_of(other_rule(puzzle)) << ". ";
    if (failure.deciding_sample) {
        text << "But the answer saved with your sample " << *failure.deciding_sample
             << " fits only " << rule_name_of(puzzle) << ", so the solution must change. ";
    } else {
        text << "The try line is only for a statement that needs it. Otherwise the solution must "
             << "change to " << rule_name_of(puzzle) << ". ";
    }
    text << how_to_follow(puzzle) << " README.md has both rules.";
    return {Cause::other_rule, text.str()};
}

inline Advice advise_on_size(const Trial& trial, std::size_t passed) {
    const bool is_war = trial.game.puzzle == Puzzle::war;
    const bool has_timed_out = verdict_of(trial) == Verdict::timed_out;
    std::ostringstream text;
    text << "The rules held on " << counted(passed, "input") << ", so look at size: ";
    // After a crash, so much may be the trace of a stack that overflowed.
    if (has_timed_out && trial.run.errors.bytes() >= much_debug_output) {
        text << "debug output (" << trial.run.errors.bytes() / 1000 << " kB on stderr), ";
    }
    text << "recursion, fixed arrays, or copying. This game has "
         << counted(trial.game.length, is_war ? "round" : "turn")
         << ". The judge may well accept your solution: ";
    if (is_war) {
        text << "CodinGame's longest visible test has " << longest_visible_war << " rounds.";
    } else {
        text << "its limits are unknown, and its recorded samples are tiny.";
    }
    if (has_timed_out) text << " To wait longer, use --time-limit.";
    return {Cause::size, text.str()};
}

inline Advice advise_on_rule(const Failure& failure) {
    const Trial& trial = failure.first();
    const Case& game = trial.game;
    std::string text = game.row;
    if (game.origin == Origin::random_game) {
        text = is_large(game)
                   ? "The smaller games passed. Likely causes: a cap on the game's length, "
                   : "The small samples passed. Likely causes: a case of the rules that no sample "
                     "has, which compare shows; state left over from earlier in the game; ";
        text += "or an array, line buffer or counter that is too small.";
        if (game.puzzle != Puzzle::war && may_be_in({Language::java}, failure.solution)) {
            text += " In Java, == on Integers fails past 127.";
        }
    }
    if (verdict_of(trial) == Verdict::crashed) {
        if (!game.row.empty()) text.insert(0, "This input is the first to need this rule: ");
        text.insert(0, "It crashed: its error, or rerun, should show where. ");
    } else if (verdict_of(trial) == Verdict::timed_out) {
        text.insert(0, "A time-out here is most likely a loop that never ends. ");
    }
    if (game.origin == Origin::swapped_sample) {
        text += " It passed before the swap, so the two players' code may differ.";
    }
    return {Cause::rule, text};
}

inline Advice advise_on_evidence(const Failure& failure) {
    const std::vector<Trial>& trials = failure.trials;
    const Trial& first = failure.first();
    const Case& game = first.game;
    const Verdict verdict = verdict_of(first);
    const bool is_first_step = failure.passed_before == 0;

    if (is_first_step && std::none_of(trials.begin(), trials.end(), has_answered)) {
        return advise_on_silence(failure);
    }
    if (is_first_step && has_one_output(failure)) return advise_on_one_output(failure);
    if (is_first_step && std::all_of(trials.begin(), trials.end(), fits_other_rule)) {
        return advise_on_other_rule(failure);
    }
    if (verdict == Verdict::wrong_answer) {
        if (answer_of(first) == Items{joined(game.expected, "")}) {
            return {Cause::extra_output,
                    "Most likely the spelling: put a space between the numbers."};
        }
        if (!holds_answer(first)) return advise_on_rule(failure);
        return {Cause::extra_output,
                "The output holds the right answer, so the likely cause is extra output or another "
                "spelling. Print only the expected line: no prompts, brackets or second answer. "
                "Debug on stderr."};
    }
    // With no signal, the program chose that exit code, or left it to chance.
    if (verdict == Verdict::crashed && is_answer_right(first) && !died_of_signal(first)) {
        std::string text = "The answer is right, but end with exit code 0";
        const bool may_be_native = may_be_in({Language::c, Language::cpp}, failure.solution);
        text += may_be_native ? " (return 0, int main)." : ".";
        if (first.run.errors.bytes() > 0) text += " An error on stderr may be why it does not.";
        return {Cause::bad_ending, text};
    }
    // A stack can overflow in a game that is not yet large, but longer than the judge's.
    if (is_large(game) || game.length > longest_visible_war) {
        return advise_on_size(first, failure.inputs_passed());
    }
    if (verdict == Verdict::timed_out && is_answer_right(first)) {
        return {Cause::bad_ending,
                "The answer is right, but the program must stop after it, with exit code 0."};
    }
    return advise_on_rule(failure);
}

inline bool judge_may_deal(const Case& war) {
    std::istringstream in(war.input);
    const auto [hand_1, hand_2] = cards::war::read_deal(in);
    return !hand_1.empty() && !hand_2.empty() && std::max(hand_1.size(), hand_2.size()) <= 999;
}

inline Advice diagnose(const Failure& failure) {
    const Case& game = failure.first().game;
    Advice advice = advise_on_evidence(failure);
    if (game.origin != Origin::random_game && game.row.empty()) {
        advice.text += " This sample is your own. Our solver gives the expected answer.";
        if (game.puzzle == Puzzle::war && !judge_may_deal(game)) {
            advice.text += " The judge never gives it: it deals only 1 to 999 cards a hand.";
        }
    }
    const bool may_not_read =
        advice.cause == Cause::never_answers || advice.cause == Cause::same_output;
    if (may_not_read && may_redirect(failure.solution)) {
        advice.text.insert(0, "Leave out any < or >: the check gives the input and reads stdout. ");
    }
    // Mixed readers fail from the start, because one takes the other's input.
    const bool fails_at_once = advice.cause == Cause::rule && failure.inputs_passed() == 0;
    if ((may_not_read || fails_at_once) && may_be_in({Language::cpp}, failure.solution)) {
        advice.text += " In C++, after sync_with_stdio(false), do not mix scanf and cin.";
    }
    return advice;
}

inline bool trace_can_help(const Trial& trial, const Advice& advice) {
    if (is_large(trial.game) || is_answer_right(trial)) return false;
    return std::set{Cause::same_output, Cause::other_rule, Cause::rule}.count(advice.cause) != 0;
}

}  // namespace checker
