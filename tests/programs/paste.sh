#!/usr/bin/env bash
# Compiles each paste file as a judge would (alone, at -O0, with the flags given) and runs it.
source "$(dirname "$0")/expect.sh"

cp "$root"/src/paste/{war,candy}.cpp .
sed '/^int main/,$ s/Rule::once/Rule::contest/' candy.cpp >candy_contest.cpp
(($(diff candy.cpp candy_contest.cpp | grep -c '^>') == 1)) || fail "the switch is not one line"

for folder in war candy candy_contest; do
    "$CXX" "$@" -O0 -Wall -Wextra -Werror $folder.cpp -o $folder
    for input in "$root/samples/$folder"/*.in; do
        "$CMAKE" -DPROGRAM=./$folder "-DSAMPLE=${input%.in}" -P "$root/tests/samples/check.cmake"
    done
done

answers "1 1" "held_open '1\nAS\n1\nKS\n' ./war"
answers "1 0 1" "held_open '3\nK 2 J\n' ./candy"
answers "0 0 0" "echo 3 | ./candy"

# as_in_shell PROGRAM CODE TEXT: the pasted file fails in the words of the shell program.
as_in_shell() {
    local words
    words=$(printf %b "$3" | "$BUILD/$1" 2>&1) && fail "$1 accepts $3"
    expect "$2" "" "$words" "printf %b '$3' | ./$1"
}
as_in_shell war 3 '2 AS 3C 2 9D KC\n'
for text in '' '26\nAS\n1H\n' '10001\n' '1 AS\n1 KS QS\n' '1\n\x01\n'; do as_in_shell war 1 "$text"; done
for text in '' '0\n' '5\nK 7\n' '5\nA K\n' '5\nA 2\n'; do as_in_shell candy 1 "$text"; done
refuses "candy: cannot write to standard output" "echo 1 A | ./candy >&-"
