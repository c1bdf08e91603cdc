// The few lines of a solution's stderr that are worth showing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "checker/text.hpp"
#include "cli/printable.hpp"

namespace checker {

constexpr std::size_t excerpt_lines = 5;

// As Node and Java print them, under the error.
inline bool is_stack_frame(const std::string& line) {
    return begins_with(line, "    at ") || begins_with(line, "\tat ");
}

// Such as "at java.base/java.util.LinkedList.remove(...)" or "at readFileSync (node:fs:448:20)".
inline bool is_library_frame(const std::string& line) {
    if (!is_stack_frame(line)) return false;
    return contains(line, "at java.") || contains(line, "at sun.") || contains(line, "(node:");
}

// They would push the user's own line out of an excerpt.
inline void drop_library_frames(Lines& lines, std::size_t from) {
    lines.erase(std::remove_if(lines.begin() + from, lines.end(), is_library_frame), lines.end());
}

// Such as "a.rb:2:in `play': ...". Hints may stand between it and its frames, which are indented.
inline bool is_ruby_error(const std::string& line) {
    return !begins_with(line, "\t") && (contains(line, ":in `") || contains(line, ":in '"));
}

// Debug lines may come before the error, so its place alone does not tell.
inline std::size_t place_of_error(const Lines& lines) {
    const std::size_t last = lines.size() - 1;
    for (std::size_t place = 0; place < last; ++place) {
        if (lines[place] == "Traceback (most recent call last):") return last;  // Python's.
        if (is_stack_frame(lines[place + 1]) || is_ruby_error(lines[place])) return place;
    }
    for (std::size_t place = 0; place < last; ++place) {
        if (contains(lines[place], "error:") || contains(lines[place], "error[")) return place;
    }
    return last;
}

inline std::string readable(const std::string& line) {
    return cli::printable(replaced(line, '\t', "    "));
}

inline Lines first_lines(const std::string& errors, std::size_t most, std::size_t width) {
    Lines lines = lines_of(errors);
    drop_library_frames(lines, 0);
    lines.resize(std::min(lines.size(), most));
    for (std::string& line : lines) line = shortened(readable(line), width);
    return lines;
}

// The error's own line may be longer than `width`, because a path often fills its start.
inline Lines lines_around_error(const std::string& errors, std::size_t width) {
    Lines lines = lines_of(errors);
    if (lines.empty()) return {};
    const std::size_t error = place_of_error(lines);
    drop_library_frames(lines, error + 1);
    const std::size_t end = std::min(std::max(error + 2, excerpt_lines), lines.size());
    Lines excerpt;
    for (std::size_t place = end - std::min(end, excerpt_lines); place < end; ++place) {
        excerpt.push_back(shortened(readable(lines[place]), place == error ? 3 * width : width));
    }
    return excerpt;
}

}  // namespace checker
