// Notices when a position comes back, which proves that the game never ends. This is Brent's
// method: keep one position, and replace it after rounds 1, 3, 7, 15... Sooner or later the kept
// one lies on the loop, and is kept long enough to come round. Usually O(1) a round.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "cards/war_round.hpp"

namespace cards { namespace war { namespace detail {

class LoopDetector {
public:
    explicit LoopDetector(const Deal& deal) { save(deal, 0); }

    // Ask after every round. `held_by_1` is the size of player 1's hand.
    bool has_returned(const Deal& deal, std::size_t held_by_1, std::int64_t round) {
        if (held_by_1 == saved_held_by_1_ && has_saved_cards(deal)) return true;
        if (round > 2 * saved_round_) save(deal, round);
        return false;
    }

    std::int64_t saved_round() const { return saved_round_; }

private:
    void save(const Deal& deal, std::int64_t round) {
        saved_.assign(deal.player_1.begin(), deal.player_1.end());
        saved_.insert(saved_.end(), deal.player_2.begin(), deal.player_2.end());
        saved_held_by_1_ = deal.player_1.size();
        saved_round_ = round;
    }

    // Places count down player 1's hand, then down player 2's.
    Rank card_at(const Deal& deal, std::size_t place) const {
        if (place < saved_held_by_1_) return deal.player_1[place];
        return deal.player_2[place - saved_held_by_1_];
    }

    // Long hands can match almost everywhere, round after round, but then they keep differing at
    // about one place. So the search starts where the last one stopped, and goes up from there.
    bool has_saved_cards(const Deal& deal) {
        const std::size_t start = place_;
        while (card_at(deal, place_) == saved_[place_]) {
            place_ = place_ == 0 ? saved_.size() - 1 : place_ - 1;
            if (place_ == start) return true;
        }
        return false;
    }

    std::vector<Rank> saved_;  // Player 1's hand, then player 2's.
    std::size_t saved_held_by_1_ = 0;
    std::int64_t saved_round_ = 0;
    std::size_t place_ = 0;  // Where the last search stopped.
};

}}}  // namespace cards::war::detail
