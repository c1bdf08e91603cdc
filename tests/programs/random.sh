#!/usr/bin/env bash
# --random prints the same bytes everywhere, in the sizes asked for.
source "$(dirname "$0")/expect.sh"

# Worked out with a separate MT19937-64. The first three deals of seed 4 are endless.
answers "$(printf '%s\n' 4 QH 3C 2D 7C 4 AS JS 2C 3S)" "war --random 4 --cards 4"
answers $'5\nA Q Q Q A J A J A A A K 2 K 0 J J Q K 0 K 2 A K 2' "candy --random 1"
answers $'10000\n' "candy --random 18446744073709551615 --players=10000 --turns=0"
answers 52 "war --random 1 | sort -u | grep -c '[DHCS]'"

answers "$(war --random 4 --cards 4)" "war --random 4 --cards 4,4 --ranks 13"
answers $'1:3\n5:7' "war --random 1 --cards 3,7 | grep -n -v '[DHCS]'"
answers $'A\nK\nQ' "war --random 1 --ranks 3 | sed -n 's/[DHCS]//p' | sort -u"
answers PAT "war --random 1 --ranks 1 | war"
