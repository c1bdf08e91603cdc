// CodinGame's "War". Reads both hands; prints the winner and the rounds played, or PAT.
#include <iostream>

#include "cards/war_reader.hpp"
#include "cli/run.hpp"
#include "war/answer.hpp"

int main() {
    return judge::run("war", [] {
        const cards::war::Deal deal = cards::war::read_deal(std::cin, cards::Until::end_of_line);
        return judge::answer(cards::war::play(deal));
    });
}
