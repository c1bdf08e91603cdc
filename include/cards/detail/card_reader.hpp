// Reads a candy game: the number of players, then a card at a time. O(1) memory.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "cards/candy.hpp"
#include "cards/tokens.hpp"

namespace cards { namespace candy {

constexpr int max_turns = 100000000;

namespace detail {

using cards::detail::at_most;
using cards::detail::Tokens;
using cards::detail::upper_case;

inline bool is_card(const std::string& word) {
    if (word.size() != 1) return false;
    switch (upper_case(word[0])) {  // A switch is faster here than four comparisons.
        case 'A':
        case 'J':
        case 'Q':
        case 'K': return true;
        default: return false;
    }
}

class CardReader {
public:
    explicit CardReader(Tokens tokens) : tokens_(std::move(tokens)) {
        tokens_.next();
        players_ = tokens_.number("a number of players", 1, max_players, "");
    }

    int players() const { return players_; }

    // Moves to where the next card should be. False if the cards have ended.
    bool next() {
        previous_line_ = tokens_.line();
        if (turns_ == 0) return tokens_.next();  // The cards may well be on a later line.
        return tokens_.next_if_any();
    }

    // Whether next() has left the cards behind, for a line that begins with something else.
    bool is_below_cards() const {
        return turns_ > 0 && tokens_.line() != previous_line_ && !is_card(tokens_.text());
    }

    // The card that next() has moved to.
    Card read_card() {
        if (turns_ == max_turns) tokens_.refuse(at_most(max_turns, "turns"));
        ++turns_;
        if (!is_card(tokens_.text())) tokens_.refuse("a card (A, J, Q, or K and a player)");
        Card card(static_cast<Face>(upper_case(tokens_.text()[0])));
        if (card.face == Face::king) {
            tokens_.next_if_any();
            card.followed = tokens_.number("a player", 0, players_ - 1, " after K");
        }
        return card;
    }

private:
    Tokens tokens_;
    int players_ = 0;
    int turns_ = 0;
    std::int64_t previous_line_ = 0;
};

}  // namespace detail
}}  // namespace cards::candy
