// War written the plain way, sharing no code with the core. It remembers every position, and can
// be told to make one slip.
#pragma once

#include <array>
#include <map>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace reference {

enum class WarSlip {
    none,
    ten_read_as_1,
    ace_is_low,
    winners_cards_go_first,
    player_2s_cards_go_first,
    pot_interleaved,
    each_tie_is_a_round,
    no_chained_ties,
    two_face_down,
    first_face_down_fights,
    player_1_goes_on_with_three,
    player_2_goes_on_with_three,
    player_1_pat_with_four,
    player_2_pat_with_four,
    player_1_loses_when_short,
    player_2_loses_when_short,
    only_first_tie_checks_for_pat,
    count
};

class War {
public:
    War(const std::string& text, WarSlip slip = WarSlip::none) : slip_(slip) {
        std::istringstream in(text);
        for (Cards& hand : hands_) {
            std::size_t count = 0;
            in >> count;
            for (std::string card; hand.size() < count && in >> card;) hand.push_back(rank(card));
        }
    }

    // The judge's answer, or "loop" and its length.
    std::string answer() {
        std::map<std::array<Cards, 2>, int> seen;
        while (!hands_[0].empty() && !hands_[1].empty()) {
            const auto [position, fresh] = seen.emplace(hands_, rounds_);
            if (!fresh) return "loop " + std::to_string(rounds_ - position->second);
            if (!play_round()) return "PAT";
        }
        if (hands_[0].empty() && hands_[1].empty()) return "PAT";
        return (hands_[0].empty() ? "2 " : "1 ") + std::to_string(rounds_);
    }

private:
    using Cards = std::vector<int>;

    int rank(const std::string& card) const {
        if (card[0] == '1' && slip_ == WarSlip::ten_read_as_1) return 1;
        if (card[0] == 'A') return slip_ == WarSlip::ace_is_low ? 1 : 14;
        return card[0] == 'K' ? 13 : card[0] == 'Q' ? 12 : card[0] == 'J' ? 11 : std::stoi(card);
    }

    void lay(int count) {
        for (const int player : {0, 1}) {
            for (int card = 0; card < count && !hands_[player].empty(); ++card) {
                laid_[player].push_back(hands_[player].front());
                hands_[player].erase(hands_[player].begin());
            }
        }
    }

    bool slips(int player, WarSlip for_1, WarSlip for_2) const {
        return slip_ == (player == 0 ? for_1 : for_2);
    }

    bool is_short(int player) const {
        const std::size_t left = hands_[player].size();
        if (slips(player, WarSlip::player_1_goes_on_with_three,
                  WarSlip::player_2_goes_on_with_three))
            return left < 3;
        if (slips(player, WarSlip::player_1_pat_with_four, WarSlip::player_2_pat_with_four))
            return left < 5;
        if (slip_ == WarSlip::only_first_tie_checks_for_pat && laid_[0].size() > 1) return left < 1;
        return left < 4;
    }

    // False for PAT.
    bool play_round() {
        ++rounds_;
        laid_ = {};
        lay(1);
        int lead = laid_[0].back() - laid_[1].back();
        while (lead == 0) {
            for (const int player : {0, 1}) {
                if (!is_short(player)) continue;
                hands_[player].clear();
                return slips(player, WarSlip::player_1_loses_when_short,
                             WarSlip::player_2_loses_when_short);
            }
            const std::size_t face_down = laid_[0].size();
            lay(slip_ == WarSlip::two_face_down ? 3 : 4);
            lead = laid_[0].back() - laid_[1].back();
            if (slip_ == WarSlip::first_face_down_fights)
                lead = laid_[0][face_down] - laid_[1][face_down];
            if (slip_ == WarSlip::each_tie_is_a_round) ++rounds_;
            if (slip_ == WarSlip::no_chained_ties) break;
        }
        take_pot(lead > 0 ? 0 : 1);
        return true;
    }

    void take_pot(int winner) {
        if (slip_ == WarSlip::player_2s_cards_go_first ||
            (slip_ == WarSlip::winners_cards_go_first && winner == 1)) {
            std::swap(laid_[0], laid_[1]);
        }
        const std::size_t each = laid_[0].size();
        Cards pot = laid_[0];
        pot.insert(pot.end(), laid_[1].begin(), laid_[1].end());
        for (std::size_t card = 0; card < pot.size(); ++card) {
            const bool interleave = slip_ == WarSlip::pot_interleaved;
            hands_[winner].push_back(pot[interleave ? card % 2 * each + card / 2 : card]);
        }
    }

    WarSlip slip_;
    std::array<Cards, 2> hands_, laid_;
    int rounds_ = 0;
};

}  // namespace reference
