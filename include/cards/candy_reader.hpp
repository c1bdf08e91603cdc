// Reads a candy game from a stream, a card at a time, in O(1) memory. Bad input throws InputError.
#pragma once

#include <istream>

#include "cards/candy.hpp"
#include "cards/detail/card_reader.hpp"
#include "cards/detail/streams.hpp"
#include "cards/tokens.hpp"

namespace cards { namespace candy {

class Reader {
public:
    explicit Reader(std::istream& in, Until until = Until::end_of_input)
        : cards_(detail::Tokens(cards::detail::bytes_of(in), until)) {}

    int players() const { return cards_.players(); }

    // Sets `card`, unless the cards have ended: at `until`, counted from the first of them.
    bool next(Card& card) {
        if (!cards_.next()) return false;
        card = cards_.read_card();
        return true;
    }

private:
    detail::CardReader cards_;
};

}}  // namespace cards::candy
