// --random: inputs in the judges' exact formats. Only std::mt19937_64's raw output is used,
// because std::shuffle and the distributions differ between standard libraries.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "cards/war_reader.hpp"
#include "war/text.hpp"

namespace cli {

struct PlayingCard {
    cards::war::Rank rank;
    char suit;
};

// As few whole decks as hold `count` cards.
inline std::vector<PlayingCard> shuffled_decks(std::mt19937_64& random, std::size_t count) {
    using cards::war::Rank;
    std::vector<PlayingCard> pile;
    while (pile.size() < count) {
        for (const char suit : std::string_view(cards::war::detail::suit_letters)) {
            for (int rank = static_cast<int>(Rank::two); rank <= static_cast<int>(Rank::ace);
                 ++rank) {
                pile.push_back({static_cast<Rank>(rank), suit});
            }
        }
    }
    for (std::size_t left = pile.size(); left > 1; --left) {
        std::swap(pile[left - 1], pile[random() % left]);
    }
    return pile;
}

// Whether the game ends when each player takes `hand` cards off the pile, player 1 first.
inline bool game_ends(const std::vector<PlayingCard>& pile, std::size_t hand) {
    using cards::war::Outcome;
    cards::war::Deal deal;
    for (std::size_t card = 0; card < 2 * hand; ++card) {
        (card < hand ? deal.player_1 : deal.player_2).push_back(pile[card].rank);
    }
    const Outcome outcome = cards::war::play(deal).outcome;
    return outcome != Outcome::never_ends && outcome != Outcome::undecided;
}

inline void print_random_deal(std::ostream& out, std::uint64_t seed, std::size_t hand) {
    std::mt19937_64 random(seed);
    std::vector<PlayingCard> pile;
    do {
        pile = shuffled_decks(random, 2 * hand);
    } while (!game_ends(pile, hand));
    for (std::size_t card = 0; card < 2 * hand; ++card) {
        if (card % hand == 0) out << hand << '\n';
        out << name_of(pile[card].rank) << pile[card].suit << '\n';
    }
}

struct GameSize {
    int players = 5, turns = 20;
};

inline void print_random_game(std::ostream& out, std::uint64_t seed, GameSize size) {
    std::mt19937_64 random(seed);
    out << size.players << '\n';
    for (int turn = 0; turn < size.turns; ++turn) {
        const char face = "AJQK"[random() % 4];
        out << (turn == 0 ? "" : " ") << face;
        if (face == 'K') out << ' ' << random() % size.players;
    }
    out << '\n';
}

}  // namespace cli
