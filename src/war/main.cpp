// The war program: CodinGame's "War" for the shell.
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "cards/detail/deal_reader.hpp"
#include "cli/program.hpp"
#include "war/answer.hpp"
#include "war/random.hpp"
#include "war/titles.hpp"
#include "war/trace.hpp"

namespace {

using namespace cards::war;
using namespace cards::war::detail;

constexpr const char* help = R"(Usage: war [--trace] [--max-rounds N] [FILE]
       war --random SEED [--cards N[,M]] [--ranks R]

Solves CodinGame's "War". Prints the winner and the rounds played, or PAT.
Reads FILE, or standard input if FILE is - or absent.

Input: a count and player 1's cards from the top down, then the same for player 2.
A card is a rank (2 to 10, J, Q, K, A) and a suit (D, H, C, S).
Suits may be left off all the cards.

  --trace         write one line a round to standard error
  --max-rounds N  give up after N rounds (default 500000000)
  --random SEED   print a shuffled deal that ends
  --cards N       cards a hand in that deal, 1 to 10000 (default 26)
  --cards N,M     N for player 1 and M for player 2
  --ranks R       use only the R highest ranks, for more ties (default 13)
  -h, --help      print this help
  --version       print the version

Example: echo 3 AD KC QC 3 KH QS JC | war    prints 1 3

Exit codes: 0 answered, 1 bad input or failed output, 2 wrong usage,
            3 the game never ends, 4 undecided at the round limit
)";

cli::Flag cards_flag(DealSize& size) {
    const cli::Range<std::size_t> hand = {1, max_hand};
    const auto take = [&size, hand](const std::string& text) {
        const std::size_t comma = text.find(',');
        size.player_1 = hand.parse(text.substr(0, comma));
        size.player_2 = size.player_1;
        if (comma != std::string::npos) size.player_2 = hand.parse(text.substr(comma + 1));
    };
    return {"--cards", cli::Task::random, hand.in_words(), take};
}

}  // namespace

int main(int argc, char** argv) {
    std::int64_t max_rounds = default_max_rounds;
    DealSize size;
    const std::vector<cli::Flag> flags = {
        cli::number_flag("--max-rounds", cli::Task::solve, max_rounds, {1}),
        cli::number_flag("--ranks", cli::Task::random, size.ranks, {1, all_ranks}),
        cards_flag(size)};

    const auto solve = [&](Tokens tokens, const cli::PassedOver& /*unused*/, cli::Trace* trace) {
        DealReader reader(std::move(tokens));
        const Deal deal = reader.read(hint_of_labels);
        const Result result =
            trace == nullptr ? play(deal, max_rounds) : play_traced(deal, max_rounds, *trace);
        return answer(result, "; raise the limit with --max-rounds");
    };
    const auto random = [&](std::uint64_t seed) { print_random_deal(std::cout, seed, size); };
    return cli::run_program({"war", help, flags, is_card, solve, random}, argc, argv);
}
