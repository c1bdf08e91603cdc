# The random games of tests/check: a line for each, with its number and its flags for --random.
# Most are small, because a small failure is easy to read. The last ones reach the limit.

# From 1 in the first game to `most` in the last: slowly up to `usual`, then fast.
function size_of(game, usual, most,    progress) {
    progress = games == 1 ? 0 : (game - 1) / (games - 1)
    return int(1.5 + (usual - 1) * progress + (most - usual) * progress ^ 24)
}

# Few ranks make ties, and uneven hands make one player run short first.
function war_flags(game,    ranks, size, less, cards) {
    split("13 3 2 13 5", ranks)
    size = size_of(game, 40, 999)
    less = 1 + (game * 7919) % size
    cards = size
    if (game % 3 == 0 && game < games) cards = size "," less
    if (game % 3 == 1 && game < games) cards = less "," size
    return "--cards " cards " --ranks " ranks[1 + game % 5]
}

# The contest's limits are unknown. 500 players keep a recursive search within Python's stack.
function candy_flags(game,    players, turns) {
    players = size_of(game, 24, 500)
    turns = (players + 1) * (1 + game % 7)
    return "--players " players " --turns " (turns < 2000 ? turns : 2000)
}

BEGIN {
    for (game = 1; game <= games; game++) {
        print game, (puzzle == "war" ? war_flags(game) : candy_flags(game))
    }
}
