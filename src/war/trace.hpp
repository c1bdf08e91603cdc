// War's --trace: one line a round, with each face-up pair, the result and both hands.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "cards/war.hpp"
#include "cli/trace.hpp"

namespace cards::war::detail {

inline void trace_hand(const Hand& hand, cli::Trace& trace) {
    trace << " |";
    if (hand.empty()) trace << " -";
    for (const Rank rank : hand) trace << ' ' << name_of(rank);
}

inline void trace_round(Deal& deal, std::int64_t number, cli::Trace& trace) {
    const Deal before = deal;
    const Round round = play_round(deal);
    trace << "round " << number << ": ";
    for (std::size_t card = 0; card < round.laid; card += cards_per_tie) {
        trace << name_of(before.player_1[card]) << " v " << name_of(before.player_2[card]) << ", ";
    }
    if (round.outcome == Outcome::pat) {
        trace << "PAT";
    } else {
        const int winner = round.outcome == Outcome::player_1_wins ? 1 : 2;
        trace << "player " << winner << " takes " << 2 * round.laid;
        trace_hand(deal.player_1, trace);
        trace_hand(deal.player_2, trace);
    }
    trace.end_line();
}

// Only play() knows where a game stops, but a whole game can take seconds. So it scouts ahead, each
// time twice as far, which costs next to nothing beside the printing.
inline Result play_traced(const Deal& dealt, std::int64_t max_rounds, cli::Trace& trace) {
    Deal deal = dealt;
    std::int64_t traced = 0;
    while (true) {
        const Result result = play(dealt, std::min(2 * traced + 1, max_rounds));
        while (traced < result.rounds) {
            ++traced;
            trace_round(deal, traced, trace);
        }
        trace.flush();
        if (result.outcome != Outcome::undecided || traced == max_rounds) return result;
    }
}

}  // namespace cards::war::detail
