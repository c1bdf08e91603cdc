// The candy game written the plain way, sharing no code with the core. It searches the follows on
// every turn, and can be told to make one slip.
#pragma once

#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace reference {

enum class CandyRule { once, contest };

enum class CandySlip {
    none,
    two_digits_read_as_one,
    king_takes_two_turns,
    no_wrap_before_first_player,
    no_wrap_after_last_player,
    jack_spreads_from_left_only,
    jack_spreads_from_right_only,
    queen_spreads,
    follows_reversed,
    follows_mutual,
    follows_spread_one_step,
    second_follow_replaces_first,
    second_follow_ignored,
    self_follow_ignored,
    paid_once_per_follow,
    follows_copied_when_made,
    count
};

class Candy {
public:
    Candy(const std::string& text, CandyRule rule, CandySlip slip = CandySlip::none)
        : in_(text), rule_(rule), slip_(slip) {
        in_ >> players_;
        totals_.resize(players_);
        follows_.resize(players_);
    }

    const std::vector<int>& totals() const { return totals_; }

    // False when the cards have run out.
    bool play_turn() {
        std::string card;
        if (!(in_ >> card)) return false;
        const int drawer = turns_++ % players_;
        if (card == "A") pay({drawer}, {drawer});
        if (card == "J") play_jack(drawer);
        if (card == "Q") play_queen();
        if (card == "K") play_king(drawer);
        return true;
    }

private:
    using Players = std::vector<int>;

    void play_jack(int drawer) {
        const int left = (drawer + players_ - 1) % players_, right = (drawer + 1) % players_;
        if (slip_ == CandySlip::no_wrap_before_first_player && left > drawer)
            return pay({right}, {right});
        if (slip_ == CandySlip::no_wrap_after_last_player && right < drawer)
            return pay({left}, {left});
        if (slip_ == CandySlip::jack_spreads_from_left_only) return pay({left, right}, {left});
        if (slip_ == CandySlip::jack_spreads_from_right_only) return pay({left, right}, {right});
        pay({left, right}, {left, right});
    }

    void play_queen() {
        for (int player = 0; player < players_; ++player) {
            pay({player}, slip_ == CandySlip::queen_spreads ? Players{player} : Players{});
        }
    }

    void play_king(int drawer) {
        std::string digits;
        in_ >> digits;
        int followed =
            std::stoi(slip_ == CandySlip::two_digits_read_as_one ? digits.substr(0, 1) : digits);
        if (slip_ == CandySlip::king_takes_two_turns) ++turns_;
        if (slip_ == CandySlip::follows_reversed) std::swap(drawer, followed);
        if (slip_ == CandySlip::follows_mutual) follows_[followed].push_back(drawer);
        if (slip_ == CandySlip::second_follow_replaces_first) follows_[drawer].clear();
        if (slip_ == CandySlip::second_follow_ignored && !follows_[drawer].empty()) return;
        if (slip_ == CandySlip::self_follow_ignored && followed == drawer) return;
        if (slip_ == CandySlip::follows_copied_when_made) {
            for (const int next : Players(follows_[followed])) follows_[drawer].push_back(next);
        }
        follows_[drawer].push_back(followed);
    }

    void pay(const Players& directly, Players spreading) {
        const bool one_step = slip_ == CandySlip::follows_spread_one_step ||
                              slip_ == CandySlip::follows_copied_when_made;
        std::set<int> reached;
        while (!spreading.empty()) {
            const int follower = spreading.back();
            spreading.pop_back();
            for (const int followed : follows_[follower]) {
                const bool fresh = reached.insert(followed).second;
                if (fresh && !one_step) spreading.push_back(followed);
                if (!fresh && slip_ == CandySlip::paid_once_per_follow) ++totals_[followed];
            }
        }
        for (const int player : directly) {
            if (rule_ == CandyRule::once) reached.insert(player);
            if (rule_ == CandyRule::contest) ++totals_[player];
        }
        for (const int player : reached) ++totals_[player];
    }

    std::istringstream in_;
    CandyRule rule_;
    CandySlip slip_;
    int players_ = 0, turns_ = 0;
    std::vector<int> totals_;
    std::vector<Players> follows_;
};

}  // namespace reference
