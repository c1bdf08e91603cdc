// Prints each player's candies.
#pragma once

#include <cstddef>
#include <iostream>
#include <vector>

#include "cards/candy.hpp"
#include "cli/run.hpp"

namespace cards { namespace candy { namespace detail {

inline cli::ExitCode answer(const std::vector<Candies>& totals) {
    for (std::size_t player = 0; player < totals.size(); ++player) {
        if (player > 0) std::cout << ' ';
        std::cout << totals[player];
    }
    std::cout << '\n';
    return cli::exit_answered;
}

}}}  // namespace cards::candy::detail
