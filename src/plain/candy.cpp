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
std::vector<std::vector<int>> follows;  // Whom each player follows.
std::vector<int> last_paid;             // The last turn in which pay_once() paid each player.
int turn = 0;

// One candy, but not twice in a turn. False if the player has had theirs.
bool pay_once(int player) {
    if (last_paid[player] == turn) return false;
    last_paid[player] = turn;
    ++candies[player];
    return true;
}

// Passes a payment on to those whom the player follows, and on from them.
void spread_from(int player) {
    for (const int followed : follows[player]) {
        if (pay_once(followed)) spread_from(followed);
    }
}

// A direct payment, by an ace or a jack.
void pay(int player) {
    if (rule == Rule::contest) {
        ++candies[player];
    } else {
        pay_once(player);
    }
    spread_from(player);
}

int main() {
    std::ios::sync_with_stdio(false);
    int players = 0;
    std::string line;  // One line only, because a judge may hold the input open after it.
    std::cin >> players;
    std::getline(std::cin >> std::ws, line);
    candies.assign(players, 0);
    follows.resize(players);
    last_paid.assign(players, -1);

    int queens = 0;
    std::istringstream cards(line);
    for (char card = 0; cards >> card; ++turn) {
        const int drawer = turn % players;
        if (card == 'A') {  // Pays the drawer.
            pay(drawer);
        } else if (card == 'J') {  // Pays the two neighbours.
            pay((drawer + players - 1) % players);
            pay((drawer + 1) % players);
        } else if (card == 'Q') {  // One candy for everyone, added at the end. It does not spread.
            ++queens;
        } else if (card == 'K') {  // The drawer follows the player whose number comes next.
            int followed = 0;
            cards >> followed;
            follows[drawer].push_back(followed);
        }
    }
    for (int player = 0; player < players; ++player) {
        std::cout << candies[player] + queens << (player + 1 < players ? ' ' : '\n');
    }
}
