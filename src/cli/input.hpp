// Opens a program's input, a file or stdin, as decoded text.
#pragma once

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <system_error>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

#include "cards/tokens.hpp"
#include "cli/decoder.hpp"

namespace cli {

inline bool stdin_is_terminal() {
#ifdef STDIN_FILENO
    return isatty(STDIN_FILENO) != 0;
#else
    return false;
#endif
}

// Returns `read(text, until)`. The path "-" is stdin. Unreadable input throws std::system_error.
template <typename Read>
auto read_input(const std::string& path, Read read) {
    const bool from_stdin = path == "-";
    const auto unreadable = [&](std::error_code cause) {
        return std::system_error(cause, "cannot read " + (from_stdin ? "standard input" : path));
    };
    std::filebuf file;
    if (!from_stdin) {
        if (file.open(path, std::ios::in | std::ios::binary) == nullptr) {
            throw unreadable({errno, std::generic_category()});
        }
        // Some standard libraries read a folder as an empty file.
        if (std::filesystem::is_directory(path)) {
            throw unreadable(std::make_error_code(std::errc::is_a_directory));
        }
    }
    Decoder decoder(from_stdin ? *std::cin.rdbuf() : file);
    std::istream text(&decoder);
    const bool typed = from_stdin && stdin_is_terminal();
    try {
        return read(text, typed ? cards::Until::end_of_line : cards::Until::end_of_input);
    } catch (const std::ios::failure& fault) {
        throw unreadable(fault.code());
    }
}

}  // namespace cli
