// One round of War. It costs O(cards laid) time, and no memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <stdexcept>

#include "cards/detail/inline.hpp"

namespace cards { namespace war {

// clang-format off
enum class Rank : std::uint8_t {
    two = 2, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace
};
// clang-format on

using Hand = std::deque<Rank>;  // Top card first. Suits never matter, so they are not kept.

struct Deal {
    Hand player_1;
    Hand player_2;
};

enum class Outcome { player_1_wins, player_2_wins, pat, never_ends, undecided };

struct Round {
    Outcome outcome;   // Who takes the pot, or PAT.
    std::size_t laid;  // How many cards each player laid.
};

namespace detail {

// A battle: the top cards differ, and the higher takes both. Player 1's goes under first.
CARDS_INLINE Round play_battle(Hand& hand_1, Hand& hand_2) {
    const Rank card_1 = hand_1.front();
    const Rank card_2 = hand_2.front();
    hand_1.pop_front();
    hand_2.pop_front();
    if (card_1 > card_2) {  // Two branches are faster than a reference to the winner.
        hand_1.push_back(card_1);
        hand_1.push_back(card_2);
        return {Outcome::player_1_wins, 1};
    }
    hand_2.push_back(card_1);
    hand_2.push_back(card_2);
    return {Outcome::player_2_wins, 1};
}

constexpr std::size_t cards_per_tie = 4;  // Three face down, then one face up.

inline void move_under(Hand& winner, Hand& from, std::size_t count) {
    for (std::size_t card = 0; card < count; ++card) {
        winner.push_back(from.front());
        from.pop_front();
    }
}

// A war: the top cards tie. The pot stays on top of the hands until it is won, so PAT leaves them
// as they were.
inline Round play_war(Hand& hand_1, Hand& hand_2) {
    std::size_t laid = 1;
    while (hand_1[laid - 1] == hand_2[laid - 1]) {
        const std::size_t needed = laid + cards_per_tie;
        if (hand_1.size() < needed || hand_2.size() < needed) return {Outcome::pat, laid};
        laid = needed;
    }
    const bool player_1_wins = hand_1[laid - 1] > hand_2[laid - 1];
    Hand& winner = player_1_wins ? hand_1 : hand_2;
    move_under(winner, hand_1, laid);  // Player 1's cards go under first, whoever wins.
    move_under(winner, hand_2, laid);
    return {player_1_wins ? Outcome::player_1_wins : Outcome::player_2_wins, laid};
}

}  // namespace detail

CARDS_INLINE Round play_round(Deal& deal) {
    Hand& hand_1 = deal.player_1;
    Hand& hand_2 = deal.player_2;
    if (hand_1.empty() || hand_2.empty()) throw std::out_of_range("a hand is empty");
    if (hand_1.front() == hand_2.front()) return detail::play_war(hand_1, hand_2);
    return detail::play_battle(hand_1, hand_2);
}

}}  // namespace cards::war
