// A War sample with its hands swapped, because a mistake is often in one player's branch only.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <sstream>
#include <string>

#include "cards/war_reader.hpp"
#include "checker/cases.hpp"
#include "checker/text.hpp"

namespace checker {

// None if either game is large, or if the swapped one never ends.
inline std::optional<Case> with_hands_swapped(const Case& sample) {
    if (sample.puzzle != Puzzle::war || is_large(sample)) return std::nullopt;
    std::istringstream in(sample.input);
    const cards::war::Deal deal = cards::war::read_deal(in);

    // Player 1's cards go under first, so it is another game, and not just another winner.
    const Solved solved =
        solved_war(cards::war::play({deal.player_2, deal.player_1}, most_small_rounds));
    if (solved.answer.empty()) return std::nullopt;

    // From the text, since a deal has no suits.
    Items items = items_of(sample.input);
    const auto first_hand = static_cast<std::ptrdiff_t>(1 + deal.player_1.size());
    std::rotate(items.begin(), items.begin() + first_hand, items.end());

    Case swapped = sample;
    swapped.origin = Origin::swapped_sample;
    swapped.input = joined(items, "\n") + '\n';
    swapped.expected = solved.answer;
    swapped.our_other_answer.reset();
    swapped.length = solved.length;
    return swapped;
}

}  // namespace checker
