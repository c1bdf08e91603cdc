// The steps of a check: the small samples, the random games, then the large samples.
#pragma once

#include <cstddef>
#include <iostream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "checker/careful.hpp"
#include "checker/environment.hpp"
#include "checker/games.hpp"
#include "checker/ladder.hpp"
#include "checker/options.hpp"
#include "checker/report.hpp"
#include "checker/rerun.hpp"
#include "checker/runner.hpp"
#include "checker/solution.hpp"
#include "checker/swap.hpp"
#include "checker/trial.hpp"
#include "cli/printable.hpp"

namespace checker {

class Check {
public:
    explicit Check(Options options)
        : options_(std::move(options)),
          runner_(own_folder()),
          environment_(options_.helpers(), runner_.scratch()) {}

    // Prints the progress and the report. True if all agree.
    bool run() {
        const Ladder ladder =
            read_ladder(options_.root / "samples", options_.puzzle, other_rule_command());
        deciding_sample_ = ladder.deciding_sample;
        const Case& first = ladder.small.empty() ? ladder.large.front() : ladder.small.front();
        solution_ = prepare(options_, first, runner_);
        for (const std::string& warning : ladder.warnings) warn({"warning: " + warning});

        const bool all_agree =
            try_samples("small", ladder.small) && try_games() && try_samples("large", ladder.large);
        if (all_agree) {
            if (badly_spaced_) warn(report_spacing(*badly_spaced_));
            warn_after_pass(first);
            std::cout << "All " << counted(ladder.small.size() + ladder.large.size(), "sample")
                      << " and " << counted(options_.games, "random game") << " passed";
        }
        // A user may read only the last line.
        if (warnings_ > 0) std::cout << ". See " << counted(warnings_, "warning") << " above";
        std::cout << ".\n";
        return all_agree;
    }

private:
    static constexpr int most_time_outs = 2;
    static constexpr int most_dots = 60;

    fs::path own_folder() const { return options_.build / "check"; }

    std::string other_rule_command() const {
        return joined({typed_program(options_.root / "tests/check"),
                       name_of(other_rule(options_.puzzle)), typed(options_.solution)});
    }

    Trial try_on(const Case& game) {
        Trial trial = {game, runner_.run(solution_.command, game.input, options_.time_limit)};
        if (!has_started_ && could_not_start(trial.run)) {
            refuse_first_run(solution_, trial.run, runner_);
        }
        has_started_ = true;
        if (!has_failed(trial) && game.origin != Origin::random_game && !is_large(game)) {
            suspects_.push_back(trial);
        }
        if (!badly_spaced_ && !is_well_spaced(trial, platform::is_windows)) {
            badly_spaced_ = trial;
        }
        return trial;
    }

    // The last trial that it adds is the sample's verdict.
    void try_both_ways(const Case& sample, std::vector<Trial>& trials) {
        trials.push_back(try_on(sample));
        if (has_failed(trials.back())) return;
        const std::optional<Case> swapped = with_hands_swapped(sample);
        if (swapped) trials.push_back(try_on(*swapped));
    }

    bool try_samples(const char* size, const std::vector<Case>& samples) {
        if (samples.empty()) return true;
        Failure failure = {{}, passed_, 0, solution_, deciding_sample_};
        std::size_t played = 0;
        int failed = 0;
        int time_outs = 0;
        for (const Case& sample : samples) {
            try_both_ways(sample, failure.trials);
            const Trial& trial = failure.trials.back();
            // Only now, so that it is not left hanging if the solution cannot start.
            if (played == 0) std::cout << "The " << size << " samples ";
            ++played;
            std::cout << (has_failed(trial) ? 'x' : '.') << std::flush;
            if (has_failed(trial)) ++failed;
            if (verdict_of(trial) == Verdict::timed_out) ++time_outs;
            if (time_outs == most_time_outs) break;
        }
        std::cout << '\n';
        if (failed == 0) {
            passed_ += samples.size();
            return true;
        }
        const std::size_t left_out = samples.size() - played;
        failure.left_out = left_out;
        report(failure);
        std::cout << failed << " of " << played << ' ' << size << " samples failed";
        if (left_out > 0) std::cout << ", with " << left_out << " left out after two time-outs";
        return false;
    }

