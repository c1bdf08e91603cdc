// Passes over the titles that people save above a puzzle, such as "Input" or "# Test 3".
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "cards/tokens.hpp"
#include "cli/lookahead.hpp"

namespace cli {

using IsCard = std::function<bool(const std::string& word)>;

class TitleSkipper {
public:
    TitleSkipper(Lookahead& text, IsCard is_card) : text_(text), is_card_(std::move(is_card)) {}

    // Takes the text up to the count, and gives what the reader should see instead: the same lines,
    // with the titles blank. If no count follows, the first title stays, for the reader to refuse.
    std::string skip() {
        std::string with_first_title;
        while (true) {
            take_separators();
            if (blanks_.size() > cards::detail::max_separators || is_at_count()) return blanks_;
            const std::string line = take_line();
            if (with_first_title.empty()) with_first_title = blanks_ + line + '\n';
            if (!is_title(line)) return with_first_title;
            title_bytes_ += line.size() + 1;
            if (title_bytes_ > max_title_bytes) {
                const std::string limit =
                    cards::detail::at_most(max_title_bytes, "bytes of titles");
                cards::detail::refuse_line(line_, "a count after " + limit,
                                           cards::detail::in_quotes(line));
            }
            blanks_ += ' ';  // Keeps a CR above from joining an LF below.
        }
    }

private:
    static constexpr std::size_t max_title_bytes = 4096;

    static bool begins_like_number(int c) {
        return cards::detail::is_digit(c) || c == '+' || c == '-';
    }

    void take_separators() {
        while (cards::detail::is_separator(text_.peek()) &&
               blanks_.size() <= cards::detail::max_separators) {
            const char previous = blanks_.empty() ? ' ' : blanks_.back();
            if (cards::detail::begins_line_end(text_.peek(), previous)) ++line_;
            blanks_ += text_.take(1);
        }
    }

    // Even a bad count, so that the reader can say what is wrong with it. But not a card like 2S.
    bool is_at_count() {
        if (!begins_like_number(text_.peek())) return false;
        std::string word;
        while (word.size() <= cards::detail::max_token_bytes) {
            const int c = text_.peek(word.size());
            if (c == end_of_file || cards::detail::is_separator(c)) break;
            word += static_cast<char>(c);
        }
        return is_number(word) || !is_card_(word);
    }

    // Of a line that is too long for a title, only enough to show that.
    std::string take_line() {
        std::string line;
        while (line.size() <= max_title_bytes && text_.peek() != end_of_file &&
               !cards::detail::is_line_end(text_.peek())) {
            line += text_.take(1);
        }
        return line;
    }

    static bool is_number(const std::string& word) {
        return begins_like_number(word.front()) &&
               std::all_of(word.begin() + 1, word.end(), cards::detail::is_digit);
    }

    // A line of only cards and numbers is part of a puzzle, and must never be passed over.
    bool is_title(const std::string& line) const {
        if (line.empty() || begins_like_number(line[0])) return false;
        std::string word;
        for (const char c : line + ' ') {
            if (cards::detail::is_separator(c)) {
                if (!word.empty() && !is_number(word) && !is_card_(word)) return true;
                word.clear();
            } else {
                word += c;
            }
        }
        return false;
    }

    Lookahead& text_;
    IsCard is_card_;
    std::string blanks_;  // The separators so far.
    std::int64_t line_ = 1;
    std::size_t title_bytes_ = 0;
};

}  // namespace cli
