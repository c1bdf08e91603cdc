// The candy game written to be checked by eye, sharing no code with the core. It searches the
// follows on every turn.
#pragma once

#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace reference {

enum class Rule { once, contest };

class Candy {
public:
    Candy(const std::string& text, Rule rule) : in_(text), rule_(rule) {
        in_ >> players_;
        totals_.resize(players_);
        follows_.resize(players_);
    }

    const std::vector<int>& totals() const { return totals_; }

    // False when the cards have run out.
    bool play_turn() {
        std::string card;
        if (!(in_ >> card)) return false;
        if (card == "A") {
            pay({drawer_});
        } else if (card == "J") {
            pay({(drawer_ + players_ - 1) % players_, (drawer_ + 1) % players_});
        } else if (card == "Q") {
            for (int& total : totals_) ++total;
        } else {
            in_ >> follows_[drawer_].emplace_back();
        }
        drawer_ = (drawer_ + 1) % players_;
        return true;
    }

private:
    using Players = std::vector<int>;

    // Everyone who is one or more follows away from any of these players.
    std::set<int> reached_from(Players followers) const {
        std::set<int> reached;
        while (!followers.empty()) {
            const int follower = followers.back();
            followers.pop_back();
            for (const int followed : follows_[follower]) {
                if (reached.insert(followed).second) followers.push_back(followed);
            }
        }
        return reached;
    }

    void pay(const Players& directly) {
        std::set<int> get_one = reached_from(directly);
        for (const int player : directly) {
            if (rule_ == Rule::once) get_one.insert(player);
            if (rule_ == Rule::contest) ++totals_[player];
        }
        for (const int player : get_one) ++totals_[player];
    }

    std::istringstream in_;
    Rule rule_;
    int players_ = 0;
    int drawer_ = 0;
    std::vector<int> totals_;
    std::vector<Players> follows_;
};

}  // namespace reference