    // A deal of few cards may still be a long game, so the large games wait for all the others.
    bool try_games() {
        if (options_.games == 0) return true;
        std::cout << "The random games  " << std::flush;
        std::vector<GameNumber> large;
        for (GameNumber next = {1, options_.games}; next.number <= next.out_of; ++next.number) {
            const Case game = random_game(options_.puzzle, next);
            if (is_large(game)) {
                large.push_back(next);
            } else if (!try_game(game)) {
                return false;
            }
        }
        for (const GameNumber number : large) {
            if (!try_game(random_game(options_.puzzle, number))) return false;
        }
        std::cout << '\n';
        return true;
    }

    bool try_game(const Case& game) {
        const Trial trial = try_on(game);
        if (!has_failed(trial)) {
            ++passed_;
            if (passed_ % (options_.games / most_dots + 1) == 0) std::cout << '.' << std::flush;
            return true;
        }
        std::cout << "x\n";
        report({{trial}, passed_, 0, solution_});
        std::cout << counted(passed_, "input") << " passed, then " << game.name << " failed";
        return false;
    }

    // A file that holds the very bytes that the solution was given, and outlives the check.
    fs::path saved(const Case& game) const {
        if (!game.file.empty() && read_file(game.file) == game.input) return game.file;

        const char* const ending = game.origin == Origin::swapped_sample ? " swapped.in" : ".in";
        const std::string name = name_of(game.puzzle) + ' ' + game.name + ending;
        fs::path file = own_folder() / fs::u8path(replaced(name, ' ', "_"));
        // In one step, since another check may have saved the same game, and someone is reading it.
        write_file(runner_.scratch() / "saved", game.input);
        fs::rename(runner_.scratch() / "saved", file);
        return file;
    }

    std::string rerun_on(const std::string& input_file,
                         const std::optional<CarefulBuild>& careful) const {
        return joined({environment_.needed(),
                       rerun_of(solution_, careful, options_.helpers(), own_folder()), "<",
                       input_file});
    }

    void report(const Failure& failure) {
        const Puzzle puzzle = options_.puzzle;
        const Trial& first = failure.first();
        const std::string input_file = typed_path(saved(first.game));
        const auto careful = careful_build_of(solution_, options_.helpers(), runner_);
        Pointers pointers;
        pointers.rerun_command = rerun_on(input_file, careful);
        pointers.trace_command = joined(
            {typed_program(options_.build / (puzzle == Puzzle::war ? "war" : "candy")),
             puzzle == Puzzle::candy_contest ? "--rule contest --trace" : "--trace", input_file});
        pointers.other_rule_command = other_rule_command();
        std::cout << '\n';
        print(report_failure(failure, pointers));

        if (!careful) return;
        const bool would_end_the_search = verdict_of(first) == Verdict::timed_out;
        suspects_.insert(would_end_the_search ? suspects_.end() : suspects_.begin(), first);
        warn_of_faults(*careful);
    }

    // One rerun shows both warnings. The compiler's needs no input, so it takes any.
    void warn_after_pass(const Case& any_sample) {
        const auto careful = careful_build_of(solution_, options_.helpers(), runner_);
        if (!careful) return;
        std::cout << "Every answer is right. Now a careful build, for faults that pass by luck."
                  << std::endl;
        const std::vector<Warning> faults = warn_of_faults(*careful);
        if (faults.empty()) return;
        const fs::path input = saved(faults.back().game.value_or(any_sample));
        Lines rerun;
        add_field(rerun, "rerun", {rerun_on(typed_path(input), careful)});
        print(rerun);
    }

    std::vector<Warning> warn_of_faults(const CarefulBuild& careful) {
        auto faults = search_for_faults(careful, suspects_, options_.time_limit, runner_);
        for (const Warning& fault : faults) warn({report_warning(fault, *solution_.file)});
        return faults;
    }

    void warn(const Lines& warning) {
        print(warning);
        ++warnings_;
    }

    // Flushed, because the careful build may follow.
    static void print(const Lines& lines) {
        for (const std::string& line : lines) std::cout << cli::printable(line) << std::endl;
    }

    Options options_;
    Runner runner_;
    Environment environment_;
    Solution solution_;
    std::optional<std::string> deciding_sample_;
    bool has_started_ = false;
    std::size_t passed_ = 0;             // Inputs.
    std::optional<Trial> badly_spaced_;  // The first. It is shown only if nothing fails.
    std::vector<Trial> suspects_;        // For the careful build: what failed, and short samples.
    std::size_t warnings_ = 0;
};

}  // namespace checker
