// Reads a candy game, a card at a time, in O(1) memory. Bad input throws InputError.
#pragma once

#include <istream>

#include "cards/candy.hpp"
#include "cards/tokens.hpp"

namespace cards { namespace candy {

constexpr int max_turns = 100000000;

class Reader {
public:
    explicit Reader(std::istream& in, Until until = Until::end_of_input)
        : tokens_(in), until_(until) {
        players_ = tokens_.next_number(Until::end_of_input, "a number of players", 1, max_players);
    }
    int players() const { return players_; }

    // Sets `card`, unless the cards have ended: at `until`, counted from the first of them.
    bool next(Card& card) {
        if (!tokens_.next(turns_ == 0 ? Until::end_of_input : until_)) return false;
        if (++turns_ > max_turns) tokens_.refuse("at most ", max_turns, " turns");
        const char face = tokens_.size() == 1 ? tokens_.upper(0) : '?';
        card = static_cast<Face>(face);
        if (face == 'A' || face == 'J' || face == 'Q') return true;
        if (face != 'K') tokens_.refuse("a card (A, J, Q, or K and a player)");
        card.followed = tokens_.next_number(until_, "a player", 0, players_ - 1, " after K");
        return true;
    }

private:
    cards::detail::Tokens tokens_;
    Until until_;
    int players_ = 0, turns_ = 0;
};

}}  // namespace cards::candy
