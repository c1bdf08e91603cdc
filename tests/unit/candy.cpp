// The candy game's rules, one at a time.
#include "cards/candy.hpp"

#include <stdexcept>

#include "catch.hpp"
#include "solve.hpp"

using cards::candy::Face;
using cards::candy::Rule;
using cards::candy::Table;

TEST_CASE("candy: each card does what the rules say") {
    const Rule rule = GENERATE(Rule::once, Rule::contest);
    CHECK(candy("4", rule) == "0 0 0 0");
    CHECK(candy("4 A", rule) == "1 0 0 0");
    CHECK(candy("4 J", rule) == "0 1 0 1");
    CHECK(candy("4 Q", rule) == "1 1 1 1");
    CHECK(candy("4 K 2", rule) == "0 0 0 0");
    CHECK(candy("4 A A A J A", rule) == "3 1 2 0");
}

TEST_CASE("candy: payment spreads from follower to followed") {
    const Rule rule = GENERATE(Rule::once, Rule::contest);
    CHECK(candy("2 K 1 A", rule) == "0 1");
    CHECK(candy("2 K 1 Q A", rule) == "2 2");
    CHECK(candy("3 K 1 K 2 Q A", rule) == "2 2 2");        // Two steps.
    CHECK(candy("3 K 1 Q Q K 2 Q Q A", rule) == "5 5 5");  // Two players followed.
    CHECK(candy("2 K 1 Q K 1 Q A", rule) == "3 3");        // One player followed twice.
    CHECK(candy("2 A Q K 1 Q A", rule) == "4 3");          // Only from then on.
}

TEST_CASE("candy: the two rules on the worked examples") {
    const auto [game, once, contest] = GENERATE(table<std::string, std::string, std::string>({
        {"5 J A Q A J A", "3 3 1 3 2", "3 3 1 3 2"},
        {"5 K 2 A A A A A A", "1 2 2 1 1", "1 2 2 1 1"},
        {"5 K 1 K 2 K 0 A Q A", "2 2 2 2 1", "3 2 2 2 1"},
        {"3 K 2 J", "1 0 1", "1 0 2"},
        {"2 J", "0 1", "0 2"},
        {"1 J", "1", "2"},
    }));
    CHECK(candy(game, Rule::once) == once);
    CHECK(candy(game, Rule::contest) == contest);
}

TEST_CASE("candy: a payment runs down a chain of the most players") {
    std::string game = "10000";
    for (int player = 1; player < 10000; ++player) game += " K " + std::to_string(player);
    CHECK(candy(game + " Q A") == repeated("2 ", 9999) + "2");
}

TEST_CASE("candy: kings open paths after more draws than 16 bits can count") {
    const Rule rule = GENERATE(Rule::once, Rule::contest);
    const std::string aces = repeated(" A A A", 70000);
    // The three runs of aces pay 1 1 1, then 1 2 1, then 1 2 3 a lap. There are four queens.
    CHECK(candy("3" + aces + " K 1 Q Q" + aces + " Q K 2 Q" + aces, rule) ==
          "210004 350004 350004");
}

TEST_CASE("candy: a misuse throws and changes nothing") {
    CHECK_THROWS_AS(Table(0), std::out_of_range);
    CHECK_THROWS_AS(Table(-1), std::out_of_range);
    CHECK_THROWS_AS(Table(10001), std::out_of_range);
    CHECK_THROWS_AS(Table(3, static_cast<Rule>(2)), std::out_of_range);
    Table table(3);
    CHECK_THROWS_AS(table.play({Face::king, 3}), std::out_of_range);
    CHECK_THROWS_AS(table.play({Face::king, -1}), std::out_of_range);
    CHECK_THROWS_AS(table.play(Face::king), std::out_of_range);
    CHECK_THROWS_AS(table.play(static_cast<Face>('X')), std::out_of_range);
    CHECK(table.players() == 3);
    table.play(Face::ace);
    CHECK(joined(table.totals()) == "1 0 0");
}
