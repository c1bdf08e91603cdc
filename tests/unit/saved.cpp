// Puzzles as people save them, with titles above and the answer below.
#include <string>

#include "catch.hpp"
#include "solve.hpp"

namespace {

std::string no_players(int line, const std::string& found) {
    return "line " + std::to_string(line) +
           ": expected a number of players from 1 to 10000, found \"" + found + '"';
}

std::string no_card(int line, const std::string& found) {
    return "line " + std::to_string(line) +
           ": expected a card (A, J, Q, or K and a player), found \"" + found + '"';
}

}  // namespace

TEST_CASE("saved: titles above the count are passed over") {
    const std::size_t piece = GENERATE(1, 3, 4096);
    const std::string title = GENERATE(as<std::string>(), "Input", "# 3 players", "A short game",
                                       "  Test 3\r\n\r\nInput:", "\uC785\uB825",
                                       "Solution to test 2", "\xEF\xBB\xBFInput", repeated("=", 80),
                                       "--- Test 1 ---", "+++", "- Sample Input 1");
    CHECK(saved_war(title + "\n1\n4S\n1\nKH\n", piece) == "2 1");
    CHECK(saved_candy(title + "\r3\rK 2 J\r", piece) == "1 0 1");
}

TEST_CASE("saved: a line of cards or numbers is never a title") {
    CHECK(saved_candy("A K 2\n3\nJ") == no_players(1, "A"));
    CHECK(saved_candy("K -1\n3\nJ") == no_players(1, "K"));
    CHECK(saved_candy("3 players\n3\nJ").rfind("line 1: expected a card", 0) == 0);
    CHECK(saved_candy("-3 players\n3\nJ") == no_players(1, "-3"));
    CHECK(saved_candy("+3 players\n3\nJ") == no_players(1, "+3"));
    CHECK(saved_war("AS 10 K\n1 AS 1 KS") ==
          "line 1: expected a card count from 0 to 10000 for player 1, found \"AS\"");
}

TEST_CASE("saved: with no count the refusal points at the first title") {
    CHECK(saved_candy("\nplayers: 3\nInput\nK 2 J\n") == no_players(2, "players:"));
    CHECK(saved_candy("\nOutput\nA") == no_players(2, "Output"));
    CHECK(saved_candy("five") == no_players(1, "five"));
    CHECK(saved_war("x1\n2S\n1\nKS") ==
          "line 1: expected a card count from 0 to 10000 for player 1, found \"x1\"");
}

TEST_CASE("saved: titles keep their line numbers") {
    CHECK(saved_candy("Input\n10001\nA") == no_players(2, "10001"));
    CHECK(saved_candy("One\rTwo\nThree\r\n-1\nA") == no_players(4, "-1"));
}

TEST_CASE("saved: titles have at most 4096 bytes with their line ends") {
    const std::string limit = "expected a count after at most 4096 bytes of titles, found ";
    CHECK(saved_candy(repeated("x", 4095) + "\n1 A") == "1");
    CHECK(saved_candy(repeated("x", 4096) + "\n1 A") ==
          "line 1: " + limit + '"' + repeated("x", 24) + "...\"");
    CHECK(saved_candy(repeated("#\r\n", 2048) + "1 A") == "1");
    CHECK(saved_candy(repeated("#\r\n", 2049) + "1 A") == "line 2049: " + limit + "\"#\"");
}

TEST_CASE("saved: reading stops at a label") {
    const std::size_t piece = GENERATE(1, 3, 4096);
    const std::string label =
        GENERATE(as<std::string>(), "Output", "EXPECTED OUTPUT:", "answer:", "  Solution",
                 "Results", "\uCD9C\uB825", "\uACB0\uACFC", "Sample Output 1", "### Output",
                 "**Output**", "\uC608\uC81C \uCD9C\uB825 1", repeated("#", 31) + "Expected",
                 repeated(" ", 100) + "Output");
    CHECK(saved_war("1\nAS\n1\nKH\n\n" + label + "\n1 1\n", piece) == "1 1");
    CHECK(saved_candy("3\nK 2\nJ\r" + label + " 1 0 1\nA", piece) == "1 0 1");
    CHECK(saved_candy("3\n" + label, piece) == "0 0 0");
}

TEST_CASE("saved: a label is whole and starts in its line's first 32 bytes") {
    CHECK(saved_candy("2\nA\nA\nA", 1) == "2 1");
    CHECK(saved_candy("2\nA\nAns") == no_card(3, "Ans"));
    CHECK(saved_candy("2\nA\nSample\nOutput") == no_card(3, "Sample"));
    CHECK(saved_candy("2\nA\n" + repeated("# ", 16) + "Output") == no_card(3, "#"));
}

TEST_CASE("saved: a label never hides a card or a number before it") {
    CHECK(saved_candy("2\nA Output") == no_card(2, "Output"));
    CHECK(saved_candy("2\nAOutput") == no_card(2, "AOutput"));
    CHECK(saved_candy("2\nA\nX J Output") == no_card(3, "X"));
    CHECK(saved_candy("2\nA\nTest 1 Output") == no_card(3, "Test"));
    CHECK(saved_candy("\n2x Output") == no_players(2, "2x"));
}

TEST_CASE("saved: a label does not hide a missing card") {
    CHECK(saved_war("1 A 2 K\nOutput\n2") ==
          "line 1: expected card 2 of 2 for player 2 (such as 10 or A: the first card has no "
          "suit), found end of input");
}
