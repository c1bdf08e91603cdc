// Tells a puzzle's own lines from a title above it, such as "# Test 3", and a label below it, such
// as "Sample Output 1".
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cards/tokens.hpp"

namespace cli {

using cards::detail::is_digit;
using cards::detail::is_separator;

using IsCard = std::function<bool(const std::string& word)>;

// The last two are Korean for output and result, in UTF-8 whatever the compiler's code page.
constexpr std::array<std::string_view, 7> labels = {"OUTPUT",
                                                    "EXPECTED",
                                                    "ANSWER",
                                                    "SOLUTION",
                                                    "RESULT",
                                                    "\xEC\xB6\x9C\xEB\xA0\xA5",
                                                    "\xEA\xB2\xB0\xEA\xB3\xBC"};
constexpr std::size_t longest_label = 8;
constexpr std::size_t label_starts_within = 32;

inline std::string_view without_sign(std::string_view text) {
    if (!text.empty() && (text[0] == '+' || text[0] == '-')) text.remove_prefix(1);
    return text;
}

inline bool begins_like_number(std::string_view text) {
    const std::string_view rest = without_sign(text);
    return !rest.empty() && is_digit(rest[0]);
}

inline bool is_number(std::string_view word) {
    const std::string_view digits = without_sign(word);
    return !digits.empty() && std::all_of(digits.begin(), digits.end(), is_digit);
}

// Cards and numbers are the items of a puzzle. A title may hold some, which are passed over too.
inline bool is_item(const std::string& word, const IsCard& is_card) {
    return is_card(word) || is_number(word);
}

inline std::vector<std::string> words_of(const std::string& line) {
    std::vector<std::string> words;
    auto start = std::find_if_not(line.begin(), line.end(), is_separator);
    while (start != line.end()) {
        const auto end = std::find_if(start, line.end(), is_separator);
        words.emplace_back(start, end);
        start = std::find_if_not(end, line.end(), is_separator);
    }
    return words;
}

// Even a bad count, so that the reader can say what is wrong with it. But not a card like 2S.
inline bool is_count(const std::string& word, const IsCard& is_card) {
    return is_number(word) || (begins_like_number(word) && !is_card(word));
}

inline bool is_title(const std::string& line, const IsCard& is_card) {
    if (begins_like_number(line)) return false;
    const std::vector<std::string> words = words_of(line);
    return std::any_of(words.begin(), words.end(),
                       [&](const std::string& word) { return !is_item(word, is_card); });
}

inline bool holds_label(std::string line, const IsCard& is_card) {
    for (char& c : line) c = cards::detail::upper_case(c);
    std::size_t start = std::string::npos;
    for (const std::string_view label : labels) start = std::min(start, line.find(label));
    if (start >= label_starts_within) return false;
    const std::vector<std::string> before = words_of(line.substr(0, start));
    return std::none_of(before.begin(), before.end(),
                        [&](const std::string& word) { return is_item(word, is_card); });
}

}  // namespace cli
