// What the ledger keeps, which no answer shows.
#include "cards/detail/ledger.hpp"

#include "catch.hpp"

TEST_CASE("ledger: a player keeps at most 15 spare follows in a row") {
    constexpr int players = 300;
    constexpr int first_in_ring = 100;
    constexpr int follower = 0;
    constexpr cards::candy::detail::Payout ace = 0;
    cards::candy::detail::Ledger ledger(players, 1);
    ledger.extend({ace}, follower);
    for (int player = first_in_ring; player < players; ++player) {
        ledger.follow(player, player == first_in_ring ? players - 1 : player - 1);
    }

    // Follows each of these players unless that is spare. Returns how many follows are kept.
    const auto follow_each = [&](int first, int last) {
        int kept = 0;
        for (int followed = first; followed <= last; ++followed) {
            if (ledger.is_spare(follower, followed, ace)) continue;
            ledger.follow(follower, followed);
            ++kept;
        }
        return kept;
    };

    // Each player outside the ring is a new path, and so is the first inside it.
    const int outside = GENERATE(range(0, 50));
    CAPTURE(outside);
    CHECK(follow_each(1, outside) == outside);
    CHECK(follow_each(first_in_ring, first_in_ring) == 1);
    CHECK(follow_each(first_in_ring + 1, players - 1) <= 15);
}
