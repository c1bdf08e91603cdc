// From what the user named, a FILE or a COMMAND, to the shell command that runs their solution.
#pragma once

#include <iostream>
#include <optional>
#include <string>
#include <system_error>

#include "checker/excerpt.hpp"
#include "checker/files.hpp"
#include "checker/languages.hpp"
#include "checker/refusal.hpp"
#include "checker/runner.hpp"
#include "checker/shell.hpp"
#include "checker/text.hpp"

namespace checker {

struct Solution {
    std::optional<fs::path> file;      // None for a COMMAND.
    std::optional<Language> language;  // None if it runs as it stands.
    std::string command;
};

// A heading, then the start of what the compiler or the shell said.
inline Refusal refusal_after(const Run& run, const std::string& heading) {
    Refusal refusal = {first_lines(run.errors.text(), 12, 240)};
    refusal.lines.insert(refusal.lines.begin(), heading);
    return refusal;
}

// With what to type instead.
[[noreturn]] inline void refuse_to_start(const Solution& solution, const Run& run) {
    Refusal refusal = refusal_after(run, joined({"cannot start", solution.command}));
    if (!solution.file || solution.language) throw Refusal(refusal);

    const std::string file = typed_path(*solution.file);
    if ((fs::status(*solution.file).permissions() & fs::perms::owner_exec) == fs::perms::none) {
        refusal.lines.push_back(joined({"If it is a program, first run: chmod +x", file}));
    }
    refusal.lines.push_back(joined({"If it needs an interpreter, type this in place of its name:",
                                    typed(joined({"INTERPRETER", file}))}));
    refusal.lines.emplace_back("If it needs a compiler, compile it and name the program.");
    throw Refusal(refusal);
}

// Only a try tells: it needs a permission, and an interpreter that exists.
inline bool starts_by_its_first_line(const Solution& solution, const Runner& runner) {
    return begins_with(first_bytes_of(*solution.file), "#!") &&
           !could_not_start(runner.run(solution.command, "", Seconds(1)));
}

// The shell takes text with no #! line for its own, and under WSL every file is executable.
inline bool is_in_another_language(const fs::path& file, const Runner& runner) {
    constexpr int syntax_error = 2;  // The shell's exit code.
    const std::string start = first_bytes_of(file);
    if (start.empty() || begins_with(start, "#!") || contains(start, {'\0'})) return false;
    return runner.run(joined({"sh -n", typed_path(file)}), "", Seconds(5)).exit_code ==
           syntax_error;
}

// Says how it runs, and compiles it if it must.
inline std::string command_for(const Source& source, const fs::path& helpers,
                               const Runner& runner) {
    const fs::path product = runner.scratch() / "solution";
    const Recipe recipe = recipe_for(source, {helpers, product});
    std::cout << (recipe.compile.empty() ? "Running: " : "Compiling once: ")
              << cli::printable(recipe.summary) << std::endl;
    if (recipe.compile.empty()) return recipe.run;

    const Run run = runner.run(recipe.compile, "", Seconds(300));
    if (run.exit_code != 0) {
        throw refusal_after(run, joined({"cannot compile", short_name(source.file)}));
    }
    const std::string remark =
        source.language == Language::java ? read_file(product / "remark") : "";
    if (!remark.empty()) std::cout << cli::printable(remark) << '\n';
    return recipe.run;
}

// The one place that tells a FILE from a COMMAND.
inline Solution prepare(const std::string& word, const fs::path& helpers, const Runner& runner) {
    const fs::path file = fs::u8path(word);
    std::error_code not_a_name;  // A long command, for one.
    if (!fs::is_regular_file(file, not_a_name)) return {std::nullopt, std::nullopt, word};

    Solution as_it_stands = {file, std::nullopt, typed_program(file)};
    const std::optional<Language> language = language_of(file);
    if (language && !starts_by_its_first_line(as_it_stands, runner)) {
        return {file, language, command_for({file, *language}, helpers, runner)};
    }
    if (is_in_another_language(file, runner)) refuse_to_start(as_it_stands, {});
    return as_it_stands;
}

}  // namespace checker
