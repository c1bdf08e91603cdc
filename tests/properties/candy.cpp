// The candy game against its reference, under both rules.
#include "reference/candy.hpp"

#include "catch.hpp"
#include "shapes.hpp"
#include "solve.hpp"

using cards::candy::Candies;
using cards::candy::Rule;
using Totals = std::vector<Candies>;

namespace {

// Compares the totals after about one turn in `turns_apart`, and at the end.
void check_totals(const std::string& text, Rule rule, int turns_apart) {
    std::minstd_rand moments(text.size());
    reference::Candy plain(text,
                           rule == Rule::once ? reference::Rule::once : reference::Rule::contest);
    std::istringstream in(text);
    cards::candy::Reader reader(in);
    cards::candy::Table table(reader.players(), rule);
    for (cards::candy::Card card; plain.play_turn();) {
        REQUIRE(reader.next(card));
        table.play(card);
        if (moments() % turns_apart != 0) continue;
        REQUIRE(table.totals() == Totals(plain.totals().begin(), plain.totals().end()));
    }
    REQUIRE(joined(table.totals()) == joined(plain.totals()));
    // Asking for totals resets the counts, so only a game that never asks lets them build up.
    REQUIRE(candy(text, rule) == joined(plain.totals()));
}

void check_game(const std::string& text, int turns_apart = 1) {
    CAPTURE(text);
    check_totals(text, Rule::once, turns_apart);
    check_totals(text, Rule::contest, turns_apart);
}

// Checks the game and every way to go on for up to `turns` more. Returns how many that is.
// NOLINTNEXTLINE(misc-no-recursion): only `turns` deep.
int check_every_game(const std::string& text, int players, int turns) {
    check_game(text);
    int games = 1;
    for (int card = 0; turns > 0 && card < 3 + players; ++card) {
        const std::string drawn =
            card < 3 ? std::string{' ', "AJQ"[card]} : " K " + std::to_string(card - 3);
        games += check_every_game(text + drawn, players, turns - 1);
    }
    return games;
}

}  // namespace

TEST_CASE("candy matches its reference in every game of up to 3 players and 5 turns") {
    CHECK(check_every_game("1", 1, 5) == 1365);  // 1 + 4 + ... + 4^5.
    CHECK(check_every_game("2", 2, 5) == 3906);
    CHECK(check_every_game("3", 3, 5) == 9331);
}

TEST_CASE("candy matches its reference in random games of every shape but the ring") {
    std::mt19937_64 random(5);
    for (const Shape shape : shapes) {
        for (const int players : {1, 2, 3, 4, 7, 12, 31, 32, 33, 63, 64, 65, 127, 128, 129}) {
            for (const int laps : {1, 2, 3, 4, 5, 6, 8, 12, 20}) {
                std::ostringstream text;
                write_game(text, {shape, players, laps * players + laps}, random);
                check_game(text.str());
            }
        }
    }
}

// Many kings pass between two searches, so most totals are asked for while players are waiting.
TEST_CASE("candy matches its reference at random moments when aces and jacks are rare") {
    std::mt19937_64 random(6);
    for (const int kings : {5, 50, 500}) {
        Deck deck = {Face::ace, Face::jack};
        deck.insert(deck.end(), kings, Face::king);
        deck.insert(deck.end(), kings, Face::queen);
        for (const Shape shape : {Shape::random, Shape::chain, Shape::forward, Shape::two_sided}) {
            for (const int players : {65, 97, 130, 300}) {
                for (const int laps : {3, 6, 12, 40}) {
                    std::ostringstream text;
                    write_game(text, {shape, players, laps * players, deck}, random);
                    check_game(text.str(), 100);
                }
            }
        }
    }
}

// Only kings ask for a search here, until the aces at the end.
TEST_CASE("candy matches its reference when most follows open no path") {
    std::mt19937_64 random(7);
    for (const int players : {17, 33, 65, 130}) {
        for (const int laps : {16, 17, 18, 40}) {
            std::ostringstream text;
            write_game(text, {Shape::ring, players, laps * players}, random);
            check_game(text.str(), 100);
        }
    }
}
