// From what the user named, a FILE or a COMMAND, to the shell command that runs their solution.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>
#include <system_error>

#include "checker/excerpt.hpp"
#include "checker/files.hpp"
#include "checker/platform.hpp"
#include "checker/runner.hpp"
#include "checker/text.hpp"

namespace checker {

inline std::string variable_or(const char* name, const char* otherwise) {
    const char* const value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

// Makes the solution's surroundings more like a judge's.
inline void set_up_environment(const fs::path& root) {
    const std::string globals = (root / "tests/checker/codingame.cjs").generic_u8string();
    const std::string escaped = replaced(replaced(globals, '\\', "\\\\"), '"', "\\\"");
    platform::set_variable("NODE_OPTIONS",
                           variable_or("NODE_OPTIONS", "") + " --require \"" + escaped + '"');
    platform::unset_variable("FORCE_COLOR");                 // Node would colour the numbers.
    platform::set_variable("PYTHONDONTWRITEBYTECODE", "1");  // No __pycache__ in their folder.
}

inline bool is_file(const std::string& name) {
    std::error_code not_a_name;  // A long command, for one.
    return fs::is_regular_file(fs::u8path(name), not_a_name);
}

inline std::string first_lines(const Run& run) {
    Lines lines = lines_of(run.errors.text());
    lines.resize(std::min<std::size_t>(lines.size(), 12));
    for (std::string& line : lines) line = shortened(readable(line), 240);
    return joined(lines, "\n");
}

// With the shell's own words, and what to type instead.
[[noreturn]] inline void refuse_to_start(const std::string& solution, const std::string& command,
                                         const Run& run) {
    std::string words = "cannot start ";
    words += command + '\n' + first_lines(run);
    if (command == solution && is_file(solution)) {
        const fs::path file = fs::u8path(solution);
        const std::string program = typed(typed_program(file));
        const bool may_run =
            (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms{};
        if (may_run && program != solution) {
            words += "\nType " + program + " instead.";
        } else {
            words += "\nIf it is a program, run chmod +x " + typed(solution) + " and type " +
                     program + ". If not, give the command that runs it, in quotes.";
        }
    }
    throw std::runtime_error(words);
}

inline void compile(const std::string& command, const std::string& file, const Runner& runner) {
    const Run run = runner.run(command, "", Seconds(300));
    if (run.exit_code == 0) return;
    throw std::runtime_error("cannot compile " + file + '\n' + first_lines(run));
}

// Unoptimised, as on CodinGame. Without warnings, so that the first lines hold the error.
inline std::string compile_cpp(const std::string& file, const Runner& runner) {
    const std::string command = variable_or("CXX", "c++") + " -std=c++2a -w " + typed(file);
    std::string program = typed_program(runner.scratch() / "solution.exe");
    std::cout << "Compiling once: " << command << std::endl;
    compile(command + " -o " + program, file, runner);
    return program;
}

// goorm's is Main and CodinGame's is Solution. If there are several, the public one.
inline std::string java_class_in(const std::string& code, const std::string& file_stem) {
    const std::string words = joined(items_of(replaced(code, '{', " {")));
    for (const char* const kind : {"public class ", "class "}) {
        for (const std::string& name : Items{"Main", "Solution", file_stem}) {
            if (contains(words, kind + name + ' ')) return name;
        }
    }
    throw std::runtime_error("found no class Solution or Main in " + file_stem + ".java");
}

// From a copy, because javac wants a public class in a file of the same name.
inline std::string compile_java(const std::string& file, const Runner& runner) {
    const std::string code = read_file(fs::u8path(file));
    const std::string name = java_class_in(code, fs::u8path(file).stem().u8string());
    const fs::path copy = runner.scratch() / fs::u8path(name + ".java");
    write_file(copy, code);
    std::cout << "Compiling once: javac " << typed(file) << ", then java " << name << std::endl;
    compile("javac -nowarn -encoding UTF-8 " + typed_path(copy), file, runner);
    return "java -cp " + typed_path(runner.scratch()) + ' ' + typed(name);
}

// Only a try tells: it needs a path, a permission, and an interpreter that exists.
inline bool runs_as_it_stands(const std::string& file, const Runner& runner) {
    return typed(file) == file && begins_with(read_file(fs::u8path(file)), "#!") &&
           !could_not_start(runner.run(file, "", Seconds(1)));
}

inline std::string command_for(const std::string& solution, const Runner& runner) {
    if (!is_file(solution) || runs_as_it_stands(solution, runner)) return solution;
    const fs::path ending = fs::u8path(solution).extension();
    if (ending == ".cpp" || ending == ".cc") return compile_cpp(solution, runner);
    if (ending == ".java") return compile_java(solution, runner);
    if (ending != ".py" && ending != ".js") return solution;

    std::string command = ending == ".py" ? platform::python : "node";
    command.append(" ").append(typed(solution));
    std::cout << "Running: " << command << std::endl;
    return command;
}

}  // namespace checker
