// What the two readers accept, and the words in which they refuse the rest.
#include <fstream>
#include <locale>
#include <sstream>
#include <string>

#include "catch.hpp"
#include "solve.hpp"

using cards::Until;
using cards::candy::Rule;

namespace {

std::string refusal(int line, const std::string& expected, const std::string& found = "") {
    return "line " + std::to_string(line) + ": expected " + expected + ", found " +
           (found.empty() ? "end of input" : '"' + found + '"');
}

const char* const count_1 = "a card count from 0 to 10000 for player 1";
const char* const count_2 = "a card count from 0 to 10000 for player 2";
const char* const only_card = "card 1 of 1 for player 1 (such as 10H or AS)";
const char* const nothing = "nothing after player 2's cards (is a count too small?)";
const char* const players = "a number of players from 1 to 10000";
const char* const any_card = "a card (A, J, Q, or K and a player)";
const char* const followed = "a player from 0 to 4 after K";

}  // namespace

TEST_CASE("readers: any separator goes between items") {
    const std::string gap = GENERATE(" ", "\t", ",", ";", "\n", "\r\n", "\r", " ,\t;\n\n");
    CHECK(war(gap + "1" + gap + "10H" + gap + "1" + gap + "9S" + gap) == "1 1");
    CHECK(candy(gap + "3" + gap + "K" + gap + "2" + gap + "J" + gap) == "1 0 1");
}

TEST_CASE("readers: lower case and T and leading zeros are accepted") {
    CHECK(war("1 th 1 9s") == "1 1");
    CHECK(war("1 TD 1 10c") == "PAT");
    CHECK(war("04 ad kc qh js 1 tD") == "1 1");
    CHECK(candy("03 k 02 j q a") == "3 1 3");
}

TEST_CASE("readers: each kind of line end counts as one line") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    CHECK(war("1" + end + end + "XX") == refusal(3, only_card, "XX"));
    CHECK(candy("5" + end + "A " + end + end + "X") == refusal(4, any_card, "X"));
}

TEST_CASE("readers: a bad count is refused with its range") {
    const std::string bad = GENERATE("Title", "-1", "+1", "1.5", "1e2", "2x", "10001", "4294967297",
                                     "99999999999999999999");
    CHECK(war(bad + " AS 1 KS") == refusal(1, count_1, bad));
    CHECK(war("1 AS\n" + bad + " KS") == refusal(2, count_2, bad));
    CHECK(candy(bad + "\nA") == refusal(1, players, bad));
}

TEST_CASE("readers: cut-off input is refused at its last token") {
    CHECK(war("") == refusal(1, count_1));
    CHECK(war("1\n") == refusal(1, only_card));
    CHECK(war("1\nAS\n\n") == refusal(2, count_2));
    CHECK(war("1\nAS\n2\nKS\n") == refusal(4, "card 2 of 2 for player 2 (such as 10H or AS)"));
    CHECK(candy(" \n") == refusal(1, players));
    CHECK(candy("5\nA K\n") == refusal(2, followed));
}

TEST_CASE("readers: a bad War card is refused") {
    const std::string bad =
        GENERATE("1H", "0H", "11H", "100H", "XS", "AX", "1", "11", "S", "SA", "ASS", "10HH");
    CHECK(war("1\n" + bad + "\n1\nKS") == refusal(2, only_card, bad));
    CHECK(war("26\nAS\n1H") ==
          R"(line 3: expected card 2 of 26 for player 1 (such as 10H or AS), found "1H")");
}

TEST_CASE("readers: a wrong War count is refused") {
    CHECK(war("1\nAS\nQS\n1\nKS") == refusal(3, count_2, "QS"));
    CHECK(war("2\nAS\n1\nKS") == refusal(3, "card 2 of 2 for player 1 (such as 10H or AS)", "1"));
    CHECK(war("1\nAS\n1\nKS\nQS") == refusal(5, nothing, "QS"));
}

TEST_CASE("readers: a bad candy card is refused") {
    const std::string bad = GENERATE("X", "2", "K2", "AA", "AS", "?");
    CHECK(candy("5\nA " + bad) == refusal(2, any_card, bad));
}

TEST_CASE("readers: a king needs a player at the table") {
    const std::string bad = GENERATE("5", "7", "-1", "1.0", "A", "4294967296");
    CHECK(candy("5\nK " + bad) == refusal(2, followed, bad));
    CHECK(candy("0\nA") == refusal(1, players, "0"));
}

TEST_CASE("readers: the largest counts are accepted") {
    CHECK(war("10000 " + repeated("AS ", 10000) + "10000 " + repeated("KS ", 10000)) == "1 10000");
    CHECK(candy("10000 Q") == repeated("1 ", 9999) + "1");
}

