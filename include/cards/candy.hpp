// The candy game, a card at a time. A, J and Q cost O(1), and K O(players). A, J and K may also
// make a search that was put off; those are O(players x follows kept) in a whole game.
// A large game takes about players^2 / 2 bytes, plus 2 to 4 for each follow kept. A repeated follow
// is never kept. Others that open no path may be, but a player keeps at most 15 of them in a row.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <vector>

#include "cards/detail/ledger.hpp"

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

// Players sit in a circle, numbered from 0, and draw in turn. A misuse throws std::out_of_range.
class Table {
public:
    explicit Table(int players, Rule rule = Rule::once)
        : players_(checked(players)), rule_(rule), ledger_(players, 2 * players) {
        if (rule != Rule::once && rule != Rule::contest) refuse("no such rule");
        if (rule != Rule::contest) {
            // To be paid directly is then just one more way to be reached.
            for (int player = 0; player < players; ++player) extend_payers_of(player, player);
        }
    }

    int players() const { return players_; }
    int drawer() const { return drawer_; }

    void play(Card card) {
        switch (card.face) {
            case Face::ace: play_ace(); break;
            case Face::jack: play_jack(); break;
            case Face::queen: play_queen(); break;
            case Face::king: play_king(card.followed); break;
            default: refuse("no such face");
        }
        drawer_ = right_of(drawer_);
    }

    // Each player's candies so far. Not const: it settles, so that asking every turn stays cheap.
    std::vector<Candies> totals() {
        std::vector<Candies> candies = ledger_.settle();
        for (Candies& total : candies) total += queens_;
        return candies;
    }

private:
    // An ace pays the drawer.
    void play_ace() {
        if (rule_ == Rule::contest) ledger_.give(drawer_);
        ledger_.draw(ace_of(drawer_));
    }

    // A jack pays the drawer's two neighbours.
    void play_jack() {
        if (rule_ == Rule::contest) {
            ledger_.give(left_of(drawer_));
            ledger_.give(right_of(drawer_));
        }
        ledger_.draw(jack_of(drawer_));
    }

    // A queen gives everyone one candy, which does not spread.
    void play_queen() { ++queens_; }

    // After a king, whenever the drawer is paid, the player whom they follow is paid too.
    void play_king(int followed) {
        if (followed < 0 || followed >= players_) refuse("no such player");
        if (ledger_.is_spare(drawer_, followed, ace_of(drawer_))) return;
        ledger_.follow(drawer_, followed);
        extend_payers_of(drawer_, followed);
    }

    // Three cards pay a player directly: their own ace, and each neighbour's jack. From now on
    // those that pay `paid` reach `reached`.
    void extend_payers_of(int paid, int reached) {
        ledger_.extend({ace_of(paid), jack_of(left_of(paid)), jack_of(right_of(paid))}, reached);
    }

    int left_of(int player) const { return player == 0 ? players_ - 1 : player - 1; }
    int right_of(int player) const { return player == players_ - 1 ? 0 : player + 1; }

    // Each player's ace is one payout in the ledger, and their jack is another.
    static detail::Payout ace_of(int player) { return 2 * static_cast<detail::Payout>(player); }
    static detail::Payout jack_of(int player) { return ace_of(player) + 1; }

    [[noreturn]] static void refuse(const char* misuse) { throw std::out_of_range(misuse); }

    static int checked(int players) {
        if (players < 1 || players > max_players) refuse("bad number of players");
        return players;
    }

    int players_;
    Rule rule_;
    detail::Ledger ledger_;
    int drawer_ = 0;
    Candies queens_ = 0;
};

}}  // namespace cards::candy
