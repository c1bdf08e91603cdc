// From what the user named, a FILE or a COMMAND, to the command that runs their solution.
#pragma once

#include <iostream>
#include <optional>
#include <set>
#include <string>
#include <system_error>

#include "checker/excerpt.hpp"
#include "checker/files.hpp"
#include "checker/languages.hpp"
#include "checker/options.hpp"
#include "checker/refusal.hpp"
#include "checker/runner.hpp"
#include "checker/shell.hpp"
#include "checker/text.hpp"
#include "checker/trial.hpp"

namespace checker {

constexpr Seconds compile_limit{300};

struct Solution {
    std::optional<fs::path> file;      // None for a COMMAND.
    std::optional<Language> language;  // None if it runs as it stands.
    Command command;
};

inline bool is_script(const fs::path& file) { return read_file(file, 2) == "#!"; }

// Advice names only C, C++ and Java, so the others need not be listed.
inline std::set<Language> possible_languages(const Solution& solution) {
    if (solution.language) return {*solution.language};
    if (!solution.file) return {Language::c, Language::cpp, Language::java};
    if (is_script(*solution.file)) return {};
    return {Language::c, Language::cpp};
}

inline bool is_executable(const fs::path& file) {
    return (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
}

// A #! line, or the zeros of a compiled program. Under WSL any other text is executable too, and to
// a shell the note `higher card -> winner` empties the file winner.
inline bool may_be_started(const fs::path& file) {
    std::string start = read_file(file, 32);
    if (platform::is_windows) {  // There a shell starts it, and only the first line keeps it off.
        if (ending_of(file) == ".bat" || ending_of(file) == ".cmd") return true;
        start = before(start, "\n");
        if (items_of(start) == Items{"#!"}) return false;
    }
    return begins_with(start, "#!") || contains(start, std::string(3, '\0'));  // UTF-16 has two.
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
    if (!solution.file && items_of(command).size() == 1 && language_of(fs::u8path(command))) {
        throw Refusal{{joined({"no such file:", command})}};
    }
    Refusal refusal = refusal_after(run, joined({"cannot start", command}));
    if (!solution.file || solution.language) throw Refusal(refusal);

    refusal.lines.emplace_back("A source file must end in one of:");
    for (const Ending& ending : endings) refusal.lines.back().append(" ").append(ending.text);
    const std::string file = typed_path(*solution.file);
    if (!may_be_started(*solution.file)) {
        refusal.lines.push_back(
            joined({"If it is a shell script, begin it with the line #!/bin/sh,",
                    "or give the COMMAND", typed(joined({"sh", file}))}));
    } else if (!is_executable(*solution.file)) {
        refusal.lines.push_back(joined({"If it is a program, first run: chmod +x", file}));
    }
    refusal.lines.push_back(joined({"If it needs an interpreter, type this in place of its name:",
                                    typed(joined({"INTERPRETER", file}))}));
    refusal.lines.emplace_back("If it needs a compiler, compile it and name the program.");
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

// The one place that tells a FILE from a COMMAND. It may try the solution on the `first` sample.
inline Solution prepare(const Options& options, const Case& first, const Runner& runner) {
    const fs::path file = fs::u8path(options.solution);
    std::error_code not_a_name;  // A long command, for one.
    if (!fs::is_regular_file(file, not_a_name)) {
        return {std::nullopt, std::nullopt, {options.solution}};
    }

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
