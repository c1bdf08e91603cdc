// Watches the titles and the saved answer, which the reader never sees, for cards that were meant
// to be played. Not every spelling of a card can be seen, so it also refuses a candy game that has
// no cards but has a title or a label.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cards/tokens.hpp"
#include "cli/titles.hpp"
#include "cli/utf8.hpp"

namespace cli {

using cards::detail::in_quotes;
using cards::detail::refuse_line;

struct Line {
    std::int64_t number;
    std::string text;
};

class PassedOver {
public:
    explicit PassedOver(IsCard is_card) : is_card_(std::move(is_card)) {}

    // The titles, then the label's own line.
    void add_heading(const Line& line) { headings_.push_back(line); }

    // Cards here are a second puzzle, or the rest of a game whose comment reads as a label.
    void add_below_label(const Line& line) {
        const std::vector<std::string> words = words_of(line.text);
        const auto after_items =
            std::find_if_not(words.begin(), words.end(),
                             [&](const std::string& word) { return is_item(word, is_card_); });
        if (std::all_of(words.begin(), after_items, is_number)) return;  // It may be the answer.
        if (after_items == words.end()) refuse_cards(line);

        // "A tie follows" is prose, but "J  # here" is not.
        const bool is_prose =
            after_items == words.begin() + 1 && utf8::is_letter(utf8::first_of(*after_items).code);
        if (!is_prose && !cards_before_text_) cards_before_text_ = line;
    }

    // For candy, after its last turn. War needs none of this: its counts show a missing card.
    void require_no_missed_card(std::size_t turns) const {
        if (cards_before_text_) refuse_cards(*cards_before_text_);
        if (turns > 0 || headings_.empty()) return;
        refuse_line(headings_.front().number,  // It may hide cards, spelled in any way.
                    "no title or label in a game with no cards (the cards go right below the"
                    " count, and a game with none is the count alone)",
                    in_quotes(headings_.front().text));
    }

private:
    [[noreturn]] void refuse_cards(const Line& line) const {
        const Line& label = headings_.back();
        refuse_line(line.number,
                    "no cards below the label on line " + std::to_string(label.number) +
                        " (keep one puzzle in a file, with no label above its cards)",
                    in_quotes(line.text));
    }

    IsCard is_card_;
    std::vector<Line> headings_;
    std::optional<Line> cards_before_text_;  // The first such line below the label.
};

}  // namespace cli
