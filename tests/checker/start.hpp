// Which files may be started, and what to type instead for the others.
#pragma once

#include <optional>
#include <string>

#include "cards/tokens.hpp"
#include "checker/files.hpp"
#include "checker/languages.hpp"
#include "checker/run.hpp"
#include "checker/shell.hpp"
#include "checker/text.hpp"

namespace checker {

inline bool is_executable(const fs::path& file) {
    if (platform::is_windows) return true;  // It has no such mark.
    return (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
}

inline bool is_script(const fs::path& file) { return read_file(file, 2) == "#!"; }

inline bool is_batch_file(const fs::path& file) {
    return ending_of(file) == ".bat" || ending_of(file) == ".cmd";
}

// A program has three zero bytes in a row near its start. UTF-16 text has two at most.
inline bool is_compiled(const std::string& start) {
    return contains(start.substr(0, 32), std::string(3, '\0'));
}

// What the system starts once it is executable: a script, or ELF, Mach-O or PE. A .jar or .class
// has the zeros of a compiled program, but needs an interpreter.
inline bool is_program(const fs::path& file) {
    const std::string start = read_file(file, 4);
    return is_script(file) || start == "\177ELF" || start == "\xCF\xFA\xED\xFE" ||
           begins_with(start, "MZ");
}

inline std::string first_line_of(const fs::path& file) {
    return before(read_file(file, 256), "\n");
}

// Empty if its #! line names nothing.
inline fs::path interpreter_of(const fs::path& script) {
    return fs::u8path(before(joined(items_of(after(first_line_of(script), "#!"))), " "));
}

// A shell reads as its own script whatever the system cannot start: a file with zeros only further
// down, or with a #! line that names nothing, or names plain text.
inline bool is_safe_from_shell(const fs::path& file) {
    if (platform::is_windows && is_batch_file(file)) return true;
    if (!is_script(file)) return is_compiled(first_line_of(file));
    const fs::path interpreter = interpreter_of(file);
    if (interpreter.empty()) return false;
    return !is_file(interpreter) || is_script(interpreter) ||
           is_compiled(read_file(interpreter, 32));
}

// Only a compiled program or a #! script may be started. To be executable is not enough: under WSL
// all text is, and run by a shell, the note `higher card -> winner` empties the file winner.
inline bool may_be_started(const fs::path& file) {
    if (platform::is_windows) return is_safe_from_shell(file);  // There a shell starts every FILE.
    return is_script(file) || is_compiled(read_file(file, 32));
}

// Whether the run got as far as the file's own code. In a COMMAND, the shell says if a program did
// not. A #! line may go through env, which starts, and then complains under its own name.
inline bool did_start(const fs::path& file, const Command& command, const Run& run) {
    if (!run.exit_code || !is_executable(file) || !is_safe_from_shell(file)) return false;
    if (!is_script(file)) return is_program(file) && !command.program;
    if (contains(first_line_of(file), "\r") || !is_file(interpreter_of(file))) return false;
    return !contains('/' + before(run.errors.text(), " "), "/env:");
}

// The file that a COMMAND would start. A bare name with an ending counts too: PATH may hold ".".
inline std::optional<fs::path> file_started_by(const std::string& command) {
    std::string word = first_word_of(command);
    if (begins_with(word, "~/")) word.replace(0, 1, variable_or("HOME", "~"));
    const fs::path file = fs::u8path(word);
    if ((contains(word, "/") || file.has_extension()) && is_file(file)) return file;
    return std::nullopt;
}

// Up to the end of the #! line. Empty if there is none near the start, in UTF-8 or UTF-16.
inline std::string first_bytes_of(const fs::path& file) {
    const std::string start = read_file(file, 128);
    if (!contains(replaced(start, '\0', ""), "#!")) return "";
    std::string shown;
    for (const char byte : start.substr(0, start.find('\n', start.find('!')))) {
        if (byte == '\r') {
            shown += "\\r";
        } else if (byte >= ' ' && byte <= '~') {
            shown += byte;
        } else {
            shown += cards::detail::escaped(byte);
        }
    }
    return shown;
}

// Empty if its start shows no cause.
inline Lines why_it_cannot_start(const fs::path& file) {
    const std::string first_bytes = first_bytes_of(file);
    if (!first_bytes.empty()) {
        return {joined({"It begins:", first_bytes}),
                "A #! line must come first, name a program that exists, and not end in \\r."};
    }
    if (may_be_started(file)) return {};
    Lines lines = {"It is not a compiled program, and has no #! line."};
    if (ending_of(file) == ".sh" || ending_of(file).empty()) {  // sh could do harm with any other.
        lines.push_back(joined({"If it is a shell script, begin it with the line #!/bin/sh,",
                                "or give the COMMAND", typed(joined({"sh", typed_path(file)}))}));
    }
    return lines;
}

inline std::string advice_on_chmod(const fs::path& program) {
    return joined({"It is not executable, so first run: chmod +x", typed_path(program)});
}

inline Lines advice_on_starting(const fs::path& file) {
    if (is_program(file) && !is_executable(file)) return {advice_on_chmod(file)};
    const std::string name = typed_path(file);
    Lines advice = why_it_cannot_start(file);
    if (language_of(file)) {
        advice.push_back(joined({"If it is the solution's source, name it alone:", name}));
        return advice;
    }
    advice.emplace_back("A source file must end in one of:");
    for (const Ending& ending : endings) advice.back().append(" ").append(ending.text);
    advice.push_back(joined({"If it needs an interpreter, type this in place of its name:",
                             typed(joined({"INTERPRETER", name}))}));
    advice.emplace_back("If it needs a compiler, compile it and name the program.");
    return advice;
}

}  // namespace checker
