#!/usr/bin/env bash
# Endless and absurd input is refused at once, and takes no memory in proportion to it.
source "$(dirname "$0")/expect.sh"

# A sanitizer cannot start under a cap. memory.sh reports a skip wherever a cap does not work.
cap_kb=$((128 * 1024))
if (ulimit -v $cap_kb && war --version) >/dev/null 2>&1; then ulimit -v $cap_kb; fi

# endless START REST: the text START, then REST and a newline for ever.
endless() { { printf %b "$1" && yes "$2"; } 2>/dev/null; }
export -f endless

separators="line 1: expected at most 1000000 bytes of separators in a row, found more"
for program in war candy; do
    refuses "$program: line 1: expected a token of at most 64 bytes, found \"$(repeated 7 24)...\"" \
        "endless '' 7 | tr -d '\n' 2>/dev/null | $program"
    refuses "$program: line 683: expected a count after at most 4096 bytes of titles, found \"Title\"" \
        "endless '' Title | $program"
    refuses "$program: line 1: expected a count after at most 4096 bytes of titles, found \"$(repeated x 24)...\"" \
        "endless '' x | tr -d '\n' 2>/dev/null | $program"
    refuses "$program: $separators" "endless '' ' ' | $program"
    refuses "$program: $separators" "endless '1 A' ' ' | $program"
done
refuses "war: line 5: expected nothing after player 2's cards (is a count too small, or is this an answer without a label like Output?), found \"AS\"" \
    "endless '1\nAS\n1\n' AS | war"
refuses 'candy: line 100002: expected at most 100000000 turns, found "A"' \
    "endless '1\n' '$(repeated 'A ' 1000)' | candy"
below="line 2: expected at most 1000000 bytes of text below a label, found more"
refuses "candy: $below" "endless '1 A\nOutput\n' 1 | candy"
for count in 10001 2147483647 99999999999999999999; do
    refuses "war: line 1: expected a card count from 0 to 10000 for player 1, found \"$count\"" \
        "held_open '$count\n' war"
    refuses "candy: line 1: expected a number of players from 1 to 10000, found \"$count\"" \
        "held_open '$count\n' candy"
done
