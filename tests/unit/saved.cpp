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

std::string cards_below(int line, int label, const std::string& found) {
    return "line " + std::to_string(line) + ": expected no cards below the label on line " +
           std::to_string(label) +
           " (keep one puzzle in a file, with no label above its cards), found \"" + found + '"';
}

std::string not_alone(int line, const std::string& found) {
    return "line " + std::to_string(line) +
           ": expected no title or label in a game with no cards (the cards go right below the "
           "count, and a game with none is the count alone), found \"" +
           found + '"';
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

TEST_CASE("saved: the puzzle ends at a label") {
    const std::size_t piece = GENERATE(1, 3, 4096);
    const std::string label =
        GENERATE(as<std::string>(), "Output", "EXPECTED OUTPUT:", "answer:", "  Solution",
                 "Results", "\uCD9C\uB825", "\uACB0\uACFC", "Sample Output 1", "### Output",
                 "**Output**", "\uC608\uC81C \uCD9C\uB825 1", repeated("#", 31) + "Expected",
                 repeated(" ", 100) + "Output");
    CHECK(saved_war("1\nAS\n1\nKH\n\n" + label + "\n1 1\n", piece) == "1 1");
    CHECK(saved_candy("3\nK 2\nJ\r" + label + " 1 0 1\nOK", piece) == "1 0 1");
    CHECK(saved_candy("3\nK 2\nJ\r" + label + " 1 0 1\nA", piece) == cards_below(5, 4, "A"));
    CHECK(saved_candy("3\n" + label, piece).rfind("line 2: expected no title or label", 0) == 0);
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

TEST_CASE("saved: a comment that reads as a label does not hide the cards below it") {
    const std::size_t piece = GENERATE(1, 3, 4096);
    CHECK(saved_candy("3\n# expected: 1 1 1\nA A A", piece) == cards_below(3, 2, "A A A"));
    CHECK(saved_candy("3\nA A\n# this should result in a cycle\nK 0 A\n", piece) ==
          cards_below(4, 3, "K 0 A"));
    CHECK(saved_candy("3\nA\n// my solution fails next\nJ  # here\n", piece) ==
          cards_below(4, 3, "J  # here"));
}

TEST_CASE("saved: a second puzzle is refused at its first line of cards") {
    const std::size_t piece = GENERATE(1, 3, 4096);
    const std::string end = GENERATE("\n", "\r", "\r\n");
    const auto page = [&](const std::string& puzzle, const std::string& answer) {
        return repeated("Input" + end + puzzle + end + end + "Output" + end + answer + end, 2);
    };
    CHECK(saved_candy(page("3" + end + "K 2 J", "1 0 1"), piece) == cards_below(9, 5, "K 2 J"));
    CHECK(saved_war(page("1 AS 1 KS", "1 1"), piece) == cards_below(7, 4, "1 AS 1 KS"));
}

TEST_CASE("saved: below a label both games refuse a line of only cards and numbers") {
    const std::string line = GENERATE("A", "  q", "2 A", "A 2", "a,j");
    CHECK(saved_candy("3 J\nOutput\n0 1 1\n" + line) == cards_below(4, 2, line));
    CHECK(saved_war("1 A 1 K\nOutput\n1 1\n" + line) == cards_below(4, 2, line));
}

TEST_CASE("saved: below a label only candy refuses cards that go on with other text") {
    const std::string line =
        GENERATE("K 2 follows", "A Q then more", "A (again)", "A 2nd", "A -> 1", "A [1]", "A {1}");
    CHECK(saved_candy("3 J\nOutput\n0 1 1\n" + line + "\nQ # too") == cards_below(4, 2, line));
    CHECK(saved_war("1 A 1 K\nOutput\n1 1\n" + line) == "1 1");
}

TEST_CASE("saved: War's answer may be explained in words that begin like cards") {
    const std::string line = GENERATE("As a result, player 1 wins.", "AS > KS", "A 1-round game");
    CHECK(saved_war("1 AS 1 KS\nOutput\n1 1\n" + line) == "1 1");
    CHECK(saved_war("1 AS 1 KS\nOutput\n1 1\n" + line + "\n1 2S 1 3S") ==
          cards_below(5, 2, "1 2S 1 3S"));
}

TEST_CASE("saved: an explanation below the answer is passed over") {
    const std::string line = GENERATE(
        "A tie follows", "AD beats KH", "a, then Q", "Turn 1: A", "2 players draw A Q", "10 9 8",
        "round 1: A v K, player 1 takes 2 | A K | -", "turn 1: player 0 draws K 2 | 0 0 0");
    CHECK(saved_candy("3 J\nOutput\n0 1 1\n" + line) == "0 1 1");
    CHECK(saved_war("1 A 1 K\nOutput\n1 1\n" + line + "\n") == "1 1");
}

TEST_CASE("saved: a letter of any script makes prose of a single card, and a sign does not") {
    for (const std::string word : {"Zoe", "\u00E9gal", "\u0431\u044C\u0451\u0442", "\u05E7",
                                   "\uCE74\uB4DC", "\u306F", "\u724C", "\U00020BB7"}) {
        CHECK(saved_candy("1 Q\nOutput\nA " + word) == "1");
    }
    for (const std::string sign :
         {"\u00AB", "\u00D7", "\u2014", "\u2190", "\u2660", "\u300C", "\uFF08", "\U0001F448"}) {
        CHECK(saved_candy("1 Q\nOutput\nA " + sign).rfind("line 3: expected no cards", 0) == 0);
    }
}

TEST_CASE("saved: a candy game with no cards is refused if it has a title or a label") {
    for (const std::string cards : {R"(["A", "A", "A"])", "AAA", "They draw Q and A", ""}) {
        CHECK(saved_candy("3\n# expected: 1 1 1\n" + cards) == not_alone(2, "# expected: 1 1 1"));
    }
    CHECK(saved_candy("3\n\uACB0\uACFC: [A, J]").rfind("line 2: expected no title", 0) == 0);
    CHECK(saved_candy("[\"A\",\"J\"]\n3") == not_alone(1, R"(["A","J"])"));
    CHECK(saved_candy("Input: 1 A Q\nOutput:\n2") == not_alone(1, "Input: 1 A Q"));
    CHECK(saved_candy("\r\nInput\n2\nOutput\n0 0") == not_alone(2, "Input"));

    CHECK(saved_candy("2") == "0 0");
    CHECK(saved_candy("\xEF\xBB\xBF\r\n 2\r\n\r\n") == "0 0");
    CHECK(saved_candy("Problem A\n2\nJ") == "0 1");
    CHECK(saved_war("Problem A\n0\n0\nOutput\nPAT") == "PAT");
}

TEST_CASE("saved: a label's line and the text below it have at most 1000000 bytes each") {
    const std::string limit =
        "line 2: expected at most 1000000 bytes of text below a label, found more";
    const std::string full = GENERATE(repeated("x", 1000000), repeated("1\n", 500000));
    CHECK(saved_candy("1 A\nOutput\n" + full) == "1");
    CHECK(saved_candy("1 A\nOutput\n" + full + "x") == limit);
    CHECK(saved_candy("1 A\nOutput" + repeated("x", 999994) + "\n1") == "1");
    CHECK(saved_candy("1 A\nOutput" + repeated("x", 999995)) == limit);
}
