// The candy program: goorm's candy card game for the shell.
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include "candy/answer.hpp"
#include "candy/trace.hpp"
#include "cards/candy_reader.hpp"
#include "cli/program.hpp"
#include "cli/random.hpp"

namespace candy = cards::candy;

constexpr const char* help = R"(Usage: candy [--trace] [--rule once|contest] [FILE]
       candy --random SEED [--players N] [--turns N]

Solves goorm's candy card game. Prints each player's candies.
Reads FILE, or standard input if FILE is - or absent.

Input: the number of players, then a line of cards: A, J, Q, or K and a player.
Players are numbered from 0.

  --trace         write one line a turn to standard error
  --rule once     at most one candy a player a turn (the default)
  --rule contest  direct payments in full, then one more through follows
  --random SEED   print a random game
  --players N     players in that game, 1 to 10000 (default 5)
  --turns N       turns in that game, 0 to 100000000 (default 20)
  -h, --help      print this help
  --version       print the version

Example: echo 5 J A Q A J A | candy    prints 3 3 1 3 2

Exit codes: 0 answered, 1 bad input or failed output, 2 wrong usage
)";

int main(int argc, char** argv) {
    candy::Rule rule = candy::Rule::once;
    cli::GameSize size;
    const auto accept_rule = [&](const std::string& name) {
        rule = name == "contest" ? candy::Rule::contest : candy::Rule::once;
        return name == "once" || name == "contest";
    };
    const std::vector<cli::Flag> flags = {
        {"--rule", cli::Task::solve, "once or contest", accept_rule},
        cli::number_flag("--players", cli::Task::random, size.players, 1, candy::max_players),
        cli::number_flag("--turns", cli::Task::random, size.turns, 0, candy::max_turns)};

    const auto solve = [&](std::istream& in, cards::Until until, bool trace) {
        candy::Reader reader(in, until);
        candy::Table table(reader.players(), rule);
        if (trace) {
            cli::trace_candy(std::cerr, reader, table);
        } else {
            for (candy::Card card; reader.next(card);) table.play(card);
        }
        return judge::answer(table.totals());
    };
    const auto random = [&](std::uint64_t seed) { cli::print_random_game(std::cout, seed, size); };
    return cli::run({"candy", help, flags, solve, random}, argc, argv);
}
