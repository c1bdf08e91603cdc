// Undoes what editors, shells and web pages do to a file: UTF-16, byte-order marks and odd spaces.
// All else passes through as UTF-8, for the readers to refuse. O(1) time a byte.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "cli/utf8.hpp"

namespace cli {

class Decoder {
public:
    // The text of the next bytes, which are empty at the end. A cut character waits for its rest.
    std::string decode(const std::string& bytes) {
        held_ += bytes;
        if (mark_.size() < 2) {
            mark_ += bytes.substr(0, 2 - mark_.size());
            if (is_utf16()) held_.erase(0, 2);
        }
        std::string text;
        std::string_view rest = held_;
        while (!rest.empty() && (bytes.empty() || !is_cut(rest))) {
            text += is_utf16() ? take_utf16(rest) : take_utf8(rest);
        }
        held_ = std::string(rest);
        return text;
    }

    bool holds_bytes() const { return !held_.empty(); }

private:
    static constexpr std::string_view little_endian_mark = "\xFF\xFE";
    static constexpr std::string_view big_endian_mark = "\xFE\xFF";
    static constexpr int replacement_character = 0xFFFD;

    bool is_utf16() const { return mark_ == little_endian_mark || mark_ == big_endian_mark; }
    static bool is_ascii(unsigned char byte) { return byte < 0x80; }

    bool is_cut(std::string_view rest) const {
        if (is_utf16()) return rest.size() < 2;
        return rest.size() < utf8::length(static_cast<unsigned char>(rest[0])) &&
               std::none_of(rest.begin(), rest.end(), is_ascii);
    }

    static bool is_odd_space(int code) {
        return code == 0xA0 || code == 0x202F ||                        // No-break.
               (code >= 0x2000 && code <= 0x200D) || code == 0x2060 ||  // Em, thin, zero-width.
               code == 0x3000 ||                                        // Ideographic.
               code == 0xFEFF;                                          // A byte-order mark.
    }

    static std::string take(std::string_view& rest, std::size_t count) {
        std::string bytes(rest.substr(0, count));
        rest.remove_prefix(bytes.size());
        return bytes;
    }

    // A run of ASCII, or one other character. Windows-1252's no-break space counts as a space too.
    static std::string take_utf8(std::string_view& rest) {
        const auto ascii = std::find_if_not(rest.begin(), rest.end(), is_ascii) - rest.begin();
        if (ascii > 0) return take(rest, ascii);
        const utf8::Character character = utf8::first_of(rest);
        const std::string spelling = take(rest, character.bytes);
        return is_odd_space(character.code) ? " " : spelling;
    }

    // One unit. A pair of them is never valid input, so they need not be joined.
    std::string take_utf16(std::string_view& rest) const {
        std::string unit = take(rest, 2);
        if (unit.size() < 2) return utf8::encoded(replacement_character);
        if (mark_ == little_endian_mark) std::swap(unit[0], unit[1]);
        const int code = (unit[0] & 0xFF) * 256 + (unit[1] & 0xFF);
        return is_odd_space(code) ? " " : utf8::encoded(code);
    }

    std::string mark_;  // The first two bytes.
    std::string held_;  // The start of a cut character.
};

}  // namespace cli
