// The war program: CodinGame's "War" for the shell.
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <vector>

#include "cards/war_reader.hpp"
#include "cli/program.hpp"
#include "cli/random.hpp"
#include "war/answer.hpp"
#include "war/trace.hpp"

namespace war = cards::war;

constexpr const char* help = R"(Usage: war [--trace] [--max-rounds N] [FILE]
       war --random SEED [--cards N]

Solves CodinGame's "War". Prints the winner and the rounds played, or PAT.
Reads FILE, or standard input if FILE is - or absent.

Input: a count and player 1's cards from the top down, then the same for player 2.
A card is a rank (2 to 10, J, Q, K, A) and a suit (D, H, C, S).

  --trace         write one line a round to standard error
  --max-rounds N  give up after N rounds (default 500000000)
  --random SEED   print a shuffled deal that ends
  --cards N       cards a hand in that deal, 1 to 10000 (default 26)
  -h, --help      print this help
  --version       print the version

Example: echo 3 AD KC QC 3 KH QS JC | war    prints 1 3

Exit codes: 0 answered, 1 bad input or failed output, 2 wrong usage,
            3 the game never ends, 4 undecided at the round limit
)";

int main(int argc, char** argv) {
    std::int64_t max_rounds = war::default_max_rounds;
    std::size_t hand = 26;
    const std::vector<cli::Flag> flags = {
        cli::number_flag<std::int64_t>("--max-rounds", cli::Task::solve, max_rounds, 1),
        cli::number_flag<std::size_t>("--cards", cli::Task::random, hand, 1, war::max_hand)};

    const auto solve = [&](std::istream& in, cards::Until until, bool trace) {
        const war::Deal deal = war::read_deal(in, until);
        const war::Result result = war::play(deal, max_rounds);
        if (trace) cli::trace_war(std::cerr, deal, result.rounds);
        return judge::answer(result);
    };
    const auto random = [&](std::uint64_t seed) { cli::print_random_deal(std::cout, seed, hand); };
    return cli::run({"war", help, flags, solve, random}, argc, argv);
}
