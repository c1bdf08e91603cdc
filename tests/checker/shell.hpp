// Quotes words and paths, so that a shell takes them as text.
// A COMMAND, CC and CXX are the user's own shell text, and reach the shell unquoted.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <filesystem>
#include <sstream>
#include <string>

#include "checker/platform.hpp"
#include "checker/text.hpp"
#include "cli/printable.hpp"

namespace checker {

namespace fs = std::filesystem;

// It means nothing to a shell.
inline bool is_plain(unsigned char byte) {
    return std::isalnum(byte) != 0 || byte >= 0x80 || contains("_-+./:", {static_cast<char>(byte)});
}

// In quotes a control character would reach the terminal, so printf makes it from its number.
inline std::string through_printf(const std::string& word) {
    const std::size_t end = word.find_last_not_of('\n') + 1;  // $(...) drops final newlines.
    std::string text = "\"$(printf '";
    for (const unsigned char byte : word.substr(0, end)) {
        if (std::isalnum(byte) != 0 || byte == '.' || byte == '/') {
            text += static_cast<char>(byte);
        } else {
            text += '\\';
            for (const int shift : {6, 3, 0}) text += std::to_string((byte >> shift) % 8);
        }
    }
    text += "')\"";
    if (end < word.size()) text.append("'").append(word.substr(end)).append("'");
    return text;
}

// As one word for the shell, and safe to show.
inline std::string typed(const std::string& word) {
    if (platform::shell() == platform::Shell::cmd) {
        // Always in quotes, or a slash would begin a flag. Even there %NAME% is a variable,
        // so each % is followed by one that is empty.
        return std::string("\"").append(replaced(replaced(word, '"', "\\\""), '%', "%%cd:~,%")) +
               '"';
    }
    if (cli::printable(word) != word) return through_printf(word);
    if (std::all_of(word.begin(), word.end(), is_plain)) return word;
    return std::string("'").append(replaced(word, '\'', "'\\''")) + '\'';
}

// As sh cuts it out and takes off its quotes. Nothing is expanded.
inline std::string first_word_of(const std::string& command) {
    std::istringstream in(command);
    in >> std::ws;
    std::string word;
    for (char c = 0; in.get(c) && !contains(" \t\n;&|<>()", {c});) {
        std::string piece = {c};
        if (c == '\'' || c == '"') std::getline(in, piece, c);
        if (c == '\\' && in.get(c)) piece = {c};
        word += piece;
    }
    return word;
}

// From the caller's folder, if it lies in there.
inline std::string short_name(const fs::path& path) {
    const fs::path relative = path.lexically_relative(fs::current_path());
    const bool is_inside = !relative.empty() && *relative.begin() != "..";
    return (is_inside ? relative : path).generic_u8string();
}

// To a compiler, a leading - begins a flag, and a leading @ names a file of flags.
inline std::string typed_path(const fs::path& path) {
    std::string name = short_name(path);
    if (begins_with(name, "-") || begins_with(name, "@")) name.insert(0, "./");
    return typed(name);
}

// A program's name needs a slash, or the shell looks for it on PATH.
inline std::string typed_program(const fs::path& path) {
    return typed_path(contains(short_name(path), "/") ? path : "." / path.filename());
}

}  // namespace checker
