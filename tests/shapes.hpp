// Seeded candy games in which kings follow in different patterns.
#pragma once

#include <array>
#include <ostream>
#include <random>

enum class Shape {
    random,     // Anyone.
    chain,      // The next player.
    forward,    // Anyone from the drawer up.
    two_sided,  // The lower half follow anyone in the upper half, who follow themselves.
    none,       // No kings.
    kings       // Every king opens a path, and no A or J uses it: the ledger's worst case.
};
constexpr std::array<Shape, 6> shapes = {Shape::random,    Shape::chain, Shape::forward,
                                         Shape::two_sided, Shape::none,  Shape::kings};

struct Game {
    Shape shape;
    int players, turns;
};

// In lap r, every player below n-1-r follows n-1-r, and the rest draw queens. So kings thin
// out: they are half of the first n laps, and there are none after those.
inline void write_kings(std::ostream& out, Game game) {
    out << game.players << '\n';
    for (int turn = 0; turn < game.turns; ++turn) {
        const int followed = game.players - 1 - turn / game.players;
        if (turn % game.players < followed) {
            out << "K " << followed << ' ';
        } else {
            out << "Q ";
        }
    }
    out << '\n';
}

inline void write_game(std::ostream& out, Game game, std::mt19937_64& random) {
    if (game.shape == Shape::kings) return write_kings(out, game);
    const auto from = [&](int first) {
        return first + static_cast<int>(random() % (game.players - first));
    };
    const auto followed = [&](int drawer) {
        if (game.shape == Shape::random) return from(0);
        if (game.shape == Shape::chain) return (drawer + 1) % game.players;
        if (game.shape == Shape::forward) return from(drawer);
        return drawer < game.players / 2 ? from(game.players / 2) : drawer;
    };
    out << game.players << '\n';
    for (int turn = 0; turn < game.turns; ++turn) {
        const char card = "AJQK"[random() % (game.shape == Shape::none ? 3 : 4)];
        out << card << ' ';
        if (card == 'K') out << followed(turn % game.players) << ' ';
    }
    out << '\n';
}
