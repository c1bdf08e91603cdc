// Prints each player's candies.
#pragma once

#include <iostream>
#include <vector>

#include "cards/candy.hpp"
#include "cli/run.hpp"

namespace judge {

inline Exit answer(const std::vector<cards::candy::Candies>& totals) {
    for (const auto& total : totals) std::cout << total << (&total == &totals.back() ? '\n' : ' ');
    return Exit::answered;
}

}  // namespace judge
