// A whole game of War: plays rounds to the end, or proves that there is none. O(cards) memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

#include "cards/detail/loop_detector.hpp"
#include "cards/war_round.hpp"

namespace cards { namespace war {

struct Result {
    Outcome outcome;
    std::int64_t rounds;  // Played before the outcome was known.
    std::int64_t period;  // Rounds between returns of a position, if the game never ends; or 0.
};

constexpr std::int64_t default_max_rounds = 500000000;

inline Result play(Deal deal, std::int64_t max_rounds = default_max_rounds) {
    if (max_rounds < 0) throw std::out_of_range("the round limit is negative");
    const std::size_t all_cards = deal.player_1.size() + deal.player_2.size();
    if (all_cards == 0) return {Outcome::pat, 0, 0};

    detail::LoopDetector loops(deal);
    std::size_t held_by_1 = deal.player_1.size();  // Counted here, because a deque's size is slow.
    std::int64_t rounds = 0;
    while (held_by_1 != 0 && held_by_1 != all_cards) {
        if (rounds == max_rounds) return {Outcome::undecided, rounds, 0};
        ++rounds;
        const Round round = play_round(deal);
        if (round.outcome == Outcome::pat) return {Outcome::pat, rounds, 0};
        if (round.outcome == Outcome::player_1_wins) {
            held_by_1 += round.laid;
        } else {
            held_by_1 -= round.laid;
        }
        if (loops.has_returned(deal, held_by_1, rounds)) {
            return {Outcome::never_ends, rounds, rounds - loops.saved_round()};
        }
    }
    return {held_by_1 == 0 ? Outcome::player_2_wins : Outcome::player_1_wins, rounds, 0};
}

// As the judge spells it: "2" to "10", "J", "Q", "K" or "A".
inline std::string name_of(Rank rank) {
    if (rank < Rank::two || rank > Rank::ace) throw std::out_of_range("no such rank");
    switch (rank) {
        case Rank::jack: return "J";
        case Rank::queen: return "Q";
        case Rank::king: return "K";
        case Rank::ace: return "A";
        default: return std::to_string(static_cast<int>(rank));
    }
}

}}  // namespace cards::war
