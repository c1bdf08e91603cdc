// Undoes what editors, shells and web pages do to a file: UTF-16, byte-order marks and odd spaces.
// All else passes through, for the readers to refuse. O(1) time a byte, O(1) memory.
#pragma once

#include <array>
#include <cstddef>
#include <streambuf>

namespace cli {

class Decoder : public std::streambuf {
public:
    explicit Decoder(std::streambuf& bytes) : bytes_(bytes) {}

protected:
    // Waits for one character, then takes only what has arrived, so a typed line is answered.
    int_type underflow() override {
        size_ = 0;
        while (size_ == 0 && !ended_) decode_character();
        while (size_ + longest_character <= text_.size() && !ended_ && bytes_.in_avail() > 0) {
            decode_character();
            if (encoding_ == Encoding::utf8) copy_ascii();
        }
        setg(text_.data(), text_.data(), text_.data() + size_);
        return size_ == 0 ? eof : traits_type::to_int_type(text_[0]);
    }

private:
    enum class Encoding { unknown, utf8, utf16_little_endian, utf16_big_endian };
    static constexpr int eof = traits_type::eof();
    static constexpr std::size_t longest_character = 4;

    static bool is_odd_space(int code) {
        return code == 0xA0 || code == 0x202F ||                        // No-break.
               (code >= 0x2000 && code <= 0x200D) || code == 0x2060 ||  // Em, thin, zero-width.
               code == 0x3000 ||                                        // Ideographic.
               code == 0xFEFF;                                          // A byte-order mark.
    }

    // Nearly all input is plain ASCII, which needs no decoding.
    void copy_ascii() {
        std::size_t size = size_;  // A local stays in a register while chars are stored.
        for (auto arrived = bytes_.in_avail(); arrived > 0 && size < text_.size(); --arrived) {
            if (bytes_.sgetc() == eof || bytes_.sgetc() >= 0x80) break;
            text_[size++] = static_cast<char>(bytes_.sbumpc());
        }
        size_ = size;
    }

    void decode_character() {
        const int first = bytes_.sbumpc();
        if (first == eof) {
            ended_ = true;  // Asking a terminal again would wait for a second Ctrl-D.
        } else if (encoding_ == Encoding::utf8) {
            decode_utf8(first);
        } else if (encoding_ == Encoding::unknown) {
            detect_encoding(first);
        } else {
            decode_utf16(first);
        }
    }

    void detect_encoding(int first) {
        if (first == 0xFF && bytes_.sgetc() == 0xFE) {
            encoding_ = Encoding::utf16_little_endian;
            bytes_.sbumpc();
        } else if (first == 0xFE && bytes_.sgetc() == 0xFF) {
            encoding_ = Encoding::utf16_big_endian;
            bytes_.sbumpc();
        } else {
            encoding_ = Encoding::utf8;
            decode_utf8(first);
        }
    }

    // A stray byte stands for itself, which makes Windows-1252's no-break space a space too.
    void decode_utf8(int first) {
        const std::size_t start = size_;
        int missing = 0;  // Each 1 after a leading 1 bit announces one more byte.
        while (first >= 0xC0 && missing < 3 && (first & (0x40 >> missing)) != 0) ++missing;
        int code = missing == 0 ? first : first & (0x3F >> missing);
        put(first);
        for (; missing > 0 && (bytes_.sgetc() & 0xC0) == 0x80; --missing) {
            const int byte = bytes_.sbumpc();
            code = code << 6 | (byte & 0x3F);
            put(byte);
        }
        if (missing == 0 && is_odd_space(code)) {
            size_ = start;
            put(' ');
        }
    }

    // Gives UTF-8, so that a refusal reads the same in either encoding.
    void decode_utf16(int first) {
        const int second = bytes_.sbumpc();
        int code = 0xFFFD;  // Stands for half a character.
        if (second != eof) {
            code =
                encoding_ == Encoding::utf16_big_endian ? first << 8 | second : second << 8 | first;
        }
        if (is_odd_space(code)) return put(' ');
        if (code < 0x80) return put(code);
        if (code >= 0x800) put(0xE0 | code >> 12);
        put(code >= 0x800 ? 0x80 | (code >> 6 & 0x3F) : 0xC0 | code >> 6);
        put(0x80 | (code & 0x3F));
    }

    void put(int byte) { text_[size_++] = static_cast<char>(byte); }

    std::streambuf& bytes_;
    Encoding encoding_ = Encoding::unknown;
    bool ended_ = false;
    std::array<char, 4096> text_{};
    std::size_t size_ = 0;
};

}  // namespace cli
