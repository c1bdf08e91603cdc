#!/usr/bin/env bash
# The paste files are up to date and plain.
source "$(dirname "$0")/expect.sh"

for puzzle in war candy; do
    file=$root/src/paste/$puzzle.cpp
    "$CMAKE" -DPUZZLE=$puzzle -DOUTPUT=fresh.cpp -P "$root/src/paste/bundle.cmake"
    diff "$file" fresh.cpp || fail "$file is stale: cmake --build $BUILD --target update-paste"
    ! LC_ALL=C grep -n '[^ -~]' "$file" || fail "$file is not plain ASCII"
    ! grep -nE '#include "|#pragma once|#ifndef|argv|Decoder|Trace' "$file" || fail "$file has extras"
done
! grep -ni candy "$root/src/paste/war.cpp" || fail "war.cpp holds the other puzzle"
! grep -niw war "$root/src/paste/candy.cpp" || fail "candy.cpp holds the other puzzle"
