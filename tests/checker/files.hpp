// Reads and writes files. Names are in UTF-8.
#pragma once

#include <cerrno>
#include <cstddef>
#include <fstream>
#include <sstream>
#include <string>
#include <system_error>

#include "checker/shell.hpp"

namespace checker {

[[noreturn]] inline void refuse_file(std::string fault, const fs::path& path) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), fault.append(short_name(path)));
}

inline std::string read_file(const fs::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) refuse_file("cannot read ", path);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

// Enough to tell a script or a compiled program. Empty if it cannot be read.
inline std::string first_bytes_of(const fs::path& path) {
    std::string bytes(32, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    return bytes.substr(0, static_cast<std::size_t>(file.gcount()));
}

inline void write_file(const fs::path& path, const std::string& text) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << text << std::flush)) refuse_file("cannot write ", path);
}

}  // namespace checker
