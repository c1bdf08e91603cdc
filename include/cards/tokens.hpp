// Splits a puzzle's text into tokens, such as "26" or "10H", and words the refusal of a bad one.
// O(1) time a byte, O(1) memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <istream>
#include <stdexcept>
#include <string>
#include <utility>

namespace cards {

// Its message gives the line, what was expected and what was found.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// How far to read. A judge may hold its pipe open, so the end of input may never come.
enum class Until { end_of_input, end_of_line };

namespace detail {

constexpr std::size_t max_token_bytes = 64;
constexpr std::size_t max_separators = 1000000;  // In a row.
constexpr int end_of_file = std::char_traits<char>::eof();

inline bool is_digit(int c) { return c >= '0' && c <= '9'; }
inline bool is_line_end(int c) { return c == '\n' || c == '\r'; }
inline bool is_separator(int c) {
    return c == ' ' || c == '\t' || c == ',' || c == ';' || is_line_end(c);
}

// A line ends with LF, CR or CRLF, which is one line end and not two.
inline bool begins_line_end(int c, int previous) {
    return c == '\r' || (c == '\n' && previous != '\r');
}

// Not std::toupper, whose answer depends on the locale.
inline char upper_case(char c) {
    if (c < 'a' || c > 'z') return c;
    return static_cast<char>(c - 'a' + 'A');
}

// False unless the text is all digits, and their value is no more than `most`.
inline bool parse_number(const std::string& text, int most, int& value) {
    value = 0;
    for (const char c : text) {
        if (!is_digit(c)) return false;
        value = value * 10 + (c - '0');
        if (value > most) return false;
    }
    return !text.empty();
}

// A byte as a message can safely show it, such as \x1B.
inline std::string escaped(unsigned char byte) {
    const std::string hex = "0123456789ABCDEF";
    return {'\\', 'x', hex[byte / 16], hex[byte % 16]};
}

inline std::string in_quotes(const std::string& token) {
    const std::size_t most_shown = 24;
    std::string shown = "\"";
    for (const char c : token.substr(0, most_shown)) {
        if (c >= ' ' && c <= '~') {
            shown += c;
        } else {
            shown += escaped(c);
        }
    }
    if (token.size() > most_shown) shown += "...";
    return shown + '"';
}

// Words a limit, such as "at most 64 bytes".
inline std::string at_most(std::size_t limit, const char* what) {
    std::string words = "at most ";
    words += std::to_string(limit) + ' ' + what;
    return words;
}

[[noreturn]] inline void refuse_line(std::int64_t line, const std::string& expected,
                                     const std::string& found) {
    std::string message = "line ";
    message += std::to_string(line) + ": expected " + expected + ", found " + found;
    throw InputError(message);
}

// It reads a stream's buffer, a byte at a time, which is much faster than >>. There, sgetc() looks
// at the next byte, sbumpc() takes it, and snextc() takes it and looks at the one after.
class Tokens {
public:
    // `more_has_arrived` is optional. While it says yes, the end of a line does not stop the
    // reading.
    Tokens(std::streambuf& bytes, Until until, std::function<bool()> more_has_arrived = nullptr)
        : bytes_(&bytes), until_(until), more_has_arrived_(std::move(more_has_arrived)) {}

    // Moves to the next token, however far away it is. False if there is none.
    bool next() { return next_before(Until::end_of_input); }

    // The same where the puzzle may be over, so it looks only as far as `until`.
    bool next_if_any() { return next_before(until_); }

    const std::string& text() const { return text_; }
    std::int64_t line() const { return token_line_; }

    // The token as a number in the range. Otherwise a refusal, which names what was expected as
    // "<what> from <least> to <most><where>".
    int number(const char* what, int least, int most, const char* where) const {
        int value = 0;
        if (parse_number(text_, most, value) && value >= least) return value;
        refuse(std::string(what) + " from " + std::to_string(least) + " to " +
               std::to_string(most) + where);
    }

    [[noreturn]] void refuse(const std::string& expected) const {
        if (!text_.empty()) refuse_line(token_line_, expected, in_quotes(text_));
        refuse_line(token_line_, expected, byte_ == end_of_file ? "end of input" : "end of line");
    }

private:
    bool next_before(Until until) {
        text_.clear();
        byte_ = bytes_->sgetc();
        if (!skip_separators(until) || byte_ == end_of_file) return false;
        token_line_ = line_;
        while (byte_ != end_of_file && !is_separator(byte_)) {
            if (text_.size() == max_token_bytes) refuse_long_token();
            text_ += static_cast<char>(byte_);
            byte_ = bytes_->snextc();
        }
        return true;
    }

    // False if the end of a line stops the reading.
    bool skip_separators(Until until) {
        bool may_wait = true;
        int previous = 0;
        for (std::size_t skipped = 0; is_separator(byte_); ++skipped) {
            if (is_line_end(byte_) && until == Until::end_of_line) {
                if (!more_has_arrived_) return false;
                may_wait = false;
            }
            if (skipped == max_separators) refuse_long_gap();
            if (begins_line_end(byte_, previous)) ++line_;
            previous = bytes_->sbumpc();  // No look yet, because a look might wait.
            if (!may_wait && !more_has_arrived_()) return false;
            byte_ = bytes_->sgetc();
        }
        return true;
    }

    [[noreturn]] void refuse_long_token() const {
        refuse(std::string("a token of ").append(at_most(max_token_bytes, "bytes")));
    }

    [[noreturn]] void refuse_long_gap() const {
        refuse_line(token_line_, at_most(max_separators, "bytes of separators in a row"), "more");
    }

    std::streambuf* bytes_;
    Until until_;
    std::function<bool()> more_has_arrived_;
    int byte_ = 0;           // The first that has not been taken from the stream.
    std::int64_t line_ = 1;  // Where that byte is.
    std::string text_;
    std::int64_t token_line_ = 1;
};

}  // namespace detail
}  // namespace cards
