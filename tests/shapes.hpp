// Seeded candy games in which kings follow in different patterns.
#pragma once

#include <algorithm>
#include <array>
#include <ostream>
#include <random>
#include <vector>

#include "cards/candy.hpp"

using cards::candy::Face;

enum class Shape {
    random,     // Anyone.
    chain,      // The next player.
    forward,    // Anyone from the drawer up.
    two_sided,  // The lower half follow anyone in the upper half, who follow themselves.
    none,       // No kings.
    kings,      // Every king opens a path, and no A or J uses it. It takes no deck.
    ring        // After the first lap, no king opens a path. It takes no deck.
};

// All but the ring, which has a property test and a benchmark row of its own.
constexpr std::array<Shape, 6> shapes = {Shape::random,    Shape::chain, Shape::forward,
                                         Shape::two_sided, Shape::none,  Shape::kings};

using Deck = std::vector<Face>;  // Each turn draws any one of these.

struct Game {
    Shape shape;
    int players, turns;
    Deck deck = {Face::ace, Face::jack, Face::queen, Face::king};
};

// In lap r, every player below n-1-r follows n-1-r, and the rest draw queens. So kings thin
// out: they are half of the first n laps, and there are none after those.
inline void write_kings(std::ostream& out, const Game& game) {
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

// In the first lap, each follows the player before them. In lap r, all follow player n-r. The last
// lap is of aces, so until then no draw asks for a search.
inline void write_ring(std::ostream& out, const Game& game) {
    out << game.players << '\n';
    for (int turn = 0; turn < game.turns; ++turn) {
        const int lap = turn / game.players;
        if (turn >= game.turns - game.players) {
            out << "A ";
        } else if (lap == 0) {
            out << "K " << (turn + game.players - 1) % game.players << ' ';
        } else {
            out << "K " << game.players - 1 - (lap - 1) % game.players << ' ';
        }
    }
    out << '\n';
}

inline void write_game(std::ostream& out, const Game& game, std::mt19937_64& random) {
    if (game.shape == Shape::kings) return write_kings(out, game);
    if (game.shape == Shape::ring) return write_ring(out, game);
    Deck deck = game.deck;
    if (game.shape == Shape::none) {
        deck.erase(std::remove(deck.begin(), deck.end(), Face::king), deck.end());
    }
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
        const Face face = deck[random() % deck.size()];
        out << static_cast<char>(face) << ' ';
        if (face == Face::king) out << followed(turn % game.players) << ' ';
    }
    out << '\n';
}
