// Reads and writes files. Names are in UTF-8.
#pragma once

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <string>
#include <system_error>

#include "checker/shell.hpp"

namespace checker {

inline bool is_file(const fs::path& path) {
    std::error_code not_a_name;  // A long command, for one.
    return fs::is_regular_file(path, not_a_name);
}

[[noreturn]] inline void refuse_file(std::string fault, const fs::path& path) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), fault.append(short_name(path)));
}

inline std::string read_file(const fs::path& path, std::uintmax_t most_bytes = UINTMAX_MAX) {
    std::ifstream file(path, std::ios::binary);
    if (!file) refuse_file("cannot read ", path);
    std::string text(std::min(fs::file_size(path), most_bytes), '\0');
    file.read(text.data(), static_cast<std::streamsize>(text.size()));
    return text;
}

inline void write_file(const fs::path& path, const std::string& text) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << text << std::flush)) refuse_file("cannot write ", path);
}

}  // namespace checker
