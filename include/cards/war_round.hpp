// One round of War. It costs O(cards laid) time, and no memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <stdexcept>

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

constexpr std::size_t cards_per_tie = 4;  // Three face down, then one face up.

inline void move_under(Hand& winner, Hand& from, std::size_t count) {
    for (std::size_t card = 0; card < count; ++card) {
        winner.push_back(from.front());
        from.pop_front();
    }
}

}  // namespace detail

// The pot stays on top of the hands until it is won, so PAT leaves them as they were.
// clang-format off
#ifdef __GNUC__
__attribute__((always_inline))  // A call for each round would make a game a fifth slower.
#endif
inline Round play_round(Deal& deal) {
    // clang-format on
    Hand& hand_1 = deal.player_1;
    Hand& hand_2 = deal.player_2;
    if (hand_1.empty() || hand_2.empty()) throw std::out_of_range("a hand is empty");

    std::size_t laid = 1;
    Rank face_up_1 = hand_1.front();
    Rank face_up_2 = hand_2.front();
    while (face_up_1 == face_up_2) {  // A tie.
        const std::size_t needed = laid + detail::cards_per_tie;
        if (hand_1.size() < needed || hand_2.size() < needed) return {Outcome::pat, laid};
        laid = needed;
        face_up_1 = hand_1[laid - 1];
        face_up_2 = hand_2[laid - 1];
    }

    const bool player_1_wins = face_up_1 > face_up_2;
    Hand& winner = player_1_wins ? hand_1 : hand_2;
    detail::move_under(winner, hand_1, laid);  // Player 1's cards go under first, whoever wins.
    detail::move_under(winner, hand_2, laid);
    return {player_1_wins ? Outcome::player_1_wins : Outcome::player_2_wins, laid};
}

}}  // namespace cards::war
