#!/usr/bin/env bash
# The largest games fit in 128 MB, long ones in far less, and too little memory is said plainly.
source "$(dirname "$0")/expect.sh"

# within MEGABYTES COMMAND...
within() { (ulimit -v $(($1 * 1024)) && exec "${@:2}"); }
export -f within

# macOS does not enforce the cap, and a sanitizer cannot start under it.
within 20 war --version >/dev/null 2>&1 || skip "the programs cannot start under ulimit -v"
! within 1 war --version >/dev/null 2>&1 || skip "ulimit -v has no effect here"

candy --random 1 --players 10000 --turns 50000 >game
answers "$(candy game)" "within 128 candy game"
refuses "candy: out of memory" "within 20 candy game"
war --random 1 --cards 10000 >deal
answers "$(war deal)" "within 20 war deal"

# These kings would take 20 MB if each were stored.
for rule in once contest; do
    answers "0 0" "{ echo 2; repeated '$(repeated 'K 1 K 0 ' 100)' 50000; } | within 20 candy --rule $rule"
done
