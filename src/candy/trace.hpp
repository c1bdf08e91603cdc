// Candy's --trace: one line a turn, with the draw and the totals so far.
#pragma once

#include <ostream>

#include "cards/candy_reader.hpp"
#include "cli/trace.hpp"

namespace cli {

// Plays the rest of the reader's cards at the table.
inline void trace_candy(std::ostream& out, cards::candy::Reader& reader,
                        cards::candy::Table& table) {
    Trace trace(out);
    int turn = 0;
    for (cards::candy::Card card; reader.next(card); trace.end_line()) {
        trace << "turn " << ++turn << ": player " << table.drawer() << " draws "
              << static_cast<char>(card.face);
        if (card.face == cards::candy::Face::king) trace << ' ' << card.followed;
        table.play(card);
        trace << " |";
        for (const cards::candy::Candies total : table.totals()) trace << ' ' << total;
    }
}

}  // namespace cli
