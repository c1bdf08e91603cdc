#!/usr/bin/env bash
# At a terminal the programs answer as soon as the puzzle is complete. `script` lends them one.
source "$(dirname "$0")/expect.sh"

typed() { answers "$1" "held_open '$2' script -qec '$3 >answer' /dev/null >/dev/null && cat answer"; }

typed "1 1" '1\nAS\n1\nKS\n' war
typed "1 0 1" '3\nK 2 J\n' candy
typed "0 0 0" '3\n\x04' candy # No cards, then one Ctrl-D.
