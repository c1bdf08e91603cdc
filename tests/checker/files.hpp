// Whole files, and their names as a user would type them. Names are in UTF-8.
#pragma once

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <system_error>

#include "checker/platform.hpp"
#include "checker/text.hpp"

namespace checker {

namespace fs = std::filesystem;

// As one word for the shell.
inline std::string typed(const std::string& word) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c >= 0x80 || contains("_-+./:", {static_cast<char>(c)});
    };
    return std::all_of(word.begin(), word.end(), is_plain) ? word : platform::in_quotes(word);
}

// From the caller's folder, if it lies in there.
inline std::string typed_path(const fs::path& path) {
    const fs::path relative = path.lexically_relative(fs::current_path());
    const bool is_inside = !relative.empty() && *relative.begin() != "..";
    return typed((is_inside ? relative : path).generic_u8string());
}

// A program's name needs a slash, or the shell looks for it on PATH.
inline std::string typed_program(const fs::path& path) {
    std::string name = typed_path(path);
    if (!contains(name, "/")) name.insert(0, "./");
    return name;
}

[[noreturn]] inline void refuse_file(std::string fault, const fs::path& path) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), fault.append(typed_path(path)));
}

inline std::string read_file(const fs::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) refuse_file("cannot read ", path);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

inline void write_file(const fs::path& path, const std::string& text) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << text << std::flush)) refuse_file("cannot write ", path);
}

}  // namespace checker
