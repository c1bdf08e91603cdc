// A user's program: one game of each puzzle, through the public headers alone.
#include <cards/candy.hpp>
#include <cards/war_reader.hpp>
#include <iostream>
#include <sstream>

int main() try {
    std::istringstream text("3 AD KC QC 3 KH QS JC");
    std::cout << cards::war::play(cards::war::read_deal(text)).rounds << " rounds,";

    cards::candy::Table table(3, cards::candy::Rule::contest);
    table.play({cards::candy::Face::king, 2});
    table.play(cards::candy::Face::jack);
    for (const cards::candy::Candies total : table.totals()) std::cout << ' ' << total;
    std::cout << '\n';
} catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 1;
}
