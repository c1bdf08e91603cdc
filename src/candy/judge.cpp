// goorm's candy card game. Reads the players and one line of cards; prints each player's candies.
#include <iostream>

#include "candy/answer.hpp"
#include "cards/candy_reader.hpp"
#include "cli/run.hpp"

int main() {
    return judge::run("candy", [] {
        cards::candy::Reader reader(std::cin, cards::Until::end_of_line);
        cards::candy::Table table(reader.players(), cards::candy::Rule::once);  // Or contest.
        for (cards::candy::Card card; reader.next(card);) table.play(card);
        return judge::answer(table.totals());
    });
}
