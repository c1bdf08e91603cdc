// goorm's candy card game. Reads the players and their cards; prints each player's candies.
//   THE LEDGER  only makes the counting fast. Skip it on a first reading.
//   THE RULES   Table says what each card does.
//   THE INPUT   CardReader reads the cards, and refuses bad input with its line and cause.
//   MAIN        plays the cards and prints the answer. Its last lines choose the rule.
#include <cstdio>
#include <iostream>
#include <stdexcept>
#include <string>

// ==================================== THE LEDGER ===================================
#include "cards/detail/ledger.hpp"

// ==================================== THE RULES ====================================
#include "cards/candy.hpp"

// ==================================== THE INPUT ====================================
#include "cards/detail/card_reader.hpp"

using namespace cards;
using namespace cards::detail;
using namespace cards::candy::detail;

// Whether another byte can be read without waiting.
bool input_has_arrived() {
#ifdef _LIBCPP_VERSION
    return std::ftell(stdin) > 0;  // Clang's library can only tell that the input is a file.
#else
    return std::cin.rdbuf()->in_avail() > 0;
#endif
}

// A judge may hold the input open, so a line ends the game unless more of it is already here.
bool game_may_go_on() {
    if (!input_has_arrived()) return false;
    const char next = static_cast<char>(std::cin.rdbuf()->sgetc());
    if (is_digit(next)) return true;  // It may be a king's player.
    return is_separator(next) || is_card(std::string(1, next));
}

// ====================================== MAIN =======================================
#include "candy/answer.hpp"

cli::ExitCode solve(candy::Rule rule) {
    CardReader reader(Tokens(*std::cin.rdbuf(), Until::end_of_line, game_may_go_on));
    candy::Table table(reader.players(), rule);
    while (reader.next() && !reader.is_below_cards()) table.play(reader.read_card());
    // Clang's library takes a failed read for the end of the input, so ask.
    if (std::ferror(stdin) != 0) throw std::runtime_error("cannot read standard input");
    return answer(table.totals());
}

int main() {
    return cli::run("candy", [] { return solve(candy::Rule::once); });  // Or Rule::contest.
}