TEST_CASE("readers: a token has at most 64 bytes") {
    CHECK(candy(repeated("0", 63) + "2 A") == "1 0");
    CHECK(candy(repeated("0", 64) + "2 A") ==
          refusal(1, "a token of at most 64 bytes", repeated("0", 24) + "..."));
}

TEST_CASE("readers: a refusal shortens long tokens and escapes odd bytes") {
    CHECK(candy(repeated("x", 24)) == refusal(1, players, repeated("x", 24)));
    CHECK(candy(repeated("x", 25)) == refusal(1, players, repeated("x", 24) + "..."));
    CHECK(candy("\x1B[m\x7F\xFF") == refusal(1, players, R"(\x1B[m\x7F\xFF)"));
    CHECK(war(std::string("1 A\0", 4)) == refusal(1, only_card, R"(A\x00)"));
}

TEST_CASE("readers: until the end of a line leaves later lines alone") {
    CHECK(war("1\nAS\n1\nKS \nlater", Until::end_of_line) == "1 1");
    CHECK(war("1 AS\n1 KS QS\n", Until::end_of_line) == refusal(2, nothing, "QS"));
    CHECK(candy("2\n\nA A \nlater", Rule::once, Until::end_of_line) == "1 1");
    CHECK(candy("5\nK\n2", Rule::once, Until::end_of_line) ==
          "line 2: expected a player from 0 to 4 after K, found end of line");
}

TEST_CASE("readers: until the end of a line leaves that line end unread") {
    std::istringstream in("1 AS 1 KS \r\n1 2S 1 3S\n");
    cards::war::read_deal(in, Until::end_of_line);
    CHECK(in.peek() == '\r');
    CHECK(cards::war::read_deal(in).player_2.front() == cards::war::Rank::three);
}

TEST_CASE("readers: at most a million separators come in a row") {
    const std::string most = repeated(" \n,;\t", 200000);
    const std::string limit = ": expected at most 1000000 bytes of separators in a row, found more";
    CHECK(war(most + "1 AS 1" + most + "KS" + most) == "1 1");
    CHECK(war("1\nAS 1 KS " + most) == "line 2" + limit);
    CHECK(candy(most + " 1 A") == "line 1" + limit);
}

TEST_CASE("readers: a War deal has suits on every card or on none") {
    CHECK(war("2 A 10 2 k 9") == "1 2");
    CHECK(war("0\n1\nt") == "2 0");
    CHECK(war("1 AS 1 K") == refusal(1, "card 1 of 1 for player 2 (such as 10H or AS)", "K"));
    CHECK(
        war("1 A 1 KS") ==
        refusal(1, "card 1 of 1 for player 2 (such as 10 or A: the first card has no suit)", "KS"));
}

TEST_CASE("readers: without suits the lines show a wrong count that adds up") {
    const char* const matching = "a card count that matches player 1's line of cards";
    CHECK(war("2 A K 4\n3 J Q K") == refusal(1, matching, "2"));
    CHECK(war("\n4\nA K 4\n3\n2 Q K") == refusal(2, matching, "4"));
    CHECK(war("1\n\n3\n2 Q K") == refusal(1, matching, "1"));
    CHECK(deal_of("3 A K 4\n3 J Q K").player_1.size() == 3);
    CHECK(deal_of("2\nA K\n4\n3 J Q K").player_1.size() == 2);
}

TEST_CASE("readers: a stream that cannot be read is reported as such") {
    const auto check = [](std::istream& in, const std::string& fault) {
        CHECK_THROWS_AS(cards::war::read_deal(in), cards::InputError);
        CHECK_THROWS_WITH(cards::war::read_deal(in), "cannot read a stream that " + fault);
        CHECK_THROWS_WITH(cards::candy::Reader(in), "cannot read a stream that " + fault);
    };
    std::istream without_buffer(nullptr);
    check(without_buffer, "has no buffer");
    std::ifstream never_opened;
    check(never_opened, "is not open");
    std::ifstream absent("no such folder/no such file");
    check(absent, "is not open");
    std::istringstream failed("1 AS 1 KS");
    failed.setstate(std::ios::failbit);
    check(failed, "has failed");
}

TEST_CASE("readers: the global locale does not change a message") {
    struct Thousands : std::numpunct<char> {
        std::string do_grouping() const override { return "\3"; }
    };
    const std::locale before = std::locale::global({std::locale::classic(), new Thousands});
    const std::string count = candy(repeated("\n", 1233) + "0");
    const std::string card = war("2000" + repeated(" AS", 1000));
    std::locale::global(before);
    CHECK(count == "line 1234: expected a number of players from 1 to 10000, found \"0\"");
    CHECK(card == refusal(1, "card 1001 of 2000 for player 1 (such as 10H or AS)"));
}
