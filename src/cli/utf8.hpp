// Reads, writes and classifies one UTF-8 character.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace cli::utf8 {

struct Character {
    int code;
    std::size_t bytes;
};

// How many bytes a character has, going by its first.
inline std::size_t length(int first) {
    if (first < 0xC0) return 1;
    if (first < 0xE0) return 2;
    if (first < 0xF0) return 3;
    return 4;
}

// The text must not be empty. A stray byte stands for itself, as it would in Latin-1.
inline Character first_of(std::string_view text) {
    const int first = static_cast<unsigned char>(text[0]);
    const Character stray = {first, 1};
    const std::size_t bytes = length(first);
    if (bytes == 1 || bytes > text.size()) return stray;
    int code = first & (0x7F >> bytes);  // What is left after the bits that give the length.
    for (const char byte : text.substr(1, bytes - 1)) {
        if ((byte & 0xC0) != 0x80) return stray;
        code = (code << 6) | (byte & 0x3F);  // Each further byte is 10xxxxxx.
    }
    return {code, bytes};
}

// For codes below 0x10000.
inline std::string encoded(int code) {
    if (code < 0x80) return {static_cast<char>(code)};
    const auto last = static_cast<char>(0x80 | (code & 0x3F));
    if (code < 0x800) return {static_cast<char>(0xC0 | (code >> 6)), last};
    const auto middle = static_cast<char>(0x80 | ((code >> 6) & 0x3F));
    return {static_cast<char>(0xE0 | (code >> 12)), middle, last};
}

// Of any script. std::iswalpha depends on the locale, so beyond ASCII this goes by whole blocks.
inline bool is_letter(int code) {
    struct Block {
        int first;
        int last;
    };
    constexpr std::array<Block, 9> signs = {{
        {0x0000, 0x0040},    // Up to A.
        {0x005B, 0x0060},    // Between Z and a.
        {0x007B, 0x00BF},    // From z to the accented letters.
        {0x00D7, 0x00D7},    // Times.
        {0x2000, 0x2BFF},    // Dashes, quotes, arrows and shapes.
        {0x3000, 0x303F},    // East Asian punctuation.
        {0xD83C, 0xD83F},    // Emoji, as UTF-16 begins them.
        {0xFE00, 0xFF20},    // Full-width punctuation and digits.
        {0x1F000, 0x1FFFF},  // Emoji.
    }};
    return std::none_of(signs.begin(), signs.end(),
                        [&](Block block) { return code >= block.first && code <= block.last; });
}

}  // namespace cli::utf8
