// War against its reference.
#include "reference/war.hpp"

#include <map>
#include <random>

#include "catch.hpp"
#include "solve.hpp"

namespace {

// One letter a rank. Player 1 gets the first `split` of them.
std::string deal_text(const std::string& ranks, std::size_t split, std::mt19937_64& suits) {
    std::string text;
    for (const std::string& hand : {ranks.substr(0, split), ranks.substr(split)}) {
        text += std::to_string(hand.size()) + '\n';
        for (const char rank : hand) {
            text += rank == 'T' ? "10" : std::string(1, rank);
            text += {"DHCS"[suits() % 4], '\n'};
        }
    }
    return text;
}

// Few different ranks make ties, and chains of them, common.
std::string random_ranks(std::mt19937_64& random) {
    const std::size_t kinds = 2 + random() % 12;
    std::string ranks(2 + random() % 59, ' ');
    for (char& rank : ranks) rank = "T9AJ2KQ345678"[random() % (1 + random() % kinds)];
    return ranks;
}

}  // namespace

TEST_CASE("war matches its reference on every deal of up to 8 cards over 3 ranks") {
    std::mt19937_64 suits(1);
    int deals = 0;
    std::vector<std::string> piles = {""};
    while (!piles.empty()) {
        const std::string ranks = piles.back();
        piles.pop_back();
        for (std::size_t split = 0; split <= ranks.size(); ++split, ++deals) {
            const std::string text = deal_text(ranks, split, suits);
            CAPTURE(text);
            REQUIRE(war(text) == reference::war(text));
        }
        if (ranks.size() < 8) piles.insert(piles.end(), {ranks + '9', ranks + 'T', ranks + 'A'});
    }
    CHECK(deals == 83653);  // The sum of (n + 1) 3^n for n up to 8.
}

TEST_CASE("war matches its reference on random deals rich in ties") {
    std::mt19937_64 random(2);
    std::map<char, int> endings;
    for (int game = 0; game < 20000; ++game) {
        const std::string ranks = random_ranks(random);
        const std::string text = deal_text(ranks, 1 + random() % (ranks.size() - 1), random);
        const std::string expected = reference::war(text);
        CAPTURE(text);
        REQUIRE(war(text) == expected);
        ++endings[expected[0]];
    }
    for (const char ending : {'1', '2', 'P', 'l'}) CHECK(endings[ending] >= 100);
}
