#!/usr/bin/env bash
# A user may switch a candy file to the other rule with their editor's "replace all".
source "$(dirname "$0")/expect.sh"

for folder in plain paste; do
    sed 's/Rule::once/Rule::contest/g' "$root/src/$folder/candy.cpp" >contest.cpp
    "$CXX" -std=c++11 -w contest.cpp -o contest
    for input in "$root"/samples/candy_contest/*.in; do
        ./contest <"$input" | cmp - "${input%.in}.out" || fail "src/$folder/candy.cpp on $input"
    done
done
