// The usual candy solution: one stamped search of the follows a turn, and a shared count for
// queens. No validation. Takes `--rule once` or `--rule contest`.
#include <iostream>
#include <string>
#include <vector>

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const bool contest = std::string(argv[argc - 1]) == "contest";
    int players = 0;
    std::cin >> players;
    std::vector<std::vector<int>> follows(players);
    std::vector<long long> candies(players);
    std::vector<int> stamp(players, -1), stack;
    long long queens = 0;
    char card = 0;
    for (int turn = 0; std::cin >> card; ++turn) {
        const int drawer = turn % players;
        const auto pay = [&](int player) {
            if (stamp[player] == turn) return;
            stamp[player] = turn;
            ++candies[player];
            stack.push_back(player);
        };
        const auto pay_directly = [&](int player) {
            if (!contest) return pay(player);
            ++candies[player];
            stack.push_back(player);
        };
        if (card == 'K') {
            std::cin >> follows[drawer].emplace_back();
        } else if (card == 'Q') {
            ++queens;
        } else if (card == 'A') {
            pay_directly(drawer);
        } else {
            pay_directly((drawer + players - 1) % players);
            pay_directly((drawer + 1) % players);
        }
        while (!stack.empty()) {
            const int paid = stack.back();
            stack.pop_back();
            for (const int followed : follows[paid]) pay(followed);
        }
    }
    for (int player = 0; player < players; ++player) {
        std::cout << candies[player] + queens << (player + 1 < players ? ' ' : '\n');
    }
}
