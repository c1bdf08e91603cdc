// The puzzle in a saved file: decoded, without the titles above it or the answer below it.
// It gives the reader a line at a time, so it waits only when it has nothing to give.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <streambuf>
#include <string>
#include <string_view>
#include <utility>

#include "cards/tokens.hpp"
#include "cli/lookahead.hpp"
#include "cli/passed_over.hpp"
#include "cli/titles.hpp"

namespace cli {

using cards::detail::at_most;
using cards::detail::is_line_end;
using cards::detail::max_separators;
using cards::detail::max_token_bytes;

class PuzzleText : public std::streambuf {
public:
    PuzzleText(Source source, const IsCard& is_card)
        : text_(std::move(source)), is_card_(is_card), passed_over_(is_card) {}

    // Whether something has left the source that has not been read yet.
    bool holds_bytes() const { return gptr() != egptr() || text_.holds_bytes(); }

    // Complete once the reader has met the end.
    const PassedOver& passed_over() const { return passed_over_; }

protected:
    int_type underflow() override {
        const std::string_view piece = place_ == Place::above_count ? first_piece() : next_piece();
        char* const first = const_cast<char*>(piece.data());  // The reader never writes.
        setg(first, first, first + piece.size());
        return piece.empty() ? traits_type::eof() : traits_type::to_int_type(*first);
    }

private:
    enum class Place { above_count, within_line, line_start, below_label };

    static constexpr std::size_t max_title_bytes = 4096;
    static constexpr std::size_t max_bytes_below_label = 1000000;

    // With a byte more than stands above the count, so that it is empty only if the input is.
    std::string_view first_piece() {
        place_ = Place::within_line;
        first_piece_ = take_titles();
        return first_piece_.append(text_.take(1));
    }

    // Gives blanks in their place, so that the lines keep their numbers.
    // If no count follows, it gives the titles themselves, for the reader to refuse.
    std::string take_titles() {
        std::string titles;
        std::string blanks;
        std::size_t title_bytes = 0;
        while (true) {
            while (blanks.size() <= max_separators && text_.has(0) &&
                   is_separator(text_.rest()[0])) {
                blanks += text_.take(1);
                titles += blanks.back();
            }
            if (blanks.size() > max_separators || is_count(next_word(Wait::until_end), is_card_))
                return blanks;
            const Line title = next_line(max_title_bytes, Wait::until_end);
            if (!is_title(title.text, is_card_)) return titles;
            title_bytes += title.text.size() + 1;
            if (title_bytes > max_title_bytes) refuse_long_titles(title);
            passed_over_.add_heading(title);
            titles += text_.take(title.text.size());
            blanks += ' ';  // Keeps a CR above from joining an LF below.
        }
    }

    // What has arrived of this line, with its line end. Empty if the puzzle is over.
    std::string_view next_piece() {
        if (place_ == Place::below_label || !text_.has(0)) return {};
        if (place_ == Place::line_start) {
            if (is_separator(text_.rest()[0]))
                return text_.take(1);  // An indent, or an empty line.
            if (is_at_label()) {
                pass_over_answer();
                return {};
            }
        }
        const std::string_view rest = text_.rest();
        const std::size_t end = std::find_if(rest.begin(), rest.end(), is_line_end) - rest.begin();
        place_ = end < rest.size() ? Place::line_start : Place::within_line;
        return text_.take(end + 1);
    }

    // A paste may lack its last newline, so neither this nor the answer waits beyond a pause.
    bool is_at_label() {
        if (is_item(next_word(Wait::until_pause), is_card_)) return false;  // The usual case.
        const Line start = next_line(label_starts_within + longest_label, Wait::until_pause);
        return holds_label(start.text, is_card_);
    }

    void pass_over_answer() {
        place_ = Place::below_label;
        const Line label = next_line(max_bytes_below_label, Wait::until_pause);
        if (label.text.size() > max_bytes_below_label) refuse_long_answer(label);
        passed_over_.add_heading(label);
        text_.take(label.text.size() + 1);

        std::size_t bytes = 0;
        while (text_.has(0, Wait::until_pause)) {
            const Line line = next_line(max_bytes_below_label - bytes, Wait::until_pause);
            passed_over_.add_below_label(line);
            bytes += text_.take(line.text.size() + 1).size();
            if (bytes > max_bytes_below_label) refuse_long_answer(label);
        }
    }

    // These two only look.
    std::string next_word(Wait wait) { return text_.run(max_token_bytes, is_separator, wait); }
    Line next_line(std::size_t most, Wait wait) {
        return {text_.line(), text_.run(most, is_line_end, wait)};
    }

    [[noreturn]] static void refuse_long_titles(const Line& title) {
        refuse_line(title.number, "a count after " + at_most(max_title_bytes, "bytes of titles"),
                    in_quotes(title.text));
    }

    [[noreturn]] static void refuse_long_answer(const Line& label) {
        refuse_line(label.number, at_most(max_bytes_below_label, "bytes of text below a label"),
                    "more");
    }

    Lookahead text_;
    IsCard is_card_;
    PassedOver passed_over_;
    Place place_ = Place::above_count;
    std::string first_piece_;
};

}  // namespace cli
