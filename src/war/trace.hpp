// War's --trace: one line a round, with each face-up pair, the result and both hands.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ostream>

#include "cards/war.hpp"
#include "cli/trace.hpp"
#include "war/text.hpp"

namespace cli {

// Lists the face-up pairs among the `laid` cards that start at `one` and `two`.
inline void trace_pairs(Trace& trace, const cards::war::Hand::const_iterator& one,
                        const cards::war::Hand::const_iterator& two, std::ptrdiff_t laid) {
    for (std::ptrdiff_t card = 0; card < laid; card += cards::war::detail::cards_per_tie) {
        trace << name_of(one[card]) << " v " << name_of(two[card]) << ", ";
    }
}

inline void trace_hand(Trace& trace, const cards::war::Hand& hand) {
    trace << (hand.empty() ? " | -" : " |");
    for (const cards::war::Rank rank : hand) trace << ' ' << name_of(rank);
}

// Replays the first `rounds` rounds of a deal, which must last that long.
inline void trace_war(std::ostream& out, cards::war::Deal deal, std::int64_t rounds) {
    using cards::war::Outcome;
    Trace trace(out);
    for (std::int64_t number = 1; number <= rounds; ++number) {
        const auto round = cards::war::detail::play_round(deal);
        const auto laid = static_cast<std::ptrdiff_t>(round.laid);
        trace << "round " << number << ": ";
        if (round.outcome == Outcome::pat) {
            trace_pairs(trace, deal.player_1.begin(), deal.player_2.begin(), laid);
            trace << "PAT";
        } else {
            const bool first = round.outcome == Outcome::player_1_wins;
            const auto pot_end = (first ? deal.player_1 : deal.player_2).end();
            trace_pairs(trace, pot_end - 2 * laid, pot_end - laid, laid);
            trace << "player " << (first ? 1 : 2) << " takes " << 2 * laid;
            trace_hand(trace, deal.player_1);
            trace_hand(trace, deal.player_2);
        }
        trace.end_line();
    }
}

}  // namespace cli
