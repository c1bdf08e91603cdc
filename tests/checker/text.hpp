// Cuts text into items and lines, and fits it to a screen.
#pragma once

#include <cctype>
#include <cstddef>
#include <sstream>
#include <string>
#include <vector>

namespace checker {

using Items = std::vector<std::string>;
using Lines = std::vector<std::string>;

inline bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

inline bool begins_with(const std::string& text, const std::string& start) {
    return text.compare(0, start.size(), start) == 0;
}

// Up to the first `mark`, or all of it if there is none.
inline std::string before(const std::string& text, const std::string& mark) {
    return text.substr(0, text.find(mark));
}

// What follows the first `mark`. Empty if there is none.
inline std::string after(const std::string& text, const std::string& mark) {
    const std::size_t place = text.find(mark);
    return place == std::string::npos ? "" : text.substr(place + mark.size());
}

// What stands between blanks and line ends.
inline Items items_of(const std::string& text) {
    Items items;
    std::istringstream in(text);
    for (std::string item; in >> item;) items.push_back(item);
    return items;
}

// Each number, each word in capitals, and each other sign alone: "[1, pat]" gives [ 1 , PAT ].
inline Items numbers_and_words(const std::string& text) {
    std::string spaced;
    unsigned char previous = ' ';
    for (const unsigned char c : text) {
        const bool number_began = std::isdigit(previous) != 0 || previous == '-';
        const bool in_number = std::isdigit(c) != 0 && number_began;
        const bool in_word = std::isalpha(c) != 0 && std::isalpha(previous) != 0;
        if (!in_number && !in_word) spaced += ' ';
        spaced += static_cast<char>(std::toupper(c));
        previous = c;
    }
    return items_of(spaced);
}

// Whether the items are there, in order, whatever else is.
inline bool holds_in_order(const std::string& text, const Items& items) {
    std::size_t found = 0;
    for (const std::string& item : numbers_and_words(text)) {
        if (found < items.size() && item == items[found]) ++found;
    }
    return found == items.size();
}

// Without the blank ones.
inline Lines lines_of(const std::string& text) {
    Lines lines;
    std::istringstream in(text);
    for (std::string line; std::getline(in, line);) {
        line.erase(line.find_last_not_of(" \t\r") + 1);
        if (!line.empty()) lines.push_back(line);
    }
    return lines;
}

// Without the empty ones.
inline std::string joined(const Items& items, const char* gap = " ") {
    std::string text;
    for (const std::string& item : items) {
        if (!text.empty() && !item.empty()) text += gap;
        text += item;
    }
    return text;
}

inline std::string replaced(const std::string& text, char old_byte, const char* new_text) {
    std::string result;
    for (const char byte : text) {
        if (byte == old_byte) {
            result += new_text;
        } else {
            result += byte;
        }
    }
    return result;
}

// Such as "1 round" or "2 rounds".
inline std::string counted(std::size_t count, const char* noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

// Of many, the first three, and then a count of the rest.
inline Items first_few(Items items, const char* noun) {
    const std::size_t few = 3;
    if (items.size() <= few) return items;
    const std::string rest = joined({"and", counted(items.size() - few, noun)});
    items.resize(few);
    items.push_back(rest);
    return items;
}

// Leaves out the middle of a text that is too long, and cuts no UTF-8 character in two.
inline std::string shortened(const std::string& text, std::size_t width) {
    if (text.size() <= width) return text;
    const auto continues_character = [&](std::size_t at) { return (text[at] & 0xC0) == 0x80; };
    const std::string gap = " ... ";
    const std::size_t kept = width - gap.size();
    std::size_t head = kept - kept / 4;
    std::size_t tail = text.size() - kept / 4;
    while (head > 0 && continues_character(head)) --head;
    while (tail < text.size() && continues_character(tail)) ++tail;
    return text.substr(0, head) + gap + text.substr(tail);
}

inline Lines wrapped(const std::string& text, std::size_t width) {
    Lines lines;
    for (const std::string& word : items_of(text)) {
        if (lines.empty() || lines.back().size() + 1 + word.size() > width) {
            lines.push_back(word);
        } else {
            lines.back().append(" ").append(word);
        }
    }
    return lines;
}

}  // namespace checker
