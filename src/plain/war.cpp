// The usual War solution: deques of int, vectors for the pot, no validation and no loop check.
#include <deque>
#include <iostream>
#include <string>
#include <vector>

namespace {

std::deque<int> read_hand() {
    const std::string ranks = "234567891JQKA";
    std::deque<int> hand;
    int count = 0;
    std::cin >> count;
    for (std::string card; count > 0 && std::cin >> card; --count) {
        hand.push_back(static_cast<int>(ranks.find(card[0])));
    }
    return hand;
}

void lay(std::deque<int>& hand, std::vector<int>& pot, int count) {
    for (; count > 0; --count) {
        pot.push_back(hand.front());
        hand.pop_front();
    }
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    std::deque<int> one = read_hand();
    std::deque<int> two = read_hand();
    long long rounds = 0;
    for (; !one.empty() && !two.empty(); ++rounds) {
        std::vector<int> pot_1, pot_2;
        lay(one, pot_1, 1);
        lay(two, pot_2, 1);
        while (pot_1.back() == pot_2.back()) {
            if (one.size() < 4 || two.size() < 4) {
                std::cout << "PAT\n";
                return 0;
            }
            lay(one, pot_1, 4);
            lay(two, pot_2, 4);
        }
        std::deque<int>& winner = pot_1.back() > pot_2.back() ? one : two;
        for (const int card : pot_1) winner.push_back(card);
        for (const int card : pot_2) winner.push_back(card);
    }
    std::cout << (two.empty() ? 1 : 2) << ' ' << rounds << '\n';
}
