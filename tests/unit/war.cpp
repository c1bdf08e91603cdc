// War's rules, one at a time.
#include "cards/war.hpp"

#include <stdexcept>

#include "catch.hpp"
#include "solve.hpp"

using cards::war::Deal;
using cards::war::Outcome;
using cards::war::play;
using cards::war::Rank;

namespace {

bool one_round_gives(const std::string& before, const std::string& after) {
    Deal deal = deal_of(before);
    cards::war::detail::play_round(deal);
    return deal.player_1 == deal_of(after).player_1 && deal.player_2 == deal_of(after).player_2;
}

}  // namespace

TEST_CASE("war: each rank beats every rank below it") {
    const std::vector<std::string> cards = {"2S", "3S",  "4S", "5S", "6S", "7S", "8S",
                                            "9S", "10S", "JS", "QS", "KS", "AS"};
    for (std::size_t high = 0; high < cards.size(); ++high) {
        for (std::size_t low = 0; low < high; ++low) {
            CHECK(war("1 " + cards[high] + " 1 " + cards[low]) == "1 1");
            CHECK(war("1 " + cards[low] + " 1 " + cards[high]) == "2 1");
        }
    }
}

TEST_CASE("war: player 1's cards go under first whoever wins") {
    CHECK(one_round_gives("2 AS 2S 2 KS 3S", "3 2S AS KS 1 3S"));
    CHECK(one_round_gives("2 KS 2S 2 AS 3S", "1 2S 3 3S KS AS"));
    CHECK(one_round_gives("6 7S 2S 3S 4S KS 9S 6 7H 5H 6H 8H AH JH",
                          "1 9S 11 JH 7S 2S 3S 4S KS 7H 5H 6H 8H AH"));
}

TEST_CASE("war: a chain of ties is one round") {
    CHECK(war("13 " + repeated("7S 2S 2S 2S ", 3) + "AS 13 " + repeated("7H 3H 3H 3H ", 3) +
              "KH") == "1 1");
}

TEST_CASE("war: fewer than four cards after a tie is PAT for either player") {
    const int left = GENERATE(0, 1, 2, 3, 4);
    const int ties = GENERATE(1, 2);
    const std::string tied = "7S " + repeated("2S 2S 2S 7S ", ties - 1);
    const std::string weak =
        std::to_string(4 * ties - 3 + left) + " " + tied + repeated("2S ", left);
    const std::string strong = std::to_string(4 * ties + 1) + " " + tied + repeated("AS ", 4);
    CHECK(war(strong + weak) == (left < 4 ? "PAT" : "1 1"));
    CHECK(war(weak + strong) == (left < 4 ? "PAT" : "2 1"));
}

TEST_CASE("war: an empty hand has lost before the first round") {
    CHECK(war("0 1 2S") == "2 0");
    CHECK(war("1 2S 0") == "1 0");
    CHECK(war("0 0") == "PAT");
}

TEST_CASE("war: an endless game gives the length of its loop") {
    CHECK(war("2 AS 3C 2 9D KC") == "loop 4");
    CHECK(war("3 JS 6C AS 3 3D 9D 4H") == "loop 12");
}

TEST_CASE("war: the round limit counts whole rounds") {
    const Deal deal = {{Rank::ace, Rank::king, Rank::queen}, {Rank::king, Rank::queen, Rank::jack}};
    CHECK(play(deal, 3).outcome == Outcome::player_1_wins);
    CHECK(play(deal, 2).outcome == Outcome::undecided);
    CHECK(play(deal, 2).rounds == 2);
    CHECK_THROWS_AS(play(deal, -1), std::out_of_range);
}

TEST_CASE("war: the loop check sees one changed card wherever it starts to look") {
    const Deal saved = deal_of("3 2S 2S 2S 2 2S 2S");
    const std::size_t changed = GENERATE(0, 1, 2, 3, 4);
    std::size_t place = GENERATE(0, 1, 2, 3, 4);
    Deal deal = saved;
    CHECK(cards::war::detail::same_position(deal, saved, place));
    (changed < 3 ? deal.player_1[changed] : deal.player_2[changed - 3]) = Rank::ace;
    CHECK_FALSE(cards::war::detail::same_position(deal, saved, place));
}
