// The candy game, a card at a time. A, J and Q cost O(1), and a game's Ks O(players x follows)
// between them. Memory is players^2 / 4 bytes, plus 2 for each follow that opens a new path.
//
// Call one player's A, or their J, a "payout". Follows are never undone, so whom a payout reaches
// through them only grows, and it owes a player one candy for each draw since it first reached
// them. So a draw searches nothing: it adds 1 to the payout's count. A player is charged that
// count when first reached, and credited with it in totals(). The difference is what is owed.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <vector>

namespace cards { namespace candy {

constexpr int max_players = 10000;
using Candies = std::int64_t;

enum class Rule {
    once,    // Everyone paid directly or reached through follows gets exactly one candy.
    contest  // Direct payments are made in full, then everyone reached gets one more.
};

enum class Face : char { ace = 'A', jack = 'J', queen = 'Q', king = 'K' };
struct Card {
    Card(Face drawn = Face::ace, int player = -1) : face(drawn), followed(player) {}
    Face face;
    int followed;  // Only a king names a player.
};

class Table {
public:
    explicit Table(int players, Rule rule = Rule::once) : players_(players), rule_(rule) {
        if (players < 1 || players > max_players) throw std::out_of_range("bad number of players");
        totals_.resize(players);
        follows_.resize(players);
        batches_.resize((players + 31) / 32, {std::vector<Bits>(players), 0, {}});
    }
    int drawer() const { return drawer_; }

    void play(Card card) {
        const int left = (drawer_ == 0 ? players_ : drawer_) - 1;
        const int right = drawer_ == players_ - 1 ? 0 : drawer_ + 1;
        if (card.face == Face::ace) pay(ace_of(drawer_), {drawer_});
        if (card.face == Face::jack) pay(jack_of(drawer_), {left, right});
        if (card.face == Face::queen) ++queens_;
        if (card.face == Face::king) follow(card.followed, {left, right});
        drawer_ = right;
    }

    // Each player's candies so far. O(players) for each payout drawn since the last call.
    std::vector<Candies> totals() {
        for (Batch& batch : batches_) {
            if (batch.drawn == 0) continue;
            for (int p = 0; p < players_; ++p) totals_[p] += draws(batch, batch.reach[p]);
            for (Candies& count : batch.count) count = 0;
            batch.drawn = 0;
        }
        for (Candies& total : totals_) total += queens_;
        queens_ = 0;
        return totals_;
    }

private:
    using Bits = std::uint64_t;
    struct Batch {  // The 64 payouts of 32 players, a bit each, so that one search serves them all.
        std::vector<Bits> reach;  // For each player, the payouts that reach them through follows.
        Bits drawn;               // The payouts drawn since the last totals().
        Candies count[67];        // How often, at [bit % 67]: no two bits leave the same remainder.
    };
    Batch& batch_of(int player) { return batches_[player / 32]; }
    static Bits ace_of(int player) { return Bits{1} << (player % 32); }
    static Bits jack_of(int player) { return ace_of(player) << 32; }

    static Candies draws(const Batch& batch, Bits payouts) {
        Candies sum = 0;
        for (Bits b = payouts & batch.drawn; b != 0; b &= b - 1) sum += batch.count[(b & -b) % 67];
        return sum;
    }

    void pay(Bits payout, std::initializer_list<int> directly) {
        Batch& batch = batch_of(drawer_);
        ++batch.count[payout % 67];
        batch.drawn |= payout;
        int last = -1;  // At a table of one or two, both neighbours are the same player.
        for (const int p : directly) {
            if (rule_ == Rule::contest || (p != last && !(batch.reach[p] & payout))) ++totals_[p];
            last = p;
        }
    }

    // Whatever pays the drawer, through follows or directly, now reaches `followed` too.
    void follow(int followed, std::initializer_list<int> neighbours) {
        if (followed < 0 || followed >= players_) throw std::out_of_range("no such player");
        if (batch_of(drawer_).reach[followed] & ace_of(drawer_)) return;  // It did already.
        follows_[drawer_].push_back(static_cast<std::uint16_t>(followed));
        for (Batch& batch : batches_) spread(batch, batch.reach[drawer_], followed);
        spread(batch_of(drawer_), ace_of(drawer_), followed);
        for (const int p : neighbours) spread(batch_of(p), jack_of(p), followed);
    }

    void spread(Batch& batch, Bits payouts, int first) {
        queue_.assign(1, static_cast<std::uint16_t>(first));
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            const int p = queue_[next];
            const Bits fresh = payouts & ~batch.reach[p];
            if (fresh == 0) continue;  // Then all whom they follow were reached before, too.
            batch.reach[p] |= fresh;
            totals_[p] -= draws(batch, fresh);
            queue_.insert(queue_.end(), follows_[p].begin(), follows_[p].end());
        }
    }

    int players_, drawer_ = 0;
    Rule rule_;
    Candies queens_ = 0;
    std::vector<Candies> totals_;
    std::vector<std::vector<std::uint16_t>> follows_;  // Whom each player follows.
    std::vector<Batch> batches_;
    std::vector<std::uint16_t> queue_;
};

}}  // namespace cards::candy
