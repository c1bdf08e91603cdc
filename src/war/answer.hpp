// Prints War's answer, or says why there is none.
#pragma once

#include <iostream>

#include "cards/war.hpp"
#include "cli/run.hpp"

namespace cards { namespace war { namespace detail {

constexpr cli::ExitCode exit_never_ends = {3};
constexpr cli::ExitCode exit_undecided = {4};

// `advice` ends the message for an undecided game.
inline cli::ExitCode answer(const Result& result, const char* advice = "") {
    switch (result.outcome) {
        case Outcome::player_1_wins: std::cout << "1 " << result.rounds << '\n'; break;
        case Outcome::player_2_wins: std::cout << "2 " << result.rounds << '\n'; break;
        case Outcome::pat: std::cout << "PAT\n"; break;
        case Outcome::never_ends:
            std::cerr << "war: the game never ends: the same position returns every "
                      << result.period << " rounds\n";
            return exit_never_ends;
        case Outcome::undecided:
            std::cerr << "war: undecided after " << result.rounds << " rounds" << advice << '\n';
            return exit_undecided;
    }
    return cli::exit_answered;
}

}}}  // namespace cards::war::detail
