#!/usr/bin/env bash
# The paste files are up to date, in reading order, and hold nothing that a judge has no use for.
source "$(dirname "$0")/expect.sh"

for puzzle in war candy; do
    file=$root/src/paste/$puzzle.cpp
    "$CMAKE" "-DMAIN=$root/src/$puzzle/judge.cpp" -DOUTPUT=$puzzle.cpp -P "$root/src/paste/bundle.cmake"
    diff "$file" $puzzle.cpp || fail "$file is stale: cmake --build $BUILD --target update-paste"
    (($(wc -c <"$file") <= 100000)) || fail "$file is over the judge's 100,000 characters"
    ! LC_ALL=C grep -n '[^ -~]' "$file" || fail "$file is not plain ASCII"
    ! grep -nE '#include "|#pragma once|namespace|argv|Decoder|Trace|--[a-z]+' "$file" ||
        fail "$file has extras"
    answers $'THE RULES\nTHE INPUT\nMAIN' "sed -n 's|^// ==* \(.*\) ==*$|\1|p' $puzzle.cpp | tail -n 3"
done
answers 1 "head -n 70 war.cpp | grep -c '^CARDS_INLINE Round play_battle'"
! grep -niE 'candy|candies|follower' war.cpp || fail "war.cpp holds the other puzzle"
! grep -niwE 'war|pat|rounds|never_ends|undecided' candy.cpp || fail "candy.cpp holds the other puzzle"
