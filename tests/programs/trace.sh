#!/usr/bin/env bash
# --trace: its lines, when they come, and a write that fails.
source "$(dirname "$0")/expect.sh"

expect 0 "1 3" "round 1: A v K, player 1 takes 2 | K Q A K | Q J
round 2: K v Q, player 1 takes 2 | Q A K K Q | J
round 3: Q v J, player 1 takes 2 | A K K Q Q J | -" "echo 3 AD KC QC 3 KH QS JC | war --trace"
expect 0 "1 1" "round 1: 7 v 7, A v K, player 1 takes 10 | 7 2 3 4 A 7 2 3 4 K | -" \
    "echo 5 7S 2H 3H 4H AH 5 7H 2C 3C 4C KC | war --trace"
expect 0 "2 1" "round 1: 9 v 10, player 2 takes 2 | - | 9 10" "echo 1 9S 1 TH | war --trace"
expect 0 "PAT" "round 1: 7 v 7, PAT" "echo 1 7S 1 7H | war --trace"
expect 0 "PAT" "round 1: 7 v 7, 5 v 5, PAT" "echo 5 7S 2H 3H 4H 5H 5 7H 8C 8C 8C 5C | war --trace"
expect 4 "" "round 1: A v 9, player 1 takes 2 | 3 A 9 | K
war: undecided after 1 rounds; raise the limit with --max-rounds" \
    "echo 2 AS 3C 2 9D KC | war --trace --max-rounds 1"
answers "2 0" "echo 0 1 AS | war --trace"
expect 0 "1 0 1" "turn 1: player 0 draws K 2 | 0 0 0
turn 2: player 1 draws J | 1 0 1" "echo 3 k 2 j | candy --trace"
expect 1 "" 'turn 1: player 0 draws Q | 1 1
candy: line 1: expected a card (A, J, Q, or K and a player), found "X"' "echo 2 Q X | candy --trace"

# An endless game is traced until the loop is found: a lap after the save in round 3.
expect 3 "" "round 1: A v 9, player 1 takes 2 | 3 A 9 | K
round 2: 3 v K, player 2 takes 2 | A 9 | 3 K
round 3: A v 3, player 1 takes 2 | 9 A 3 | K
round 4: 9 v K, player 2 takes 2 | A 3 | 9 K
round 5: A v 9, player 1 takes 2 | 3 A 9 | K
round 6: 3 v K, player 2 takes 2 | A 9 | 3 K
round 7: A v 3, player 1 takes 2 | 9 A 3 | K
war: the game never ends: the same position returns every 4 rounds" \
    "echo 2 AS 3C 2 9D KC | war --trace"

# No machine could finish this game, so these pass only if they do not wait for its end.
slow="war --trace --max-rounds 9223372036854775807 \"\$root/tests/data/undecided_slow_compare.in\""
answers "round 1" "$slow 2>&1 | head -n 1 | cut -d : -f 1"
expect 1 "" "" "$slow 2>&-"

# The next card is sent only once the line for the first has come back.
mkfifo cards lines
candy --trace <cards 2>lines >answer &
exec 3>cards 4<lines
echo 2 Q >&3
read -r -t 60 first <&4 || fail "candy held a line back"
echo A >&3
exec 3>&-
wait $!
[[ $first == "turn 1: player 0 draws Q | 1 1" && $(cat answer) == "1 2" ]] || fail "$first"

for game in "echo 1 AS 1 KS | war" "echo 1 A | candy"; do
    expect 1 "" "" "$game --trace 2>&-"
    if [[ -w /dev/full ]]; then expect 1 "" "" "$game --trace 2>/dev/full"; fi
done
