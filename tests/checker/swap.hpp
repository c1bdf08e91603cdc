// A War sample with its hands swapped, because a mistake is often in one player's branch only.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "checker/cases.hpp"
#include "checker/text.hpp"

namespace checker {

// None if either game is large, or if the swapped one never ends.
inline std::optional<Case> with_hands_swapped(const Case& sample) try {
    if (sample.puzzle != Puzzle::war || is_large(sample)) return std::nullopt;
    Items items = items_of(sample.input);
    std::rotate(items.begin(), items.begin() + 1 + std::stoi(items.front()), items.end());
    const std::string input = joined(items, "\n") + '\n';

    // Player 1's cards go under first, so it is another game, and not just another winner.
    return solved({Puzzle::war, Origin::swapped_sample, sample.name, input, sample.row},
                  most_small_rounds);
} catch (const cards::InputError&) {
    return std::nullopt;
}

}  // namespace checker
