#!/usr/bin/env bash
# check.sh PART: tests/check on small solutions, from another folder, with spaces in every path.
source "$(dirname "$0")/expect.sh"

project="$PWD/our [cards]"
mkdir "$project" "my work"
cp -R "$root"/{CMakeLists.txt,include,samples,src,tests} "$project"
link_programs "$project/build"
unset BUILD
cd "my work"

# check CODE ARGUMENTS...: leaves the output in `report`.
check() {
    local code=0
    "$project/tests/check" "${@:2}" >report 2>&1 || code=$?
    ((code == $1)) || fail "exit code $code from check ${*:2}: $(cat report)"
}
says() { grep -q -e "$1" report || fail "no '$1' in: $(cat report)"; }
field() { sed -n "s/^  $1: *//p" report; }

# The paths that it shows are ready to paste into a shell.
on_saved_input() { bash -c "{ $1; } <$(field 'saved in')"; }
check_trace_command() {
    [[ $(bash -c "$(grep -e ' --trace ' report)" 2>trace) == "$(field expected)" && -s trace ]] ||
        fail "the trace command does not work: $(cat report)"
}

# Time-outs are slow, so these tests keep one sample.
keep_only() { find "$project/samples/war" -type f ! -name "$1.*" -exec rm {} +; }

right_solutions() {
    cp "$project/build/war" "my war"
    for habit in "'./my war'" "war | tr -d '\n'" "war | tr '\n' '\r'; echo" "war | sed 's/\$/ /'" \
        "seq 50000 >&2; war"; do
        check 0 war "$habit" 3
        says '^All [1-9][0-9]* samples and 3 random games passed.$'
    done
    check 0 candy candy 0
    check 0 candy_contest "candy --rule contest" 20
}

games_reach_the_limits() {
    check 0 war "tee given | war && grep -v '[DHCS]' given | tr '\n' ' ' >>sizes && echo >>sizes"
    tail -n 200 sizes >games
    answers "1 1 " "head -n 1 games"
    answers "999 999 " "tail -n 1 games"
    answers "" "awk '\$1 < 1 || \$2 < 1 || \$1 > 999 || \$2 > 999' games"
    answers "all three" "awk '{ n[(\$1 > \$2) - (\$1 < \$2)]++ }
        END { if (n[-1] > 40 && n[0] > 40 && n[1] > 40) print \"all three\" }' games"

    check 0 candy "tee given | candy && head -n 1 given >>players"
    answers $'1\n2\n11\n500' "tail -n 200 players | sort -nu | grep -xE '1|2|11|[5-9][0-9][0-9]|.{4,}'"
}

wrong_answers() {
    wrong="war | sed 's/PAT/1 1/'"
    check 1 war "$wrong"
    says '^  wrong answer  three_left_after_tie$'
    says '^Smallest failure: tie_on_last_cards (wrong answer)$'
    says 'samples/README.md. gives the usual mistake'
    says "^$(grep -lx PAT "$project"/samples/war/*.out | grep -c .) of [0-9]* samples failed.$"
    [[ $(field input) == "1 7S" && $(field expected) == PAT && $(field got) == "1 1" ]] || fail "$(cat report)"
    [[ $(on_saved_input "$wrong") == "1 1" ]] || fail "the saved input does not fail"
    check_trace_command

    check 1 candy_contest candy
    says '^  differs: *player 0 should have 2, not 1$'
    check_trace_command
    check 1 war "war | tr -d ' '" # Items must stay apart.
    check 1 war true
    says '^  got: *(nothing)$'

    write_knows_samples war
    check 1 war "./knows_samples sh -c \"$wrong\""
    says '^All [0-9]* samples passed, but random game [0-9]* of 200 failed.$'
    [[ $(on_saved_input war) == PAT && $(on_saved_input "$wrong") == "1 1" ]] || fail "$(cat report)"
    check_trace_command
    (($(wc -l <report) <= 24)) || fail "more than a screen: $(cat report)"
}

crashes() {
    crash="war; seq 1000 >&2; echo Oops >&2; exit 3"
    check 1 war "$crash"
    says '^  crashed  *long_game$'
    says '^  ended: *exit code 3$'
    says ' Oops$'
    on_saved_input "$crash" >/dev/null 2>&1 && fail "the saved input does not fail"
    check 1 candy 'candy; kill -SEGV $$'
    says '^  ended: *signal SEGV$'
}

time_outs() {
    keep_only one_card_each
    check 1 war "war; exec sleep 60"
    says '^  timed out  *one_card_each$'
    [[ $(field got) == "2 1" && $(on_saved_input war) == "2 1" ]] || fail "$(cat report)"

    # This one loops while it prints, in a child process.
    check 1 war "(while true; do echo 2 1; echo debug >&2; : >alive; done); true"
    says '^Smallest failure: one_card_each (timed out)$'
    (($(wc -c <report) < 2000)) || fail "the report is flooded"
    rm alive && sleep 1
    [[ ! -e alive ]] || fail "the solution still runs"
}

usage() {
    for words in "" war "poker true" "war true many" "war true -1" "war python3 mine.py 5"; do
        # shellcheck disable=SC2086
        check 2 $words
        says '^Usage: '
    done
    check 0 --help
    : >not_executable
    for absent in ./absent ./not_executable; do
        check 2 war $absent
        says "^check: cannot start $absent$"
    done
    keep_only none
    check 2 war war
    says '^check: no sample '
}

builds_and_leaves_no_files() {
    rm -r "$project/build"
    find "$project" | sort >before
    check 0 candy candy 2
    [[ -x $project/build/war && -x $project/build/candy ]] || fail "nothing was built"
    mv "$project/build" "../other build"
    BUILD="../other build" check 1 war "echo PAT"
    find "$project" | sort | diff before - || fail "it left files in the project"
    answers $'actual.err\nactual.out\nbefore\nreport' ls
    answers build.log "ls '../other build/check'"
}

javascript_needs_node() {
    command -v node >/dev/null || skip "node is not on PATH"
    cat >mine.js <<'END'
const hand = () => Array.from({length: +readline()}, () => readline());
const items = [hand(), hand()].map(cards => cards.length + " " + cards.join(" "));
printErr("debug");
print(require("child_process").execSync("war", {input: items.join(" ")}).toString());
END
    check 0 war "node mine.js" 3
    echo 'const readline = require("readline");
        process.stdout.write(require("child_process").execSync("war", {stdio: [0]}));' >own.js
    check 0 war "node own.js" 0
}

"$1"
