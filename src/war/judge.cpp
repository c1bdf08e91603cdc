// CodinGame's "War". Reads both hands; prints the winner and the rounds played, or PAT.
//   THE RULES  play_round() plays a battle or a war, and play() a game, even one that never ends.
//   THE INPUT  DealReader reads the hands, and refuses bad input with its line and cause.
//   MAIN       prints the answer.
#include <iostream>

// ==================================== THE RULES ====================================
#include "cards/war.hpp"

// ==================================== THE INPUT ====================================
#include "cards/detail/deal_reader.hpp"

// ====================================== MAIN =======================================
#include "war/answer.hpp"

using namespace cards;
using namespace cards::war::detail;

cli::ExitCode solve() {
    // It stops at the end of the last card's line, because a judge may hold the input open.
    DealReader reader(Tokens(*std::cin.rdbuf(), Until::end_of_line));
    return answer(war::play(reader.read()));
}

int main() { return cli::run("war", solve); }
