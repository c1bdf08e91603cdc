// Laws of the input: what --random prints is accepted, and so is every spelling of it.
#include <cctype>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "candy/random.hpp"
#include "catch.hpp"
#include "reference/candy.hpp"
#include "reference/war.hpp"
#include "solve.hpp"
#include "war/random.hpp"

namespace {

// The same items, as some other person and editor would have saved them.
std::string respelled(const std::string& clean, std::mt19937_64& random) {
    const std::u16string gaps = u" \t,;\n\r\u00A0\u200B\u3000";
    std::u16string text = u"\uFEFF";
    std::istringstream items(clean);
    for (std::string item; items >> item;) {
        const bool ten = item.size() == 3 && std::isalpha(item[2]) != 0;
        if (ten && random() % 2 == 0) item = {'T', item[2]};
        do text += gaps[random() % gaps.size()];
        while (random() % 2 == 0);
        for (const char c : item)
            text += static_cast<char16_t>(random() % 2 == 0 ? std::tolower(c) : c);
    }
    enum class Encoding { utf8, little_endian, big_endian };
    const auto encoding = static_cast<Encoding>(random() % 3);
    const std::map<char16_t, std::string> utf8 = {
        {u'\u00A0', "\u00A0"}, {u'\u200B', "\u200B"}, {u'\u3000', "\u3000"}, {u'\uFEFF', "\uFEFF"}};
    std::string bytes;
    for (const char16_t unit : text) {
        const auto low = static_cast<char>(unit), high = static_cast<char>(unit >> 8);
        if (encoding == Encoding::utf8) bytes += unit < 0x80 ? std::string{low} : utf8.at(unit);
        if (encoding == Encoding::little_endian) bytes += {low, high};
        if (encoding == Encoding::big_endian) bytes += {high, low};
    }
    return bytes;
}

// The same items, with a line end after about one in three.
std::vector<std::string> wrapped_anyhow(const std::string& clean, std::mt19937_64& random) {
    std::vector<std::string> lines(1);
    std::istringstream items(clean);
    for (std::string item; items >> item;) {
        lines.back() += item + ' ';
        if (random() % 3 == 0) lines.emplace_back();
    }
    return lines;
}

// A title, a label or a comment at any line gives the clean game's answer, or a refusal.
template <typename Solve>
void require_no_other_answer(const std::vector<std::string>& lines, const std::string& expected,
                             Solve solve) {
    for (const std::string remark :
         {"Input", "# Test 3", "Problem A", "Output", "Sample Output 1", "\uCD9C\uB825",
          "# expected: 1 1 1", "// my solution fails next", "# a cycle follows"}) {
        for (std::size_t place = 0; place <= lines.size(); ++place) {
            std::vector<std::string> edited = lines;
            edited.insert(edited.begin() + place, remark);
            std::string text;
            for (const std::string& line : edited) text += line + '\n';
            const std::string result = solve(text);
            CAPTURE(text, result, expected);
            const bool may_refuse = place > 0;  // Above the count, each of these is a title.
            REQUIRE((result == expected || (may_refuse && result.rfind("line ", 0) == 0)));
        }
    }
}

}  // namespace

TEST_CASE("law: a random War deal ends and is accepted in every spelling") {
    std::mt19937_64 random(6);
    for (std::size_t seed = 0; seed < 600; ++seed) {
        const std::size_t hand = 1 + seed % 60;
        const std::size_t other_hand = seed % 2 == 0 ? hand : 1 + seed % 17;
        const int ranks = 1 + static_cast<int>(seed % 13);
        std::ostringstream out;
        cards::war::detail::print_random_deal(out, seed, {hand, other_hand, ranks});
        const std::string text = out.str(), expected = reference::war(text);
        CAPTURE(text);
        REQUIRE(deal_of(text).player_1.size() == hand);
        REQUIRE(deal_of(text).player_2.size() == other_hand);
        REQUIRE(expected.substr(0, 4) != "loop");
        REQUIRE(war(text) == expected);
        REQUIRE(saved_war(respelled(text, random), 1 + seed % 9) == expected);
    }
}

TEST_CASE("law: a random candy game is accepted in every spelling") {
    std::mt19937_64 random(7);
    for (int seed = 0; seed < 600; ++seed) {
        std::ostringstream out;
        cards::candy::detail::print_random_game(out, seed, {1 + seed % 23, seed % 101});
        const std::string text = out.str();
        reference::Candy plain(text, reference::Rule::once);
        int turns = 0;
        while (plain.play_turn()) ++turns;
        CAPTURE(text);
        REQUIRE(turns == seed % 101);
        REQUIRE(candy(text) == joined(plain.totals()));
        REQUIRE(saved_candy(respelled(text, random), 1 + seed % 9) == joined(plain.totals()));
    }
}

TEST_CASE("law: a remark at any line never changes the answer") {
    std::mt19937_64 random(8);
    for (int seed = 0; seed < 200; ++seed) {
        const std::size_t piece = 1 + seed % 9;
        std::ostringstream deal;
        cards::war::detail::print_random_deal(deal, seed, {1 + piece, 1 + piece / 2, 13});
        require_no_other_answer(wrapped_anyhow(deal.str(), random), reference::war(deal.str()),
                                [&](const std::string& text) { return saved_war(text, piece); });

        std::ostringstream game;
        cards::candy::detail::print_random_game(game, seed, {1 + seed % 7, 1 + seed % 17});
        reference::Candy plain(game.str(), reference::Rule::once);
        while (plain.play_turn()) continue;
        require_no_other_answer(wrapped_anyhow(game.str(), random), joined(plain.totals()),
                                [&](const std::string& text) { return saved_candy(text, piece); });
    }
}

TEST_CASE("law: a random War deal is never one that the round limit left undecided") {
    // Most 26 v 26 deals that end take more than 20 rounds.
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        std::ostringstream out;
        cards::war::detail::print_random_deal(out, seed, {26, 26, 5}, 20);
        REQUIRE(war(out.str(), cards::Until::end_of_input, 20) == reference::war(out.str()));
    }
}
