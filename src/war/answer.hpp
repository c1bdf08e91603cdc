// Prints War's answer, or says why there is none.
#pragma once

#include <iostream>

#include "cards/war.hpp"
#include "cli/run.hpp"

namespace judge {

inline Exit answer(const cards::war::Result& result) {
    switch (result.outcome) {
        case cards::war::Outcome::player_1_wins: std::cout << "1 " << result.rounds << '\n'; break;
        case cards::war::Outcome::player_2_wins: std::cout << "2 " << result.rounds << '\n'; break;
        case cards::war::Outcome::pat: std::cout << "PAT\n"; break;
        case cards::war::Outcome::never_ends:
            std::cerr << "war: the game never ends: the same position returns every "
                      << result.period << " rounds\n";
            return Exit::never_ends;
        case cards::war::Outcome::undecided:
            std::cerr << "war: undecided after " << result.rounds
                      << " rounds; raise the limit with --max-rounds\n";
            return Exit::undecided;
    }
    return Exit::answered;
}

}  // namespace judge
