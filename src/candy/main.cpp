// The candy program: goorm's candy card game for the shell.
#include <cstdint>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "candy/answer.hpp"
#include "candy/random.hpp"
#include "candy/trace.hpp"
#include "cards/detail/card_reader.hpp"
#include "cli/program.hpp"

namespace {

using namespace cards::candy;
using namespace cards::candy::detail;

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

Rule rule_named(const std::string& name) {
    if (name == "once") return Rule::once;
    if (name == "contest") return Rule::contest;
    throw cli::BadValue(name);
}

}  // namespace

int main(int argc, char** argv) {
    Rule rule = Rule::once;
    GameSize size;
    const auto take_rule = [&](const std::string& name) { rule = rule_named(name); };
    const std::vector<cli::Flag> flags = {
        {"--rule", cli::Task::solve, "once or contest", take_rule},
        cli::number_flag("--players", cli::Task::random, size.players, {1, max_players}),
        cli::number_flag("--turns", cli::Task::random, size.turns, {0, max_turns})};

    const auto solve = [&](Tokens tokens, const cli::PassedOver& passed_over, cli::Trace* trace) {
        CardReader reader(std::move(tokens));
        Table table(reader.players(), rule);
        int turn = 0;
        while (reader.next()) {
            ++turn;
            const Card card = reader.read_card();
            const int drawer = table.drawer();
            table.play(card);
            if (trace != nullptr) trace_turn(turn, drawer, card, table, *trace);
        }
        passed_over.require_no_missed_card(turn);
        if (trace != nullptr) trace->flush();
        return answer(table.totals());
    };
    const auto random = [&](std::uint64_t seed) { print_random_game(std::cout, seed, size); };
    return cli::run_program({"candy", help, flags, is_card, solve, random}, argc, argv);
}
