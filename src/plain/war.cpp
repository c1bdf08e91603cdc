// CodinGame's "War": the rules and nothing else. It trusts its input, and that the game ends.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

using Hand = std::queue<int>;  // Ranks, top card first. Suits never matter.
using Pot = std::vector<int>;  // What one player has laid in this round, in order.

Hand read_hand() {
    const std::string ranks = "234567891JQKA";  // Weakest first. A ten begins with 1.
    int count = 0;
    std::cin >> count;
    Hand hand;
    for (int i = 0; i < count; ++i) {
        std::string card;
        std::cin >> card;
        hand.push(static_cast<int>(ranks.find(card[0])));
    }
    return hand;
}

inline void lay(Hand& hand, Pot& pot, int count) {
    for (int i = 0; i < count; ++i) {
        pot.push_back(hand.front());
        hand.pop();
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    Hand hand_1 = read_hand();
    Hand hand_2 = read_hand();
    Pot pot_1;
    Pot pot_2;
    long long rounds = 0;
    while (!hand_1.empty() && !hand_2.empty()) {
        ++rounds;
        pot_1.clear();
        pot_2.clear();
        lay(hand_1, pot_1, 1);
        lay(hand_2, pot_2, 1);
        while (pot_1.back() == pot_2.back()) {  // A tie: three cards face down, then one face up.
            if (hand_1.size() < 4 || hand_2.size() < 4) {
                std::cout << "PAT\n";
                return 0;
            }
            lay(hand_1, pot_1, 4);
            lay(hand_2, pot_2, 4);
        }
        Hand& winner = pot_1.back() > pot_2.back() ? hand_1 : hand_2;
        for (const int card : pot_1) winner.push(card);  // Player 1's cards first, whoever wins.
        for (const int card : pot_2) winner.push(card);
    }
    if (hand_1.empty() && hand_2.empty()) {  // Neither player was dealt a card.
        std::cout << "PAT\n";
    } else {
        std::cout << (hand_2.empty() ? 1 : 2) << ' ' << rounds << '\n';
    }
}
