// Candy's --trace: one line a turn, with the draw and the totals so far.
#pragma once

#include "cards/candy.hpp"
#include "cli/trace.hpp"

namespace cards::candy::detail {

// For the turn just played. Turns count from 1.
inline void trace_turn(int turn, int drawer, Card card, Table& table, cli::Trace& trace) {
    trace << "turn " << turn << ": player " << drawer << " draws " << static_cast<char>(card.face);
    if (card.face == Face::king) trace << ' ' << card.followed;
    trace << " |";
    for (const Candies total : table.totals()) trace << ' ' << total;
    trace.end_line();
}

}  // namespace cards::candy::detail
