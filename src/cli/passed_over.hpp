// Watches the titles and the saved answer, which the reader never sees, for cards that were meant
// to be played.
#pragma once

#include <algorithm>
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

// Such as "K 0 A" or "J  # here". Numbers alone may be an answer, and "A tie follows" is prose.
inline bool is_line_of_cards(const std::string& line, const IsCard& is_card) {
    const std::vector<std::string> words = words_of(line);
    const auto after_items =
        std::find_if_not(words.begin(), words.end(),
                         [&](const std::string& word) { return is_item(word, is_card); });
    if (std::all_of(words.begin(), after_items, is_number)) return false;
    const bool is_prose = after_items == words.begin() + 1 && after_items != words.end() &&
                          utf8::is_letter(utf8::first_of(*after_items).code);
    return !is_prose;
}

class PassedOver {
public:
    explicit PassedOver(IsCard is_card) : is_card_(std::move(is_card)) {}

    // A title, or a label's own line.
    void add(Line line) {
        if (first_card_) return;
        std::replace(line.text.begin(), line.text.end(), ':', ' ');  // As in "Input:A".
        const std::vector<std::string> words = words_of(line.text);
        const auto card = std::find_if(words.begin(), words.end(), is_card_);
        if (card != words.end()) first_card_ = Line{line.number, *card};
    }

    // Cards here are a second puzzle, or the rest of a game whose comment reads as a label.
    void add_below(const Line& label, const Line& line) {
        if (is_line_of_cards(line.text, is_card_)) {
            refuse_line(line.number,
                        "no cards below the label on line " + std::to_string(label.number) +
                            " (keep one puzzle in a file, with no label above its cards)",
                        in_quotes(line.text));
        }
        add(line);
    }

    // For a game that turned out to have no cards: they may be here.
    void require_no_card() const {
        if (!first_card_) return;
        refuse_line(first_card_->number,
                    "no card in a title or a saved answer, since the game has none"
                    " (put its cards on their own line, right below the count)",
                    in_quotes(first_card_->text));
    }

private:
    IsCard is_card_;
    std::optional<Line> first_card_;  // Its text is that card alone.
};

}  // namespace cli
