#!/usr/bin/env bash
# The largest games get the plain solutions' answers, and the longest stops at the round limit.
source "$(dirname "$0")/expect.sh"

for puzzle in war candy; do "$CXX" -std=c++11 -O2 "$root/src/plain/$puzzle.cpp" -o plain_$puzzle; done
war --random 1 --cards 10000 >deal
answers "$(./plain_war <deal)" "war deal"
candy --random 1 --players 10000 --turns 50000 >game
answers "$(./plain_candy <game)" "candy game"

cp "$root/tests/data/undecided_slow_compare.in" slow
expect 4 "" "war: undecided after 500000000 rounds; raise the limit with --max-rounds" "war slow"

# The paste file has no flag for the limit, so this copy has a lower one written in.
sed 's/max_rounds = 500000000;/max_rounds = 1000;/' "$root/src/paste/war.cpp" >pasted.cpp
"$CXX" -std=c++11 pasted.cpp -o pasted
expect 4 "" "war: undecided after 1000 rounds" "./pasted <slow"
