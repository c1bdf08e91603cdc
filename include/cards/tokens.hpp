// Splits a puzzle's text into tokens and words its refusals. O(1) time a byte, O(1) memory.
#pragma once

#include <cstdint>
#include <istream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace cards {

struct InputError : std::runtime_error {  // Gives the line, what was expected and what was found.
    using std::runtime_error::runtime_error;
};

// How far to read. A judge may hold its pipe open, so the end of input may never come.
enum class Until { end_of_input, end_of_line };

namespace detail {

class Tokens {
public:
    explicit Tokens(std::istream& in) : bytes_(in.rdbuf()) {}
    std::size_t size() const { return size_; }
    int upper(std::size_t i) const { return text_[i] >= 'a' ? text_[i] - 'a' + 'A' : text_[i]; }

    // Moves to the next token, if there is one before `until`. Looks one byte past it, no more.
    bool next(Until until = Until::end_of_input) {
        std::int64_t line = line_;
        int c = bytes_->sgetc();
        size_ = 0;
        for (int last = 0; is_separator(c); last = c, c = bytes_->snextc()) {
            if (c == '\r' || (c == '\n' && last != '\r')) ++line;
            if (until == Until::end_of_line && line != line_) return false;
        }
        for (; c != std::char_traits<char>::eof() && !is_separator(c); c = bytes_->snextc()) {
            line_ = line;
            if (size_ == max_token_bytes) refuse("a token of at most ", size_, " bytes");
            text_[size_++] = c;
        }
        return size_ > 0;
    }

    int next_number(Until until, const char* what, int least, int most, const char* where = "") {
        int value = next(until) ? 0 : -1;
        for (std::size_t i = 0; i < size_ && value >= 0 && value <= most; ++i) {
            value = text_[i] >= '0' && text_[i] <= '9' ? value * 10 + (text_[i] - '0') : -1;
        }
        if (value < least || value > most) refuse(what, " from ", least, " to ", most, where);
        return value;
    }

    template <typename... Words>
    [[noreturn]] void refuse(const Words&... expected) const {
        std::ostringstream out;
        out << "line " << line_ << ": expected ";
        (void)std::initializer_list<std::ostream*>{&(out << expected)...};  // Writes each in turn.
        if (size_ == 0) throw InputError(out.str() + ", found end of input");
        out << ", found \"" << std::hex << std::uppercase;
        for (std::size_t i = 0; i < size_ && i < max_shown_bytes; ++i) {
            const auto c = static_cast<unsigned char>(text_[i]);
            c >= ' ' && c <= '~' ? out << c : out << "\\x" << c / 16 << c % 16;
        }
        throw InputError(out.str() + (size_ > max_shown_bytes ? "...\"" : "\""));
    }

private:
    static bool is_separator(int c) {
        return c == ' ' || c == '\n' || c == '\r' || c == '\t' || c == ',' || c == ';';
    }

    static constexpr std::size_t max_token_bytes = 64, max_shown_bytes = 24;
    std::streambuf* bytes_;
    int text_[max_token_bytes] = {};  // Not char, whose stores make the compiler reload the rest.
    std::size_t size_ = 0;
    std::int64_t line_ = 1;  // Of the latest token.
};

}  // namespace detail
}  // namespace cards
