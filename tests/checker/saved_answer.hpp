// A sample's NAME.out, for the checker and for ctest. It never decides the checker's verdict.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "checker/text.hpp"
#include "cli/decoder.hpp"
#include "cli/titles.hpp"

namespace checker {

constexpr const char* is_unclear = "is unclear: keep only the answer in it";

inline bool is_pat(const std::string& word) { return word == "PAT"; }

// Text may be stuck to their outer sides, as in "was:2 3.", but a date or a time is no number.
inline bool are_two_numbers(std::string first, std::string second) {
    first.erase(0, first.find_first_of("0123456789"));
    second.erase(second.find_last_of("0123456789") + 1);
    return cli::is_number(first) && cli::is_number(second);
}

inline bool may_hold_answer(const std::string& dropped) {
    const Items words = cli::words_of(dropped);
    return holds_in_order(dropped, {"PAT"}) ||
           std::adjacent_find(words.begin(), words.end(), are_two_numbers) != words.end();
}

// What is left without titles, and without whatever stands before a colon on its line.
// Empty if the file is unclear.
inline Items saved_answer(const std::string& bytes) {
    cli::Decoder decoder;
    std::string text = decoder.decode(bytes);
    text += decoder.decode("");  // A cut last character.
    for (char& c : text) c = contains("[](){}\"'`*>", {c}) ? ' ' : cards::detail::upper_case(c);
    Items answer;
    for (const std::string& line : lines_of(replaced(text, '\r', "\n"))) {
        const std::size_t start = line.rfind(':') + 1;  // 0 if there is no colon.
        const Items words = cli::words_of(line.substr(start));
        const bool is_title = cli::is_title(joined(words), is_pat);
        if (may_hold_answer(is_title ? line : line.substr(0, start))) return {};
        if (!is_title) answer.insert(answer.end(), words.begin(), words.end());
    }
    const auto is_item = [](const std::string& word) { return cli::is_item(word, is_pat); };
    return std::all_of(answer.begin(), answer.end(), is_item) ? answer : Items();
}

}  // namespace checker
