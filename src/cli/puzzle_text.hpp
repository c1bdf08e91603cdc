// The puzzle in a saved file: decoded, without the titles above it or the answer below it.
// It gives the reader a line at a time, so it waits only when it has nothing to give.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <streambuf>
#include <string>
#include <string_view>
#include <utility>

#include "cards/tokens.hpp"
#include "cli/decoder.hpp"
#include "cli/titles.hpp"

namespace cli {

using cards::detail::is_line_end;
using cards::detail::max_separators;

// Waits for some bytes and gives all that have arrived. Empty at the end of the input.
using Source = std::function<std::string()>;

class PuzzleText : public std::streambuf {
public:
    PuzzleText(Source source, IsCard is_card)
        : source_(std::move(source)), is_card_(std::move(is_card)) {}

    // Whether something has left the source that has not been read yet.
    bool holds_bytes() const {
        return gptr() != egptr() || !rest().empty() || decoder_.holds_bytes();
    }

protected:
    int_type underflow() override {
        const bool is_first_piece = eback() == nullptr;
        const std::size_t bytes = is_first_piece ? blank_titles() : next_piece();
        char* piece = text_.data() + given_;
        setg(piece, piece, piece + bytes);
        given_ += bytes;
        return bytes == 0 ? traits_type::eof() : traits_type::to_int_type(*piece);
    }

private:
    static constexpr std::size_t max_title_bytes = 4096;

    // What has arrived, and has not been given to the reader. Places are counted in this.
    std::string_view rest() const { return std::string_view(text_).substr(given_); }

    // Whether the text reaches this place. Waits if it must.
    bool has(std::size_t place) {
        while (place >= rest().size() && !ended_) {
            const std::string bytes = source_();
            ended_ = bytes.empty();
            text_.erase(0, given_);
            given_ = 0;
            text_ += decoder_.decode(bytes);
        }
        return place < rest().size();
    }

    // The text from there up to a byte that `stops` it. Of a longer run, `most` bytes and one more.
    std::string run_from(std::size_t start, std::size_t most, bool (*stops)(int)) {
        std::size_t end = start;
        while (end - start <= most && has(end) && !stops(rest()[end])) ++end;
        return std::string(rest().substr(start, end - start));
    }

    std::string word_at(std::size_t start) {
        return run_from(start, cards::detail::max_token_bytes, is_separator);
    }

    // Blanks the titles, so that the lines keep their numbers, and gives the first piece's size,
    // which reaches into the count. If no count follows, the titles stay, for the reader to refuse.
    std::size_t blank_titles() {
        std::string blanks;
        std::size_t place = 0;
        std::size_t title_bytes = 0;
        while (true) {
            while (blanks.size() <= max_separators && has(place) && is_separator(text_[place])) {
                blanks += text_[place++];
            }
            if (blanks.size() > max_separators || is_count(word_at(place), is_card_)) break;
            const std::string line = run_from(place, max_title_bytes, is_line_end);
            if (!is_title(line, is_card_)) return text_.size();
            title_bytes += line.size() + 1;
            if (title_bytes > max_title_bytes) refuse_titles(blanks, line);
            place += line.size();
            blanks += ' ';  // Keeps a CR above from joining an LF below.
        }
        text_.replace(0, place, blanks);
        return std::min(blanks.size() + 1, text_.size());
    }

    [[noreturn]] static void refuse_titles(const std::string& blanks, const std::string& title) {
        using namespace cards::detail;
        std::int64_t line = 1;
        char previous = ' ';
        for (const char c : blanks) {
            if (begins_line_end(c, previous)) ++line;
            previous = c;
        }
        refuse_line(line, "a count after " + at_most(max_title_bytes, "bytes of titles"),
                    in_quotes(title));
    }

    // The size of what has arrived of this line, with its line end. 0 if the puzzle is over.
    std::size_t next_piece() {
        if (!has(0)) return 0;
        if (at_line_start_ && is_separator(rest()[0])) return 1;  // An indent, or an empty line.
        if (at_line_start_ && is_at_label()) return 0;
        const std::string_view text = rest();
        const std::size_t end = std::find_if(text.begin(), text.end(), is_line_end) - text.begin();
        at_line_start_ = end < text.size();
        return at_line_start_ ? end + 1 : end;
    }

    bool is_at_label() {
        if (is_item(word_at(0), is_card_)) return false;  // The usual case, with no wait for more.
        return holds_label(run_from(0, label_starts_within + longest_label, is_line_end), is_card_);
    }

    Source source_;
    IsCard is_card_;
    Decoder decoder_;
    std::string text_;
    std::size_t given_ = 0;  // How much of it the reader has been given.
    bool ended_ = false;     // To ask a terminal again would need a second Ctrl-D.
    bool at_line_start_ = false;
};

}  // namespace cli
