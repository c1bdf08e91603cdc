#!/usr/bin/env bash
# The shell programs' inputs and outputs, and exit codes 0, 1, 3 and 4.
source "$(dirname "$0")/expect.sh"

echo 3 AD KC QC 3 KH QS JC >deal
answers "1 3" "war deal"
answers "1 3" "war <deal"
answers "1 3" "war - <deal"
answers "1 0 1" "printf '3\nK\n2\nJ' | candy"
answers "1 0 1" "echo 3 K 2 J | candy --rule once"
answers "1 0 2" "echo 3 K 2 J | candy --rule contest"
answers "1 0 2" "echo 3 K 2 J | candy --rule=contest"
answers "1 2" "printf 'Input\n2\nAD\nKC\n2\nKH\nQS\nOutput\n1 2\n' | war"
answers "2 1" "printf 'A short game\n1 4\n1 K\n' | war"
answers "1 0 1" "printf '# 3 players\n3\nK 2\nJ\nexpected: 1 0 1\n' | candy"
answers "1 3" "cp deal ./--trace && war -- --trace"
answers "1 3" "war -- - <deal"

refuses 'war: line 3: expected card 2 of 26 for player 1 (such as 10H or AS), found "1H"' \
    "printf '26\nAS\n1H\n' | war"
refuses "war: line 2: expected nothing after player 2's cards (is a count too small, or is this an answer without a label like Output?), found \"2S\"" \
    "echo 2S | cat deal - | war"
refuses 'candy: line 2: expected a player from 0 to 4 after K, found "7"' "printf '5\nK 7\n' | candy"
# Only a terminal's pause ends the text below a label. A pipe is read to its end.
refuses 'candy: line 4: expected no cards below the label on line 3 (keep one puzzle in a file, with no label above its cards), found "A A"' \
    "{ printf '3\nA\n# expected\n'; sleep 1; echo A A; } | candy"
refuses "candy: line 1: expected a number of players from 1 to 10000, found end of input" candy
for program in war candy; do
    refuses "$program: cannot read absent: No such file or directory" "$program absent"
    refuses "$program: cannot read .: Is a directory" "$program ."
    refuses "$program: cannot read standard input: Is a directory" "$program <."
    refuses "$program: cannot read standard input: Resource temporarily unavailable" \
        "echo 1 A | feed failing $program"
    refuses "$program: cannot read a\\x1B[2J\\x0A\\xC2\\x9B\\x9B: No such file or directory" \
        "$program \$'a\\e[2J\\n\\xC2\\x9B\\x9B'"
    refuses "$program: cannot write to standard output" "$program --random 1 >&-"
done
refuses "war: cannot write to standard output" "war deal >&-"
refuses "candy: cannot write to standard output" "echo 1 A | candy >&-"

expect 3 "" "war: the game never ends: the same position returns every 12 rounds" \
    "echo 3 JS 6C AS 3 3D 9D 4H | war"
expect 4 "" "war: undecided after 2 rounds; raise the limit with --max-rounds" \
    "war --max-rounds 2 deal"
answers "1 3" "war deal --max-rounds=3"
