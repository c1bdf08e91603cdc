// Candy's --random: a game in the judge's exact format. Only std::mt19937_64's raw output is used,
// because the distributions differ between standard libraries.
#pragma once

#include <array>
#include <cstdint>
#include <ostream>
#include <random>

#include "cards/candy.hpp"

namespace cards::candy::detail {

struct GameSize {
    int players = 5;
    int turns = 20;
};

inline void print_random_game(std::ostream& out, std::uint64_t seed, GameSize size) {
    const std::array<Face, 4> faces = {Face::ace, Face::jack, Face::queen, Face::king};
    std::mt19937_64 random(seed);
    out << size.players << '\n';
    for (int turn = 0; turn < size.turns; ++turn) {
        const Face face = faces[random() % faces.size()];
        if (turn > 0) out << ' ';
        out << static_cast<char>(face);
        if (face == Face::king) out << ' ' << random() % size.players;
    }
    out << '\n';
}

}  // namespace cards::candy::detail
