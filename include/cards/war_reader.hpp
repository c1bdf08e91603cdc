// Reads a War deal: each player's count, then their cards. O(bytes) time, O(cards) memory.
#pragma once

#include <istream>
#include <string>

#include "cards/tokens.hpp"
#include "cards/war.hpp"

namespace cards { namespace war {

constexpr int max_hand = 10000;

namespace detail {

using cards::detail::Tokens;

constexpr const char *rank_letters = "23456789TJQKA", *suit_letters = "DHCS";

// Whether the token is a rank and a suit. If it is, puts the card under the hand.
inline bool add_card(const Tokens& token, Hand& hand) {
    const bool ten = token.size() == 3 && token.upper(0) == '1' && token.upper(1) == '0';
    if (token.size() != 2 && !ten) return false;
    const std::size_t above_two = std::string(rank_letters).find(ten ? 'T' : token.upper(0));
    const std::size_t suit = std::string(suit_letters).find(token.upper(token.size() - 1));
    if (above_two == std::string::npos || suit == std::string::npos) return false;
    hand.push_back(static_cast<Rank>(above_two + 2));
    return true;
}

inline Hand read_hand(Tokens& tokens, const char* whose) {
    const int count = tokens.next_number(Until::end_of_input, "a card count", 0, max_hand, whose);
    Hand hand;
    for (int card = 1; card <= count; ++card) {
        if (tokens.next() && add_card(tokens, hand)) continue;
        tokens.refuse("card ", card, " of ", count, whose, " (such as 10H or AS)");
    }
    return hand;
}

}  // namespace detail

// Throws InputError for bad input, which includes anything between the last card and `until`.
inline Deal read_deal(std::istream& in, Until until = Until::end_of_input) {
    detail::Tokens tokens(in);
    Deal deal;
    deal.player_1 = detail::read_hand(tokens, " for player 1");
    deal.player_2 = detail::read_hand(tokens, " for player 2");
    if (tokens.next(until)) tokens.refuse("nothing after player 2's cards (is a count too small?)");
    return deal;
}

}}  // namespace cards::war
