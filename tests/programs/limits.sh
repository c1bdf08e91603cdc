#!/usr/bin/env bash
# Endless and absurd input is refused, and the largest games finish, under caps on memory and time.
source "$(dirname "$0")/expect.sh"

"$CXX" -O2 "$root/src/paste/war.cpp" -o pasted_war
ulimit -t 120
# A sanitizer reserves terabytes of addresses, so it must enforce the cap itself.
if ldd "$BUILD/war" | grep asan >/dev/null; then
    export ASAN_OPTIONS=hard_rss_limit_mb=128:quarantine_size_mb=8
else
    ulimit -v $((128 * 1024))
fi

endless_token='line 1: expected a token of at most 64 bytes, found "777777777777777777777777..."'
for program in war candy; do
    refuses "$program: $endless_token" "{ yes 7 | tr -d '\n'; } 2>/dev/null | $program"
done
refuses "war: line 5: expected nothing after player 2's cards (is a count too small?), found \"AS\"" \
    "{ printf '1\nAS\n1\n'; yes AS; } 2>/dev/null | war"
refuses 'candy: line 100000002: expected at most 100000000 turns, found "A"' \
    "{ echo 1; yes A; } 2>/dev/null | candy"
for count in 10001 2147483647 99999999999999999999; do
    refuses "war: line 1: expected a card count from 0 to 10000 for player 1, found \"$count\"" \
        "held_open '$count\n' war"
    refuses "candy: line 1: expected a number of players from 1 to 10000, found \"$count\"" \
        "held_open '$count\n' candy"
done

answers 10000 "set -o pipefail; candy --random 1 --players 10000 --turns 50000 | candy | wc -w"
answers 1 "set -o pipefail; war --random 1 --cards 10000 | war | wc -l"
for program in war ./pasted_war; do
    expect 4 "" "war: undecided after 500000000 rounds; raise the limit with --max-rounds" \
        "$program <\"\$root/tests/data/undecided_slow_compare.in\""
done
