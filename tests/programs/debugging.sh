#!/usr/bin/env bash
# --trace, --random, and the README's recipe for finding a difference.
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

# Worked out with a separate MT19937-64. The first three deals of seed 4 are endless.
answers "$(printf '%s\n' 4 QH 3C 2D 7C 4 AS JS 2C 3S)" "war --random 4 --cards 4"
answers $'5\nA Q Q Q A J A J A A A K 2 K 0 J J Q K 0 K 2 A K 2' "candy --random 1"
answers $'10000\n' "candy --random 18446744073709551615 --players=10000 --turns=0"
answers 52 "war --random 1 | grep '[DHCS]' | sort -u | wc -l"

# The recipe, word for word: it passes our own program, and stops at one that never says PAT.
recipe=$(sed -n '/^for seed in/,/^done/p' "$root/README.md")
ln -s "$BUILD" build
ln -s "$BUILD/war" mine
answers "" "${recipe/seq 1000/seq 30}"
rm mine && printf '#!/bin/sh\nwar | sed "s/PAT/1 1/"\n' >mine && chmod +x mine
[[ $(bash -c "$recipe") == *"< PAT"*"> 1 1"*"game.in" ]] || fail "the recipe missed a wrong answer"
answers PAT "war game.in"
