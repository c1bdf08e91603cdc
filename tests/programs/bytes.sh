#!/usr/bin/env bash
# The bytes in and out that Windows would treat in its own way. CI runs this under Wine too.
source "$(dirname "$0")/expect.sh"

answers "1 1" "printf '\xEF\xBB\xBF1\xC2\xA0AS\r\n1 KS\r\n' | war"
answers "0 1" "printf '\xFF\xFE2\0\r\0\n\0J\0\r\0\n\0' | candy"
# This title holds the bytes of Ctrl-Z and of CRLF, as halves of other characters.
answers "0 1" "printf '\xFF\xFE\x1A\x01\r\n\n\0\x32\0\n\0J\0' | candy"
refuses 'candy: line 2: expected a card (A, J, Q, or K and a player), found "\x1A"' \
    "printf '2\nA \x1A A\n' | candy"

for name in café 사탕 'my deal'; do
    echo 1 AS 1 KS >"$name.in"
    answers "1 1" "war '$name.in'"
    refuses "war: cannot read $name: No such file or directory" "war '$name'"
done
refuses "candy: cannot read .: Is a directory" "candy ."

answers $'5\nA Q Q' "candy --random 1 --turns 3"
expect 0 "1 1" "round 1: A v K, player 1 takes 2 | A K | -" "echo 1 AS 1 KS | war --trace"
