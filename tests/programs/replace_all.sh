#!/usr/bin/env bash
# A user may switch a candy file to the other rule with their editor's "replace all".
source "$(dirname "$0")/expect.sh"

for folder in plain paste; do
    echo "src/$folder/candy.cpp"
    sed 's/Rule::once/Rule::contest/g' "$root/src/$folder/candy.cpp" >contest.cpp
    "$CXX" -std=c++11 -w contest.cpp -o candy_contest
    run_samples candy_contest
done
