// From what the user named, a FILE or a COMMAND, to the command that runs their solution.
#pragma once

#include <algorithm>
#include <iostream>
#include <optional>
#include <set>
#include <string>

#include "checker/excerpt.hpp"
#include "checker/files.hpp"
#include "checker/languages.hpp"
#include "checker/options.hpp"
#include "checker/runner.hpp"
#include "checker/shell.hpp"
#include "checker/start.hpp"
#include "checker/text.hpp"
#include "checker/trial.hpp"

namespace checker {

constexpr Seconds compile_limit{300};

struct Solution {
    std::optional<fs::path> file;      // None for a COMMAND.
    std::optional<Language> language;  // None if it runs as it stands.
    Command command;
};

// A COMMAND may be in any language, a compiled program in C or C++, and a #! script in none.
inline bool may_be_in(const std::set<Language>& languages, const Solution& solution) {
    if (solution.language) return languages.count(*solution.language) != 0;
    if (!solution.file) return true;
    return !is_script(*solution.file) && std::any_of(languages.begin(), languages.end(), is_native);
}

inline bool may_redirect(const Solution& solution) {
    return !solution.file && solution.command.text.find_first_of("<>") != std::string::npos;
}

// A heading, then the start of what the compiler or the shell said.
inline Refusal refusal_after(const Run& run, const std::string& heading) {
    Refusal refusal = {first_lines(run.errors.text(), 12, 240)};
    refusal.lines.insert(refusal.lines.begin(), heading);
    return refusal;
}

// With what to type instead.
[[noreturn]] inline void refuse_to_start(const Solution& solution, const Run& run) {
    const std::string& command = solution.command.text;
    const std::optional<fs::path> file = solution.file ? solution.file : file_started_by(command);
    if (!file && items_of(command).size() == 1 && language_of(fs::u8path(command))) {
        throw Refusal{{joined({"no such file:", command})}};
    }
    Refusal refusal = refusal_after(run, joined({"cannot start", command}));
    if (!file || solution.language) throw Refusal(refusal);
    if (did_start(*file, solution.command, run)) {
        throw refusal_after(run, joined({"most likely a command cannot start inside", command}));
    }
    for (const std::string& line : advice_on_starting(*file)) refusal.lines.push_back(line);
    throw Refusal(refusal);
}

// Whether a COMMAND begins with the bare name of a program that is here, and not on PATH.
inline bool lacks_dot_slash(const std::string& command, const Runner& runner) {
    const std::string word = first_word_of(command);
    const fs::path file = fs::u8path(word);
    if (contains(word, "/") || !is_file(file) || !is_program(file)) return false;
    return runner.run({joined({"command -v --", typed(word)})}, "", compile_limit).exit_code != 0;
}

// The first run ended with the shell's exit code for what it cannot start.
[[noreturn]] inline void refuse_first_run(const Solution& solution, const Run& run,
                                          const Runner& runner) {
    const std::string& command = solution.command.text;
    if (solution.file || !lacks_dot_slash(command, runner)) refuse_to_start(solution, run);

    const fs::path program = fs::u8path(first_word_of(command));
    Refusal refusal = refusal_after(run, joined({"cannot start", command}));
    if (!is_executable(program)) refusal.lines.push_back(advice_on_chmod(program));
    refusal.lines.push_back(
        joined({"A shell looks only on PATH, so begin the COMMAND with:", typed_program(program)}));
    throw Refusal(refusal);
}

// A program may be named like a source file, and a #! line may not suit the solution. Only a try
// tells. If it starts, our way wins only where that passes and theirs fails.
inline bool runs_as_it_stands(const Solution& solution, const Recipe& ours, const Case& first,
                              Seconds limit, const Runner& runner) {
    const Trial theirs = {first, runner.run(solution.command, first.input, limit)};
    if (could_not_start(theirs.run)) return false;
    if (!has_failed(theirs)) return true;

    if (!ours.compile.empty()) runner.run({ours.compile}, "", compile_limit);
    const Trial our_way = {first, runner.run({ours.run}, first.input, limit)};
    return has_failed(our_way);
}

// Says how it runs, and compiles it if it must.
inline void follow(const Recipe& recipe, const fs::path& file, const Runner& runner) {
    std::cout << (recipe.compile.empty() ? "Running: " : "Compiling once: ")
              << cli::printable(recipe.summary) << std::endl;
    if (recipe.compile.empty()) return;

    const Run run = runner.run({recipe.compile}, "", compile_limit);
    if (run.exit_code != 0) throw refusal_after(run, joined({"cannot compile", short_name(file)}));
    const std::string remark = recipe.remark ? read_file(*recipe.remark) : "";
    if (!remark.empty()) std::cout << cli::printable(remark) << std::endl;
}

// Its first word obeys the rule for a FILE. The rest is the user's own shell text.
inline Solution prepare_command(const std::string& command) {
    Solution solution = {std::nullopt, std::nullopt, {command}};
    const std::optional<fs::path> file = file_started_by(command);
    if (file && !is_safe_from_shell(*file)) refuse_to_start(solution, {});
    std::cout << "No file has this name, so it runs as a command: " << cli::printable(command)
              << std::endl;
    return solution;
}

// The one place that tells a FILE from a COMMAND. It may try the solution on the `first` sample.
inline Solution prepare(const Options& options, const Case& first, const Runner& runner) {
    const fs::path file = fs::u8path(options.solution);
    if (!is_file(file)) return prepare_command(options.solution);

    const fs::path program = begins_with(options.solution, "./") ? file : "." / file;
    Solution as_it_stands = {file, std::nullopt, {typed_program(file), program}};
    const std::optional<Language> language = language_of(file);
    if (!language) {
        if (!may_be_started(file)) refuse_to_start(as_it_stands, {});
        return as_it_stands;
    }
    const Recipe ours =
        recipe_for({file, *language}, {options.helpers(), runner.scratch() / "solution"});
    if (may_be_started(file) &&
        runs_as_it_stands(as_it_stands, ours, first, options.time_limit, runner)) {
        if (is_script(file)) {
            std::cout << "Running: " << cli::printable(as_it_stands.command.text)
                      << ", by its #! line\n";
        }
        return as_it_stands;
    }
    follow(ours, file, runner);
    return {file, language, {ours.run}};
}

}  // namespace checker
