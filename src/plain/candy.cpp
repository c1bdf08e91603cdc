// goorm's candy card game: the rules and nothing else. It trusts its input, with one line of cards.
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

// once:    everyone paid directly or reached through follows gets exactly one candy a turn.
// contest: direct payments are made in full, then everyone reached through follows gets one more.
enum class Rule { once, contest };
const Rule rule = Rule::once;

std::vector<int> candies;
std::vector<int> last_paid;  // The turn in which pay_once() last paid each player.
std::vector<int> spreading;  // Players who have been paid, but have not passed it on yet.
int turn = 0;

inline void pay(int player) {
    ++candies[player];
    spreading.push_back(player);
}

inline void pay_once(int player) {
    if (last_paid[player] == turn) return;
    last_paid[player] = turn;
    pay(player);
}

void pay_directly(int player) {
    if (rule == Rule::once) pay_once(player);
    if (rule == Rule::contest) pay(player);
}

int main() {
    std::ios::sync_with_stdio(false);
    int players = 0;
    std::string line;  // One line only, because a judge may hold the input open after it.
    std::cin >> players;
    std::getline(std::cin >> std::ws, line);
    candies.assign(players, 0);
    last_paid.assign(players, -1);

    std::vector<std::vector<int>> follows(players);  // Whom each player follows.
    int queens = 0;  // Each gives everyone one candy, which does not spread.
    std::istringstream cards(line);
    for (char card = 0; cards >> card; ++turn) {
        const int drawer = turn % players;
        if (card == 'A') {
            pay_directly(drawer);
        } else if (card == 'J') {  // The two neighbours.
            pay_directly((drawer + players - 1) % players);
            pay_directly((drawer + 1) % players);
        } else if (card == 'Q') {
            ++queens;
        } else {
            int followed = 0;
            cards >> followed;
            follows[drawer].push_back(followed);
        }
        while (!spreading.empty()) {
            const int paid = spreading.back();
            spreading.pop_back();
            for (const int followed : follows[paid]) pay_once(followed);
        }
    }
    for (int player = 0; player < players; ++player) {
        std::cout << candies[player] + queens << (player + 1 < players ? ' ' : '\n');
    }
}
