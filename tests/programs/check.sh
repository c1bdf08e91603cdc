#!/usr/bin/env bash
# check.sh PART: what the checker does with real processes. Its advice has unit tests.
source "$(dirname "$0")/checking.sh"

# The commands that it shows are ready to paste into a shell.
check_trace_command() {
    [[ $(bash -c "$(field compare)" 2>trace) == "$(field expected)" && -s trace ]] ||
        fail "the trace command does not work: $(cat report)"
}

right_solutions() {
    cp "$project/build/war" "my war"
    for habit in "'./my war'" "war | tr -d '\n'" "seq 50000 >&2; war"; do
        check 0 war "$habit" 3
        says '^All [1-9][0-9]* samples and 3 random games passed.$'
        never_says warning
    done
    check 0 war "war | sed 's/\$/ /'" 3
    says '^warning: '
    says ' passed\. See 1 warning above\.$'
    [[ $(field got) == '"2 1 \n"' ]] || fail "$(cat report)"
    check 0 candy "candy | tr ' ' '\n'" 0
    says 'goorm'
    check 0 candy_contest "candy --rule contest" 20
}

games_keep_to_the_limits() {
    keep_only one_card_each
    # The last game has full hands, and some such deals would run for too long.
    for games in 3 5 8 10 13 15; do check 0 war "war --max-rounds 200000" $games; done

    check 0 war "tee given | war && grep -v '[DHCS]' given | xargs >>sizes"
    tail -n 200 sizes >games
    answers "1 1" "head -n 1 games"
    answers 1 "grep -cx '999 999' games"
    answers "" "awk '\$1 < 1 || \$2 < 1 || \$1 > 999 || \$2 > 999' games"
    answers "all three" "awk '{ n[(\$1 > \$2) - (\$1 < \$2)]++ }
        END { if (n[-1] > 40 && n[0] > 40 && n[1] > 40) print \"all three\" }' games"

    check 0 candy "tee given | candy && head -n 1 given >>players"
    answers $'1\n2\n11\n500' "tail -n 201 players | sort -nu | grep -xE '1|2|11|[5-9][0-9][0-9]|.{4,}'"
}

wrong_answers() {
    wrong="war | sed 's/PAT/1 1/'"
    check 1 war "echo a debug line >&2; $wrong"
    says '^First failure: tie_on_last_cards (wrong answer)$'
    says '^  look at: *Equal ranks tie'
    says '^  also fail: three_left_after_tie '
    # Two more samples are PAT with their hands swapped.
    pats=$((2 + $(grep -lx PAT "$project"/samples/war/*.out | grep -c .)))
    says "^$pats of [0-9]* small samples failed.$"
    [[ $(field input) == "1 7S" && $(field expected) == PAT && $(field got) == "1 1" &&
        $(field stderr) == "a debug line" ]] || fail "$(cat report)"
    expect 0 "1 1" "a debug line" "$(field rerun)"
    check_trace_command

    check 1 candy_contest "candy --rule once"
    says '^  differs: *player 0 should have 2, not 1$'
    check_trace_command
    bash -c "$(field try) 0" >other_report || fail "the other rule's command: $(cat other_report)"

    write_knows_samples war
    check 1 war "./knows_samples sh -c \"$wrong\""
    says '^First failure: random game [0-9]* of 200 (wrong answer)$'
    [[ $(field expected) == PAT ]] || fail "$(cat report)"
    answers "1 1" "$(field rerun)"
    check_trace_command
}

redirections() {
    cp "$project/samples/war/one_card_each.in" in.txt
    for command in "war > out.txt" "war < in.txt"; do
        check 1 war "$command"
        says '^  look at: *Leave out any < or >'
    done

    # Not where the answers do follow the input, nor for a FILE's name.
    write_program "a>b" ''
    for solution in "war 2>log | sed 's/PAT/1 1/'" "a>b" "war | tail -n 0"; do
        check 1 war "$solution"
        never_says 'Leave out'
    done
}

swapped_hands() {
    # Swapped, it is 1 2 and not the mirror of 2 4: the king comes back on top, and meets the queen.
    keep_only player_1_cards_go_under_first
    check 0 war "tee -a given | war" 0
    answers "2 4S QD 1 KC 1 KC 2 4S QD" "xargs <given"
    says '^All 1 sample and '

    check 1 war "war | sed 's/^1 2$/1 4/'" 0
    says '^First failure: player_1_cards_go_under_first (wrong answer), with the hands swapped$'
    says '^  look at: *Player 1.s card goes under first'
    says '^1 of 1 small samples failed.$'
    [[ $(field expected) == "1 2" ]] || fail "$(cat report)"
    answers "1 4" "$(field rerun)"
    check_trace_command

    # Swapped, this one never ends.
    copy_samples war long_game
    check 0 war "echo >>runs; war" 0
    answers 3 "grep -c '' runs"

    # This one is small, with 3,630 rounds. Swapped, it has 11,096.
    war --random 58 --cards 100 >"$project/samples/war/mine.in"
    check 0 war "echo >>more_runs; war" 0
    answers $((3 + 1)) "grep -c '' more_runs"
}

crashes() {
    check 1 war "war; seq 100000 >&2; echo Oops >&2; exit 3"
    says '^First failure: one_card_each (crashed)$'
    says '^  ended: *exit code 3$'
    says ' Oops$'
    check 1 candy 'candy; kill -SEGV $$'
    says '^  ended: *signal 11 '
    says '^  look at: *It crashed: '
    check 1 war "war; exit 255"
    says '^  look at: *The answer is right, but'

    # Once it has started, the shell's "not found" is a crash like any other.
    check 1 war "war | grep -v PAT || exit 127"
    says '^First failure: tie_on_last_cards (crashed)$'
}

size() {
    # Every small game comes first, although some large ones have lower numbers.
    check 1 war "cat >given; war --max-rounds 10000 given"
    says '^First failure: random game [0-9]* of 200 (crashed)$'
    says 'The rules held on '
    never_says --trace
    game=$(sed -n 's/^First failure: random game \([0-9]*\).*/\1/p' report)
    passed=$(sed -n 's/ inputs passed, .*//p' report)
    samples=$(find "$project/samples/war" -name '*.in' | wc -l)
    ((passed - samples > game)) || fail "it did not wait for the small games: $(cat report)"

    check 1 war "war --max-rounds 200000" 5
    says '^First failure: longest_hands (crashed)$'
    says "The rules held on $((samples - 1 + 5)) inputs"
    never_says --trace
}

size_samples_come_last() {
    for sample in war/longest_chain candy/many_follows candy_contest/many_follows; do
        folder=${sample%/*}
        cp "$project/samples/$sample.in" big
        loops="cat >given; cmp -s given big && sleep 60; ${folder/_/ --rule } given"
        check 1 --time-limit 2 "$folder" "$loops" 3
        says '^The random games  \.\.\.$'
        says "^First failure: ${sample#*/} (timed out)$"
        says '^1 of 2 large samples failed\.$'
        says '^  look at: .* ends\. \(One chain\|A player may\)'
    done
}

time_outs() {
    write_stubborn
    check 1 --time-limit 0.5 war "echo >>runs; sleep 60"
    says '^First failure: one_card_each (timed out)$'
    says '^2 of 2 small samples failed, with [0-9]* left out'
    (($(wc -l <runs) <= 2)) || fail "it went on after two time-outs"

    # Three samples get one output, but that is not most of them.
    check 1 --time-limit 0.5 war "echo >>tries; [ \$(wc -l <tries) -le 3 ] || sleep 60; echo 1 9"
    says '^5 of 5 small samples failed, with [0-9]* left out'
    says '^  look at: *Read a count'

    keep_only one_card_each
    check 1 war "sh stubborn & yes debug >&2 & yes 2 1" --time-limit=2
    says '^First failure: one_card_each (timed out)$'
    (($(wc -c <report) < 2000)) || fail "the report is flooded"
    check_stopped
}

default_time_limit() {
    keep_only one_card_each
    check 1 war "sleep 2; war; sleep 7" 0
    says '^First failure: one_card_each (timed out)$'
    [[ $(field got) == "2 1" ]] || fail "it was stopped early: $(cat report)"
}

ctrl_c() {
    write_stubborn
    set -m # Or a job in the background would ignore Ctrl-C from the start.
    for signal in INT TERM HUP; do
        "$launcher" --time-limit 60 war "sh stubborn & sh stubborn" >report &
        sh -c "$until_alive"
        interrupt $signal
    done
}

closed_output() {
    code=0
    "$launcher" war "until [ -e closed ]; do sleep 0.1; done; war" | { exec <&-; : >closed; } ||
        code=$?
    ((code == 130)) || fail "exit code $code"
    answers checker "ls '$project/build/check'"
}

# While the checker is held still, the solution leaves more in the pipe than one read takes.
last_output_needs_linux_and_python3() {
    needs python3
    [[ $(uname) == Linux ]] || skip "only Linux can widen a pipe"
    keep_only tie_on_last_cards
    cat >wide.py <<'END'
import fcntl
F_SETPIPE_SZ = 1031
fcntl.fcntl(1, F_SETPIPE_SZ, 256 * 1024)
print(" " * 200000 + "PAT")
END
    check 0 war "kill -STOP \$PPID; python3 wide.py; { sleep 0.3; kill -CONT \$PPID; } &" 0
}

children() {
    write_stubborn
    keep_only one_card_each
    check 0 war "sh stubborn & $until_alive; war" 0
    check_stopped
    if [[ -e /proc/thread-self/children ]]; then
        # Its child is ours only once the one that left the group has been stopped.
        check 0 war "setsid sh -c 'sh stubborn & wait' & $until_alive; war" 0
        check_stopped
    fi

    # A child that the checker inherits from the caller's shell is not the solution's.
    bash -c '(sleep 1; echo lived) & exec "$0" war war 0 >report' "$launcher" | cat >survivor
    answers lived "cat survivor"
}

usage() {
    for words in "" war "poker true" "war true many" "war true -1" "war python3 mine.py 5" \
        "--time-limit 0 war true" "--time-limit=1s war true" "war true --time-limit"; do
        # shellcheck disable=SC2086
        check 2 $words
        says '^Usage: '
    done
    for words in --help "war --help" "war true 5 -h"; do
        # shellcheck disable=SC2086
        check 0 $words
        says '^Usage: '
        says '^ *CC, CXX '
    done

    keep_only none
    check 2 war war
    says '^check: no sample '
}

"$1"
