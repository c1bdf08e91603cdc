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
    cards::war::play_round(deal);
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

TEST_CASE("war: a round says who won and how many cards each laid") {
    const auto [text, outcome, laid] = GENERATE(table<std::string, Outcome, std::size_t>({
        {"1 AS 1 KS", Outcome::player_1_wins, 1},
        {"5 7S 2S 2S 2S KS 5 7H 3H 3H 3H AH", Outcome::player_2_wins, 5},
        {"1 7S 1 7H", Outcome::pat, 1},
        {"5 7S 2S 2S 2S KS 5 7H 3H 3H 3H KH", Outcome::pat, 5},
    }));
    Deal deal = deal_of(text);
    const cards::war::Round round = play_round(deal);
    CHECK(round.outcome == outcome);
    CHECK(round.laid == laid);
}

TEST_CASE("war: PAT leaves the hands as they were") {
    const std::string deal = "5 7S 2S 3S 4S KS 6 7H 5H 6H 8H KH AH";
    CHECK(one_round_gives(deal, deal));
}

TEST_CASE("war: a round needs a card in each hand") {
    Deal deal = deal_of(GENERATE("0 0", "0 1 AS", "1 AS 0"));
    CHECK_THROWS_AS(play_round(deal), std::out_of_range);
}

TEST_CASE("war: ranks are named as the judge spells them") {
    std::string names;
    for (int rank = 2; rank <= 14; ++rank) names += name_of(static_cast<Rank>(rank)) + ' ';
    CHECK(names == "2 3 4 5 6 7 8 9 10 J Q K A ");
    CHECK_THROWS_AS(name_of(static_cast<Rank>(1)), std::out_of_range);
    CHECK_THROWS_AS(name_of(static_cast<Rank>(15)), std::out_of_range);
}

TEST_CASE("war: a loop is found one lap after the first save that lasts a lap") {
    // The saves after rounds 3 and 15 are the first to be kept for 4 and for 12 rounds.
    CHECK(play(deal_of("2 AS 3C 2 9D KC")).rounds == 3 + 4);
    CHECK(play(deal_of("3 JS 6C AS 3 3D 9D 4H")).rounds == 15 + 12);
}

TEST_CASE("war: the loop check saves after rounds 1 and 3 and 7 and so on") {
    cards::war::detail::LoopDetector loops(deal_of("1 AS 1 KS"));
    std::vector<std::int64_t> saves;
    Deal deal;
    for (std::int64_t round = 1; round <= 300; ++round) {
        deal.player_1.assign(round + 1, Rank::two);  // A position that is new each round.
        deal.player_2.assign(400 - round, Rank::two);
        REQUIRE_FALSE(loops.has_returned(deal, deal.player_1.size(), round));
        if (loops.saved_round() == round) saves.push_back(round);
    }
    CHECK(joined(saves) == "1 3 7 15 31 63 127 255");
}

TEST_CASE("war: the loop check sees one changed card wherever the last difference was") {
    const Deal saved = deal_of("3 2S 2S 2S 2 2S 2S");
    cards::war::detail::LoopDetector loops(saved);
    const int first = GENERATE(0, 1, 2, 3, 4);
    const int second = GENERATE(0, 1, 2, 3, 4);
    for (const int changed : {first, second}) {
        Deal deal = saved;
        (changed < 3 ? deal.player_1[changed] : deal.player_2[changed - 3]) = Rank::ace;
        CHECK_FALSE(loops.has_returned(deal, 3, 0));
    }
    CHECK(loops.has_returned(saved, 3, 0));
}
