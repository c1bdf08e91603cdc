// A sample's NAME.out. It never decides a verdict, but another answer in it earns a warning.
// tests/samples/saved_answer.cmake reads it by the same rule, for ctest.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "checker/files.hpp"
#include "checker/text.hpp"
#include "cli/decoder.hpp"
#include "cli/titles.hpp"

namespace checker {

inline std::string after_last_colon(const std::string& line) {
    const std::size_t colon = line.rfind(':');
    return colon == std::string::npos ? line : line.substr(colon + 1);
}

inline bool is_pat(const std::string& word) { return word == "PAT"; }

// What is left without titles, and without whatever stands before a colon on its line.
inline Items saved_answer(const fs::path& file) {
    std::string text = cli::Decoder().decode(read_file(file));
    for (char& c : text) c = contains("[](){}", {c}) ? ' ' : cards::detail::upper_case(c);
    Items answer;
    for (const std::string& line : lines_of(replaced(text, '\r', "\n"))) {
        const Items words = cli::words_of(after_last_colon(line));
        if (cli::is_title(joined(words), is_pat)) continue;
        answer.insert(answer.end(), words.begin(), words.end());
    }
    return answer;
}

inline std::optional<std::string> warning_on_answer(const fs::path& file, const Items& ours) {
    const Items theirs = saved_answer(file);
    if (theirs == ours) return std::nullopt;
    const auto shown = [](const Items& items) { return '"' + shortened(joined(items), 50) + '"'; };
    const std::string name = file.filename().u8string();
    if (theirs.empty()) {
        return joined({"no answer was found in", name, "where our solver gives", shown(ours)});
    }
    std::string warning = joined(
        {name, "holds another answer,", shown(theirs), "where our solver gives", shown(ours)});
    if (shown(theirs) != shown(ours)) return warning;
    const auto place = std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end()).first;
    return warning + ". They first differ at player " + std::to_string(place - ours.begin());
}

}  // namespace checker
