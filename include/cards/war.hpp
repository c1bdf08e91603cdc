// War: plays a deal to its end, or proves that it has none.
// A round costs O(cards laid) time plus the loop check, usually O(1). Memory is O(cards).
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <stdexcept>

namespace cards { namespace war {

// clang-format off
enum class Rank : std::uint8_t {
    two = 2, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace
};
// clang-format on

using Hand = std::deque<Rank>;  // Top card first. Suits never matter, so they are not kept.

struct Deal {
    Hand player_1, player_2;
};

enum class Outcome { player_1_wins, player_2_wins, pat, never_ends, undecided };

struct Result {
    Outcome outcome;
    std::int64_t rounds;  // Played before the outcome was known.
    std::int64_t period;  // Rounds between returns of a position, if the game never ends; or 0.
};

constexpr std::int64_t default_max_rounds = 500000000;

namespace detail {

constexpr std::size_t cards_per_tie = 4;  // Three face down, then one face up.

struct Round {
    Outcome outcome;   // Who wins the pot, or PAT.
    std::size_t laid;  // By each player.
};

inline void move_under(Hand& winner, Hand& from, std::size_t count) {
    for (; count > 0; --count) {
        winner.push_back(from.front());
        from.pop_front();
    }
}

// Needs a card in each hand. The pot stays on top of the hands until it is won, so it needs no
// container of its own, and PAT leaves the hands as they were.
inline Round play_round(Deal& deal) {
    Hand &one = deal.player_1, &two = deal.player_2;
    Rank face_up_1 = one.front(), face_up_2 = two.front();
    std::size_t laid = 1;
    while (face_up_1 == face_up_2) {
        if (std::min(one.size(), two.size()) < laid + cards_per_tie) return {Outcome::pat, laid};
        laid += cards_per_tie;
        face_up_1 = one[laid - 1];
        face_up_2 = two[laid - 1];
    }
    Hand& winner = face_up_1 > face_up_2 ? one : two;
    move_under(winner, one, laid);
    move_under(winner, two, laid);
    return {&winner == &one ? Outcome::player_1_wins : Outcome::player_2_wins, laid};
}

// Compares two positions of one game, from the `place` where the last two differed: long hands
// can agree almost everywhere, round after round, but then they keep differing about there.
inline bool same_position(const Deal& a, const Deal& b, std::size_t& place) {
    const std::size_t split = a.player_1.size();
    if (split != b.player_1.size()) return false;
    const auto card = [&](const Deal& deal) {
        return place < split ? deal.player_1[place] : deal.player_2[place - split];
    };
    const std::size_t all = split + a.player_2.size(), start = place;
    while (card(a) == card(b)) {
        place = (place == 0 ? all : place) - 1;
        if (place == start) return true;
    }
    return false;
}

}  // namespace detail

// The loop check is Brent's: save the position after rounds 0, 1, 3, 7, 15... Once a saved
// position lies on the loop, and the wait for the next save is as long as the loop, it comes back.
inline Result play(Deal deal, std::int64_t max_rounds = default_max_rounds) {
    if (max_rounds < 0) throw std::out_of_range("the round limit is negative");
    if (deal.player_1.empty() && deal.player_2.empty()) return {Outcome::pat, 0, 0};
    Deal saved = deal;
    std::int64_t rounds = 0, saved_at = 0;
    for (std::size_t place = 0; !deal.player_1.empty() && !deal.player_2.empty();) {
        if (rounds == max_rounds) return {Outcome::undecided, rounds, 0};
        ++rounds;
        if (detail::play_round(deal).outcome == Outcome::pat) return {Outcome::pat, rounds, 0};
        if (detail::same_position(deal, saved, place)) {
            return {Outcome::never_ends, rounds, rounds - saved_at};
        }
        if (rounds > 2 * saved_at) {
            saved = deal;
            saved_at = rounds;
        }
    }
    return {deal.player_2.empty() ? Outcome::player_1_wins : Outcome::player_2_wins, rounds, 0};
}

}}  // namespace cards::war
