// Counts candies that spread along follows, and puts off each search until a card needs it.
//
// A "payout" is a numbered payment that can be drawn again and again. Follows are never undone, so
// whom a payout reaches only grows, and it owes a player one candy for each draw since it reached
// them. If it reaches them after 3 draws, and has 10 draws in the end, that is 10 - 3. So reach()
// takes away the draws so far, and settle() adds them all.
//
// So a payout need only know whom it reaches when it is drawn. A new follow reaches just the player
// who is followed. If they follow anyone, they are left "waiting" to pass the payouts on, and those
// payouts are "behind" until catch_up() searches on from the waiting players. A draw catches up
// only its own batch of payouts, and the others stay behind.
//
// A follow that opens no path is "spare". While payouts are behind it can look new, and once kept
// it slows every later search. So kings search too: now and then, is_spare() checks a follow by
// catching up first.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <queue>
#include <vector>

#include "cards/detail/inline.hpp"

namespace cards { namespace candy { namespace detail {

// The place of the lowest 1, which must exist. C++20 calls this std::countr_zero.
inline int lowest_bit(std::uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    int place = 0;
    while (((bits >> place) & 1) == 0) ++place;
    return place;
#endif
}

using Payout = std::size_t;  // Numbered from 0.

class Ledger {
public:
    Ledger(int players, int payouts)
        : candies_(players), follows_(players), batches_reaching_(players) {
        batches_.reserve(payouts / batch_size + 1);  // To grow would copy every batch.
        for (BatchNumber number = 0; number * batch_size < payouts; ++number) {
            batches_.emplace_back(number, players);
        }
    }

    // Whether a follow would open no path, because the follower's own payout reaches `followed`.
    // Unless a check is due, it may say no wrongly while that payout is behind, but never yes.
    bool is_spare(int follower, int followed, Payout payout) {
        Batch& batch = batches_[payout / batch_size];
        const bool is_check_due = (follows_[follower].size() + 1) % follows_per_check == 0;
        if (is_check_due && (batch.behind & bit_of(payout)) != 0) catch_up(batch);
        return (batch.reaching[followed] & bit_of(payout)) != 0;
    }

    // One candy for this player alone.
    void give(int player) { ++candies_[player]; }

    // One candy for everyone whom the payout reaches. O(1), unless it is behind.
    CARDS_INLINE void draw(Payout payout) {
        Batch& batch = batches_[payout / batch_size];
        if ((batch.behind & bit_of(payout)) != 0) catch_up(batch);
        ++batch.draws[payout % batch_size];
        batch.drawn |= bit_of(payout);
        batch.last_sum = Sum{};  // It may be out of date.
    }

    // From now on the payouts reach the player, and all whom they follow.
    void extend(std::initializer_list<Payout> payouts, int player) {
        for (const Payout payout : payouts) {
            reach(batches_[payout / batch_size], bit_of(payout), player);
        }
    }

    // From now on whatever reaches the follower reaches `followed` too.
    void follow(int follower, int followed) {
        follows_[follower].push_back(static_cast<Player>(followed));
        // The list cannot grow meanwhile, because each of these reaches the follower already.
        for (const BatchNumber number : batches_reaching_[follower]) {
            Batch& batch = batches_[number];
            reach(batch, batch.reaching[follower], followed);
        }
    }

    // Pays out the draws made since the last call, at O(players) a payout, and gives the totals.
    // It needs no search, because no payout has been drawn since it fell behind. It can leave
    // `last_sum` stale: until the next draw resets that, only the empty sum is asked for.
    const std::vector<std::int64_t>& settle() {
        for (Batch& batch : batches_) {
            if (batch.drawn == 0) continue;
            for (std::size_t player = 0; player < candies_.size(); ++player) {
                const Payouts payouts = batch.reaching[player];
                if (payouts != 0) candies_[player] += draws_of(batch, payouts);
            }
            batch.draws.fill(0);
            batch.drawn = 0;
        }
        return candies_;
    }

private:
    // One in this many of a player's follows is kept only if a search shows that it opens a path.
    // Higher leaves more spare follows for every search to read; lower searches more for nothing.
    static constexpr std::size_t follows_per_check = 16;

    static constexpr int batch_size = 64;
    using Payouts = std::uint64_t;  // A set of payouts from one batch, a bit each.

    // Small, because the lists of them can have millions of entries.
    using Player = std::uint16_t;
    using BatchNumber = std::uint16_t;

    struct Sum {
        Payouts payouts;
        std::int64_t draws;
    };

    // Payouts come in batches, so that one search of the follows serves many.
    struct Batch {
        Batch(BatchNumber place, int players)
            : number(place), reaching(players), is_waiting(players) {}
        BatchNumber number;
        std::vector<Payouts> reaching;  // For each player, those that reach them.

        Payouts behind = 0;            // Those that a waiting player has yet to pass on.
        std::queue<Player> waiting;    // Where the search goes on from.
        std::vector<bool> is_waiting;  // For each player, so that none is in the queue twice.

        Payouts drawn = 0;                             // Those with any draws.
        Sum last_sum{};                                // What draws_of() last worked out.
        std::array<std::int64_t, batch_size> draws{};  // Of each payout, since settle().
    };

    static Payouts bit_of(Payout payout) { return Payouts{1} << (payout % batch_size); }

    // Payouts travel together, so the same sum is often wanted many times in a row.
    static std::int64_t draws_of(Batch& batch, Payouts payouts) {
        Payouts rest = payouts & batch.drawn;
        if (rest == batch.last_sum.payouts) return batch.last_sum.draws;
        Sum sum = {rest, 0};
        while (rest != 0) {
            sum.draws += batch.draws[lowest_bit(rest)];
            rest &= rest - 1;  // Clears the lowest 1.
        }
        batch.last_sum = sum;
        return sum.draws;
    }

    // The payouts now reach the player, who waits to pass on any new one if they follow anyone.
    CARDS_INLINE void reach(Batch& batch, Payouts payouts, int player) {
        const Payouts fresh = payouts & ~batch.reaching[player];
        if (fresh == 0) return;
        if (batch.reaching[player] == 0) batches_reaching_[player].push_back(batch.number);
        batch.reaching[player] |= fresh;
        candies_[player] -= draws_of(batch, fresh);

        if (follows_[player].empty()) return;  // If they follow later, follow() passes it on.
        batch.behind |= fresh;
        if (batch.is_waiting[player]) return;
        batch.is_waiting[player] = true;
        batch.waiting.push(static_cast<Player>(player));
    }

    // A breadth-first search: each waiting player passes on all that reaches them.
    void catch_up(Batch& batch) {
        const Payouts* const reaching = batch.reaching.data();
        while (!batch.waiting.empty()) {
            const int player = batch.waiting.front();
            batch.waiting.pop();
            batch.is_waiting[player] = false;
            const Payouts payouts = reaching[player];
            for (const int followed : follows_[player]) {
                if ((payouts & ~reaching[followed]) == 0) continue;  // Common, so worth a shortcut.
                reach(batch, payouts, followed);
            }
        }
        batch.behind = 0;
    }

    std::vector<std::int64_t> candies_;         // True only after settle().
    std::vector<std::vector<Player>> follows_;  // Whom each player follows.
    std::vector<Batch> batches_;
    std::vector<std::vector<BatchNumber>> batches_reaching_;  // Those that reach each player.
};

}}}  // namespace cards::candy::detail
