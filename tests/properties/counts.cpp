// A War deal with one count changed, or one card dropped, never gets an answer.
//
// There is one exception, which no reader can avoid. Without suits and without a line for each
// hand, "3 A K 4 3 J Q K" with its first count lowered is, byte for byte, the right way to write
// "A K" against "3 J Q K".
#include <array>
#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "catch.hpp"
#include "solve.hpp"

namespace {

enum class Suits { with, without };
enum class Layout { item_a_line, one_line, hand_a_line, hand_under_count };

struct WrittenHand {
    std::size_t count;
    std::vector<std::string> cards;
};
using WrittenDeal = std::array<WrittenHand, 2>;

// Small hands, because only counts from 2 to 10 look like cards.
WrittenDeal random_deal(Suits suits, std::mt19937_64& random) {
    const std::vector<std::string> ranks = {"2", "3",  "4", "5", "6", "7", "8",
                                            "9", "10", "J", "Q", "K", "A"};
    WrittenDeal deal;
    for (WrittenHand& hand : deal) {
        hand.count = 1 + random() % 12;
        hand.cards.resize(hand.count);
        for (std::string& card : hand.cards) {
            card = ranks[random() % ranks.size()];
            if (suits == Suits::with) card += "DHCS"[random() % 4];
        }
    }
    return deal;
}

// Every way to change one count, up to 26, or to drop one card.
std::vector<WrittenDeal> spoiled(const WrittenDeal& deal) {
    std::vector<WrittenDeal> all;
    for (const int player : {0, 1}) {
        for (std::size_t count = 0; count <= 26; ++count) {
            if (count != deal[player].count) all.emplace_back(deal)[player].count = count;
        }
        for (int card = 0; card < static_cast<int>(deal[player].count); ++card) {
            std::vector<std::string>& cards = all.emplace_back(deal)[player].cards;
            cards.erase(cards.begin() + card);
        }
    }
    return all;
}

std::string written(const WrittenDeal& deal, Layout layout) {
    const bool count_alone = layout == Layout::item_a_line || layout == Layout::hand_under_count;
    std::string text;
    for (const WrittenHand& hand : deal) {
        text += std::to_string(hand.count) + (count_alone ? '\n' : ' ');
        for (const std::string& card : hand.cards) {
            text += card + (layout == Layout::item_a_line ? '\n' : ' ');
        }
        if (layout != Layout::one_line) text += '\n';
    }
    return text;
}

// Whether the items, whatever their lines, are a count, that many more, a count and that many more.
bool counts_add_up(const WrittenDeal& deal) {
    std::vector<std::string> rest = deal[0].cards;
    rest.push_back(std::to_string(deal[1].count));
    rest.insert(rest.end(), deal[1].cards.begin(), deal[1].cards.end());
    const std::size_t first = deal[0].count;
    return first < rest.size() && rest[first] == std::to_string(rest.size() - first - 1);
}

bool is_refused(const std::string& text) { return saved_war(text, 4096, 1).rfind("line ", 0) == 0; }

}  // namespace

TEST_CASE("law: a wrong count or a dropped card is refused") {
    const Suits suits = GENERATE(Suits::with, Suits::without);
    const Layout layout = GENERATE(Layout::item_a_line, Layout::one_line, Layout::hand_a_line,
                                   Layout::hand_under_count);
    const bool can_hide =
        suits == Suits::without && (layout == Layout::item_a_line || layout == Layout::one_line);
    std::mt19937_64 random(8);
    int adding_up = 0;
    for (int game = 0; game < 300; ++game) {
        const WrittenDeal deal = random_deal(suits, random);
        REQUIRE_FALSE(is_refused(written(deal, layout)));
        for (const WrittenDeal& wrong : spoiled(deal)) {
            if (counts_add_up(wrong)) ++adding_up;
            if (can_hide && counts_add_up(wrong)) continue;
            const std::string text = written(wrong, layout);
            CAPTURE(text);
            REQUIRE(is_refused(text));
        }
    }
    if (suits == Suits::without) CHECK(adding_up >= 100);  // The hard cases were met.
}
