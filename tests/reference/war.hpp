// War written to be checked by eye, sharing no code with the core. It remembers every position.
#pragma once

#include <map>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace reference {

using Cards = std::vector<int>;

inline Cards read_hand(std::istream& in) {
    const std::map<char, int> pictures = {{'J', 11}, {'Q', 12}, {'K', 13}, {'A', 14}};
    std::size_t count = 0;
    in >> count;
    Cards hand(count);
    for (int& rank : hand) {
        std::string card;
        in >> card;
        rank = pictures.count(card[0]) != 0 ? pictures.at(card[0]) : std::stoi(card);
    }
    return hand;
}

inline void lay(Cards& hand, Cards& laid, int count) {
    laid.insert(laid.end(), hand.begin(), hand.begin() + count);
    hand.erase(hand.begin(), hand.begin() + count);
}

// The judge's answer, or "loop" and its length.
inline std::string war(const std::string& text) {
    std::istringstream in(text);
    Cards one = read_hand(in);
    Cards two = read_hand(in);
    std::map<std::pair<Cards, Cards>, int> seen_after;
    int rounds = 0;
    for (; !one.empty() && !two.empty(); ++rounds) {
        const auto [seen, fresh] = seen_after.insert({{one, two}, rounds});
        if (!fresh) return "loop " + std::to_string(rounds - seen->second);

        Cards laid_by_one;
        Cards laid_by_two;
        lay(one, laid_by_one, 1);
        lay(two, laid_by_two, 1);
        while (laid_by_one.back() == laid_by_two.back()) {
            if (one.size() < 4 || two.size() < 4) return "PAT";
            lay(one, laid_by_one, 4);
            lay(two, laid_by_two, 4);
        }
        Cards& winner = laid_by_one.back() > laid_by_two.back() ? one : two;
        winner.insert(winner.end(), laid_by_one.begin(), laid_by_one.end());
        winner.insert(winner.end(), laid_by_two.begin(), laid_by_two.end());
    }
    if (one.empty() && two.empty()) return "PAT";
    return (one.empty() ? "2 " : "1 ") + std::to_string(rounds);
}

}  // namespace reference
