// Undoes what editors, shells and web pages do to a file: UTF-16, byte-order marks and odd spaces.
// All else passes through as UTF-8, for the readers to refuse. O(1) time a byte, O(1) memory.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "cli/lookahead.hpp"
#include "cli/utf8.hpp"

namespace cli {

class Decoder {
public:
    explicit Decoder(Source source) : bytes_(std::move(source)) {}

    // A Source of text. It takes only what has arrived, so that a typed line is answered.
    std::string read() {
        if (encoding_ == Encoding::unknown) encoding_ = read_byte_order_mark();
        std::string text;
        while (bytes_.peek() != end_of_file) {
            text += encoding_ == Encoding::utf8 ? read_utf8() : read_utf16();
            if (!holds_bytes() || text.size() >= enough_bytes) break;
        }
        return text;
    }

    bool holds_bytes() const { return !bytes_.arrived().empty(); }

private:
    enum class Encoding { unknown, utf8, utf16_little_endian, utf16_big_endian };
    static constexpr std::size_t enough_bytes = 4096;

    static bool is_odd_space(int code) {
        return code == 0xA0 || code == 0x202F ||                        // No-break.
               (code >= 0x2000 && code <= 0x200D) || code == 0x2060 ||  // Em, thin, zero-width.
               code == 0x3000 ||                                        // Ideographic.
               code == 0xFEFF;                                          // A byte-order mark.
    }

    Encoding read_byte_order_mark() {
        if (bytes_.peek() == 0xFF && bytes_.peek(1) == 0xFE) {
            bytes_.take(2);
            return Encoding::utf16_little_endian;
        }
        if (bytes_.peek() == 0xFE && bytes_.peek(1) == 0xFF) {
            bytes_.take(2);
            return Encoding::utf16_big_endian;
        }
        return Encoding::utf8;
    }

    // A run of ASCII, or one other character. Windows-1252's no-break space counts as a space too.
    std::string read_utf8() {
        const int first = bytes_.peek();
        if (first < 0x80) {
            return std::string(bytes_.take_until([](unsigned char byte) { return byte >= 0x80; }));
        }
        // Waits for the rest of the character, but not beyond a byte that cannot be part of it.
        for (std::size_t ahead = 1; ahead < utf8::length(first); ++ahead) {
            if (bytes_.peek(ahead) < 0x80) break;
        }
        const utf8::Character character = utf8::first_of(bytes_.arrived());
        const std::string_view spelling = bytes_.take(character.bytes);
        return is_odd_space(character.code) ? " " : std::string(spelling);
    }

    // One unit. A pair of them is never valid input, so they need not be joined.
    std::string read_utf16() {
        const int replacement_character = 0xFFFD;
        int high = bytes_.peek(0);
        int low = bytes_.peek(1);
        bytes_.take(2);
        if (low == end_of_file) return utf8::encoded(replacement_character);
        if (encoding_ == Encoding::utf16_little_endian) std::swap(high, low);
        const int code = high * 256 + low;
        return is_odd_space(code) ? " " : utf8::encoded(code);
    }

    Lookahead bytes_;
    Encoding encoding_ = Encoding::unknown;
};

}  // namespace cli
