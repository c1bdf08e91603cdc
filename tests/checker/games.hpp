// The random games. Most are small, because a small failure is easy to read. The last ones reach
// the judge's limit.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>

#include "candy/random.hpp"
#include "checker/cases.hpp"
#include "war/random.hpp"

namespace checker {

// A longer game would be a false alarm for a slow language.
constexpr std::int64_t most_rounds = 200000;

struct GameNumber {
    int number;  // From 1. Also the game's seed.
    int out_of;
};

// From 1 in the first game to `most` in the last: slowly up to `usual`, then fast.
inline int size_of(GameNumber game, int usual, int most) {
    const double progress = (game.number - 1.0) / std::max(game.out_of - 1, 1);
    const double growth = (usual - 1) * progress + (most - usual) * std::pow(progress, 24);
    return 1 + static_cast<int>(std::lround(growth));
}

// Few ranks make ties, and uneven hands make one player run short first.
inline cards::war::detail::DealSize deal_size(GameNumber game) {
    const std::array<int, 5> ranks = {13, 3, 2, 13, 5};
    const std::size_t cards = size_of(game, 40, 999);
    const std::size_t fewer = 1 + game.number * std::uint64_t{7919} % cards;  // Any prime scatters.
    cards::war::detail::DealSize size = {cards, cards, ranks[game.number % ranks.size()]};
    if (game.number == game.out_of) return size;
    if (game.number % 3 == 0) size.player_2 = fewer;
    if (game.number % 3 == 1) size.player_1 = fewer;
    return size;
}

// The contest's limits are unknown. 500 players keep a recursive search within Python's stack.
inline cards::candy::detail::GameSize game_size(GameNumber game) {
    const int players = size_of(game, 24, 500);
    const int laps = 1 + game.number % 7;
    return {players, std::min((players + 1) * laps, 2000)};
}

inline Case random_game(Puzzle puzzle, GameNumber number) {
    std::ostringstream input;
    if (puzzle == Puzzle::war) {
        print_random_deal(input, number.number, deal_size(number), most_rounds);
    } else {
        print_random_game(input, number.number, game_size(number));
    }
    const std::string name =
        joined({"random game", std::to_string(number.number), "of", std::to_string(number.out_of)});
    return solved({puzzle, Origin::random_game, name, input.str()});
}

}  // namespace checker
