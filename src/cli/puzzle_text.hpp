// The puzzle in a saved file: decoded, without the titles above it or the answer below it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <streambuf>
#include <string>
#include <string_view>
#include <utility>

#include "cards/tokens.hpp"
#include "cli/decoder.hpp"
#include "cli/lookahead.hpp"
#include "cli/titles.hpp"

namespace cli {

class PuzzleText : public std::streambuf {
public:
    PuzzleText(Source source, IsCard is_card)
        : decoder_(std::move(source)), is_card_(std::move(is_card)) {}
    PuzzleText(const PuzzleText&) = delete;
    PuzzleText& operator=(const PuzzleText&) = delete;

    // Whether something has left the source that has not been read yet.
    bool holds_bytes() const {
        return gptr() != egptr() || !text_.arrived().empty() || decoder_.holds_bytes();
    }

protected:
    int_type underflow() override {
        piece_.clear();
        if (place_ == Place::above_count) {
            piece_ = TitleSkipper(text_, is_card_).skip();
            place_ = Place::within_line;
        }
        if (piece_.empty()) read_up_to_label();
        setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
        return piece_.empty() ? end_of_file : traits_type::to_int_type(piece_[0]);
    }

private:
    enum class Place { above_count, start_of_line, within_line, at_label };

    // The last two are Korean for output and result, in UTF-8 whatever the compiler's code page.
    static constexpr std::array<std::string_view, 7> labels = {"OUTPUT",
                                                               "EXPECTED",
                                                               "ANSWER",
                                                               "SOLUTION",
                                                               "RESULT",
                                                               "\xEC\xB6\x9C\xEB\xA0\xA5",
                                                               "\xEA\xB2\xB0\xEA\xB3\xBC"};
    static constexpr std::size_t longest_label = 8;

    // Takes what has arrived, and waits only while it has nothing to give.
    void read_up_to_label() {
        while (place_ != Place::at_label && text_.peek() != end_of_file) {
            if (place_ == Place::within_line) {
                piece_ += text_.take_until([](char c) { return cards::detail::is_line_end(c); });
                if (!text_.arrived().empty()) place_ = Place::start_of_line;
            } else if (cards::detail::is_separator(text_.peek())) {
                piece_ += text_.take(1);
            } else if (piece_.empty() || text_.arrived().size() >= longest_label) {
                place_ = is_at_label() ? Place::at_label : Place::within_line;
            } else {
                return;  // To tell "A" from "Answer" might mean waiting.
            }
            if (text_.arrived().empty()) return;
        }
    }

    bool is_at_label() {
        const char first = letter_at(0);
        return std::any_of(labels.begin(), labels.end(), [&](std::string_view label) {
            return label.front() == first && begins_with(label);
        });
    }

    bool begins_with(std::string_view label) {
        for (std::size_t i = 0; i < label.size(); ++i) {
            if (letter_at(i) != label[i]) return false;
        }
        return true;
    }

    char letter_at(std::size_t ahead) {
        return cards::detail::upper_case(static_cast<char>(text_.peek(ahead)));
    }

    Decoder decoder_;
    Lookahead text_{[this] { return decoder_.read(); }};
    IsCard is_card_;
    Place place_ = Place::above_count;
    std::string piece_;
};

}  // namespace cli
