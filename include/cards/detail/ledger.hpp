// Counts candies that spread along follows, without a search at each draw.
//
// A "payout" is a numbered payment that can be drawn again and again. Follows are never undone, so
// whom a payout reaches only grows, and it owes a player one candy for each draw since it reached
// them. If it reaches them after 3 draws, and has 10 draws in the end, that is 10 - 3. So reach()
// takes away the draws so far, and settle() adds them all.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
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
        for (BatchNumber number = 0; number * batch_size < payouts; ++number) {
            batches_.emplace_back(number, players);
        }
    }

    bool reaches(Payout payout, int player) const {
        return (batches_[payout / batch_size].reaching[player] & bit_of(payout)) != 0;
    }

    // One candy for this player alone.
    void give(int player) { ++candies_[player]; }

    // One candy for everyone whom the payout reaches. O(1).
    void draw(Payout payout) {
        Batch& batch = batches_[payout / batch_size];
        ++batch.draws[payout % batch_size];
        batch.drawn |= bit_of(payout);
    }

    // From now on the payouts reach the player, and all whom they follow.
    void extend(std::initializer_list<Payout> payouts, int player) {
        for (const Payout payout : payouts) {
            Payouts together = 0;  // Those of one batch go in one search.
            for (const Payout other : payouts) {
                if (other / batch_size == payout / batch_size) together |= bit_of(other);
            }
            spread(batches_[payout / batch_size], together, player);
        }
    }

    // From now on whatever reaches the follower reaches `followed` too.
    void follow(int follower, int followed) {
        follows_[follower].push_back(static_cast<Player>(followed));
        // The list cannot grow meanwhile, because each of these reaches the follower already.
        for (const BatchNumber number : batches_reaching_[follower]) {
            Batch& batch = batches_[number];
            spread(batch, batch.reaching[follower], followed);
        }
    }

    // Pays out the draws made since the last call, at O(players) a payout, and gives the totals.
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
    static constexpr int batch_size = 64;
    using Payouts = std::uint64_t;  // A set of payouts from one batch, a bit each.

    // Small, because the lists of them can have millions of entries.
    using Player = std::uint16_t;
    using BatchNumber = std::uint16_t;

    // Payouts come in batches, so that one search of the follows serves many.
    struct Batch {
        Batch(BatchNumber place, int players) : number(place), reaching(players) {}
        BatchNumber number;
        std::vector<Payouts> reaching;                 // For each player, those that reach them.
        std::array<std::int64_t, batch_size> draws{};  // Of each payout, since settle().
        Payouts drawn = 0;                             // Those with any draws.
    };

    static Payouts bit_of(Payout payout) { return Payouts{1} << (payout % batch_size); }

    static std::int64_t draws_of(const Batch& batch, Payouts payouts) {
        std::int64_t sum = 0;
        Payouts rest = payouts & batch.drawn;
        while (rest != 0) {
            sum += batch.draws[lowest_bit(rest)];
            rest &= rest - 1;  // Clears the lowest 1.
        }
        return sum;
    }

    // The payouts now reach `first`, and all whom they follow: a breadth-first search.
    void spread(Batch& batch, Payouts payouts, int first) {
        if (!reach(batch, payouts, first)) return;
        queue_.clear();
        queue_.push_back(first);
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            const std::vector<Player>& follows = follows_[queue_[next]];
            if (is_nobody_new(batch, payouts, follows)) continue;
            for (const int followed : follows) {
                if (reach(batch, payouts, followed)) queue_.push_back(followed);
            }
        }
    }

    // After many kings, the lists of follows are long and most hold nobody new. This only looks,
    // so it finds that out much faster than a loop over reach(), which may also write.
    static bool is_nobody_new(const Batch& batch, Payouts payouts,
                              const std::vector<Player>& players) {
        return std::all_of(players.begin(), players.end(),
                           [&](int player) { return new_to(batch, payouts, player) == 0; });
    }

    // Those of the payouts that do not reach the player yet.
    static Payouts new_to(const Batch& batch, Payouts payouts, int player) {
        return payouts & ~batch.reaching[player];
    }

    // False if they all reached the player before, and so everyone whom the player follows too.
    CARDS_INLINE bool reach(Batch& batch, Payouts payouts, int player) {
        const Payouts fresh = new_to(batch, payouts, player);
        if (fresh == 0) return false;
        if (batch.reaching[player] == 0) batches_reaching_[player].push_back(batch.number);
        batch.reaching[player] |= fresh;
        candies_[player] -= draws_of(batch, fresh);
        return true;
    }

    std::vector<std::int64_t> candies_;         // True only after settle().
    std::vector<std::vector<Player>> follows_;  // Whom each player follows.
    std::vector<Batch> batches_;
    std::vector<std::vector<BatchNumber>> batches_reaching_;  // Those that reach each player.
    std::vector<int> queue_;  // A member, so that spread() seldom allocates.
};

}}}  // namespace cards::candy::detail
