#!/usr/bin/env bash
# --help, --version, and wrong usage: exit code 2.
source "$(dirname "$0")/expect.sh"

wrong() { expect 2 "" "${1%% *}: $2 (see --help)" "$1"; }

for program in war candy; do
    help=$($program --help)
    [[ $help == "Usage: $program "*"Input: "*"Example: "*"Exit codes: "* ]] || fail "$help"
    answers "$help" "$program -h"
    [[ $help =~ Example:\ ([^$'\n']*)\ prints\ ([^$'\n']*) ]] || fail "no example in: $help"
    answers "${BASH_REMATCH[2]}" "${BASH_REMATCH[1]}"
    answers "$program $(sed -n 's/^project(cards VERSION \([^ ]*\).*/\1/p' "$root/CMakeLists.txt")" \
        "$program --version"

    wrong "$program --fast" "unknown flag --fast"
    wrong "$program --trace=yes" "unknown flag --trace=yes"
    wrong "$program --\$'\\e[2J'" 'unknown flag --\x1B[2J'
    wrong "$program -- --help \$'\\a'" 'more than one FILE: --help, \x07'
    wrong "$program one two" "more than one FILE: one, two"
    wrong "$program --random 1 game" "FILE does not go with --random"
    wrong "$program --trace --random 1" "--trace does not go with --random"
    seeds="--random needs a number from 0 to 18446744073709551615"
    wrong "$program --random" "$seeds"
    for bad in -1 1.5 x "" 18446744073709551616; do
        wrong "$program --random=$bad" "$seeds, found \"$bad\""
    done
done

wrong "war --rule once" "unknown flag --rule"
wrong "war --max-rounds 0" '--max-rounds needs a number from 1 to 9223372036854775807, found "0"'
wrong "war --cards 5" "--cards needs --random"
wrong "war --ranks 5" "--ranks needs --random"
for bad in 0 14; do
    wrong "war --random 1 --ranks $bad" "--ranks needs a number from 1 to 13, found \"$bad\""
done
for bad in "" 0 10001 2,3; do
    wrong "war --random 1 --cards 5,$bad" "--cards needs a number from 1 to 10000, found \"$bad\""
done
wrong "candy --rule \$'\\r'" '--rule needs once or contest, found "\x0D"'
wrong "candy --rule twice" '--rule needs once or contest, found "twice"'
wrong "candy --random 1 --rule once" "--rule does not go with --random"
for bad in 0 10001; do
    wrong "war --random 1 --cards $bad" "--cards needs a number from 1 to 10000, found \"$bad\""
    wrong "candy --random 1 --players $bad" "--players needs a number from 1 to 10000, found \"$bad\""
done
for bad in -1 100000001; do
    wrong "candy --random 1 --turns $bad" "--turns needs a number from 0 to 100000000, found \"$bad\""
done
