#!/usr/bin/env bash
# At a terminal the programs answer as soon as the puzzle is complete, but read a paste whole.
source "$(dirname "$0")/expect.sh"

# Every case below trusts feed to end with its command, and not with a child that it inherits.
expect 3 "" "" "printf '' | feed terminal sh -c 'sleep 1; exit 3' <(true)"

# paste_into COMMAND...: sends stdin in one piece. A pause between two lines would be typing.
paste_into() { cat >clipboard && feed terminal "$@" <clipboard; }
export -f paste_into

pasted() { answers "$1" "printf '$2' | paste_into $3"; }

pasted "1 1" '1\nAS\n1\nKS\n' war
pasted "1 0 1" '3\nK 2 J\n' candy
pasted "0 0 0" '3\n\x04' candy # No cards, then one Ctrl-D.
answers "1 1" "for item in Input 1 AS 1 KS; do echo \$item; sleep 0.3; done | feed terminal war"

# as_from_pipe PROGRAM TEXT
as_from_pipe() {
    local code=0
    printf %b "$2" | $1 >piped.out 2>piped.err || code=$?
    expect $code "$(cat piped.out)" "$(cat piped.err)" "printf %b '$2' | paste_into $1"
}
pasted "1 2 1 1 1" '5\nA A\nJ J\n' candy
as_from_pipe candy '3\nK\n2\n\n \nJ\n\n'
as_from_pipe candy 'Input\n3\nK 2 J\nOutput\n1 0 1\n'
as_from_pipe candy '3\nK 2 J\n1 0 1\n'
for below in 'Output\n1 1\n' 'Output\n1 1' 'Output:1' 'Output\nQ'; do
    as_from_pipe candy "2 Q\n$below"
    as_from_pipe war "1 AS 1 KS\n$below"
done
for no_cards in '2\nOutput\n0 0' '3\n# expected: 1 1 1\n'; do
    as_from_pipe candy "$no_cards"
    grep -q '^candy: line 2: expected no title or label' piped.err || fail "$no_cards was answered"
done
as_from_pipe war '1\nAS\n1\n2C\n3C\n'
grep -q '^war: line 5: .* found "3C"$' piped.err || fail "the extra card was not refused"

# A paste whose last line waits for the Enter key.
printf '5\nA A\nJ J' >clipboard
answers "1 2 1 1 1" "{ cat clipboard; sleep 1; echo; } | feed terminal candy"

# A paste that arrives in pieces. A busy machine may stretch a gap, so there are five tries.
in_pieces() {
    echo 1
    for _ in {1..20}; do echo A && sleep 0.02; done
}
for try in {1..5}; do
    [[ $(in_pieces | feed terminal candy) != 20 ]] || break
    ((try < 5)) || fail "a paste in pieces was cut short"
done

# What is left of a paste does not reach the next program, which is usually the shell.
mkfifo ended
then_later() { echo "{ cat clipboard ended; echo later; } | feed terminal sh -c '$1; : >ended; head -n 1'"; }
printf '1\nA\nOutput\n1\n' >clipboard
answers $'1\nlater' "$(then_later candy)"
{ printf '3000\n1H\n' && repeated AS. 6000 | tr . '\n'; } >clipboard
expect 0 later 'war: line 2: expected card 1 of 3000 for player 1 (such as 10H or AS), found "1H"' \
    "$(then_later war)"

# The terminal's settings are left as they were, after an answer and after a refusal.
for cards in A X; do
    echo "1 $cards" | feed terminal sh -c 'stty -g >before; candy; stty -g >after' >/dev/null 2>&1
    cmp before after || fail "the terminal's settings changed"
done

# A FILE is read whole, even while stdin is a terminal.
printf '5\nA A\nJ J\n' >game
answers "1 2 1 1 1" "feed terminal candy game"
printf '1\nAS\n1\n2C\n3C\n' >deal
refuses "$(cat piped.err)" "feed terminal war deal"

# Those two would also pass as a paste. A late line and a long line would not.
answers "1 2 1 1 1" "feed terminal candy <(echo 5 A A; sleep 1; echo J J)"
{ echo 1; repeated 'A ' 3000; echo; } >long_line
answers 3000 "feed terminal candy long_line"

# Only Linux takes in such long lines.
if [[ $(uname) == Linux ]]; then
    cut="line 2: expected a typed line of under 4095 bytes, found one that the terminal may have cut; use a FILE"
    answers 2047 "{ echo 1; repeated 'A ' 2047; echo; } | paste_into candy"
    refuses "candy: $cut" "{ echo 1; repeated 'A ' 2047; echo A; } | paste_into candy"
    refuses "candy: $cut" "{ echo 1; repeated 'A ' 3000; echo; } | paste_into candy"
    refuses "war: $cut" "{ echo 2000; repeated 'AS ' 2000; echo; } | paste_into war"
    answers 3000 "{ echo 1; repeated A. 3000 | tr . '\n'; } | paste_into candy"
fi
