// War's --random: a deal that ends, in the judge's exact format. Only std::mt19937_64's raw output
// is used, because std::shuffle and the distributions differ between standard libraries.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <random>
#include <utility>
#include <vector>

#include "cards/war.hpp"

namespace cards::war::detail {

constexpr int all_ranks = 13;

struct DealSize {
    std::size_t player_1 = 26;
    std::size_t player_2 = 26;
    int ranks = all_ranks;  // The decks have only this many, from the ace down.
};

struct PlayingCard {
    Rank rank;
    char suit;
};
using Pile = std::vector<PlayingCard>;

// As few whole decks as hold both hands.
inline Pile shuffled_decks(DealSize size, std::mt19937_64& random) {
    const int ace = static_cast<int>(Rank::ace);
    Pile pile;
    while (pile.size() < size.player_1 + size.player_2) {
        for (const char suit : {'D', 'H', 'C', 'S'}) {
            for (int rank = ace - size.ranks + 1; rank <= ace; ++rank) {
                pile.push_back({static_cast<Rank>(rank), suit});
            }
        }
    }
    for (std::size_t left = pile.size(); left > 1; --left) {
        std::swap(pile[left - 1], pile[random() % left]);
    }
    return pile;
}

inline Pile take_cards(const Pile& pile, std::size_t first, std::size_t count) {
    return {pile.data() + first, pile.data() + first + count};
}

inline Hand ranks_of(const Pile& cards) {
    Hand hand;
    for (const PlayingCard card : cards) hand.push_back(card.rank);
    return hand;
}

inline void print_hand(std::ostream& out, const Pile& cards) {
    out << cards.size() << '\n';
    for (const PlayingCard card : cards) out << name_of(card.rank) << card.suit << '\n';
}

inline void print_random_deal(std::ostream& out, std::uint64_t seed, DealSize size,
                              std::int64_t max_rounds = default_max_rounds) {
    std::mt19937_64 random(seed);
    while (true) {
        const Pile pile = shuffled_decks(size, random);
        const Pile cards_1 = take_cards(pile, 0, size.player_1);
        const Pile cards_2 = take_cards(pile, size.player_1, size.player_2);
        const Outcome outcome = play({ranks_of(cards_1), ranks_of(cards_2)}, max_rounds).outcome;
        if (outcome != Outcome::never_ends && outcome != Outcome::undecided) {
            print_hand(out, cards_1);
            print_hand(out, cards_2);
            return;
        }
    }
}

}  // namespace cards::war::detail
