#!/usr/bin/env bash
# Compiles each paste file as a judge would (alone, at -O0, with the flags given) and runs it.
source "$(dirname "$0")/expect.sh"

compile_and_run_samples paste -O0 "$@"

answers "1 1" "held_open '1\nAS\n1\nKS\n' ./war"
answers "1 0 1" "held_open '3\nK 2 J\n' ./candy"
answers "0 0 0" "echo 3 | ./candy"
answers "1 2" "echo 2 A 10 2 K 9 | ./war"

# Cards that wrap over lines are all read, and whatever else lies below them is not.
from_file() { answers "$1" "printf %b '$2' >game && ./candy <game"; }
from_file "1 2 1 1 1" '5\nA A\nJ J\n'
from_file "1 0 1" '3\r\nK\r\n2\r\n\r\n j'
for below in '1 0 1' 'Answer\nA' "$(repeated '=' 80)"; do from_file "1 0 1" "3\nK 2 J\n$below\n"; done
answers 20000 "{ echo 1; repeated A. 20000 | tr . '\n'; } >game && ./candy <game"
answers "1 0 1" "held_open '3\r\nK 2 J \r\n\r\n ' ./candy"
# libc++ cannot tell what has arrived in a pipe.
if ! uses_libcxx; then
    answers "1 2 1 1 1" "held_open '5\nA A\nJ J\n' ./candy"
fi
refuses "candy: line 2: expected a player from 0 to 4 after K, found end of line" \
    "held_open '5\nA K\n' ./candy"
expect 1 "" "" "printf '1\nA ' | feed failing ./candy 2>/dev/null"

# as_in_shell PROGRAM CODE TEXT: the pasted file fails in the words of the shell program.
as_in_shell() {
    local words
    words=$(printf %b "$3" | "$BUILD/$1" 2>&1) && fail "$1 accepts $3"
    expect "$2" "" "$words" "printf %b '$3' | ./$1"
}
as_in_shell war 3 '2 AS 3C 2 9D KC\n'
for text in '' '26\nAS\n1H\n' '10001\n' '1\n\x01\n'; do as_in_shell war 1 "$text"; done
for text in '' '0\n' '5\nK 7\n' '5\nA K' '5\nA 2\n'; do as_in_shell candy 1 "$text"; done
refuses "war: line 2: expected nothing after player 2's cards (is a count too small?), found \"QS\"" \
    "printf '1 AS\n1 KS QS\n' | ./war"
refuses "candy: cannot write to standard output" "echo 1 A | ./candy >&-"
