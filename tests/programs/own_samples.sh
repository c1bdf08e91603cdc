#!/usr/bin/env bash
# own_samples.sh PART: any file that war or candy reads will do as a sample for tests/check.
source "$(dirname "$0")/checking.sh"
mine=$project/samples/war/mine

# own FOLDER TEXT ANSWER: it becomes the only sample there.
own() {
    rm -f "$project/samples/$1"/*
    printf %b "$2" >"$project/samples/$1/mine.in"
    echo "$3" >"$project/samples/$1/mine.out"
}

# is_given FOLDER TEXT: a right solution passes with no warning, and all that it reads is that text.
is_given() {
    rm -f given
    check 0 "$1" "tee -a given | $1" 0
    never_says warning
    printf %b "$2" | cmp - given || fail "it was given: $(cat -v given)"
}

# The report's text, with its lines joined again.
advice() { tr -s ' \n' ' ' <report; }
advises() { advice | grep -q -e "$1" || fail "no '$1' in: $(cat report)"; }

# As PowerShell's > would save them.
to_utf16() {
    for file; do iconv -f UTF-8 -t UTF-16 <"$file" >converted && mv converted "$file"; done
}

war_in_any_form() {
    both_ways='2\n10S\nQD\n1\n9C\n1\n9C\n2\n10S\nQD\n'
    for text in '2 10S QD 1 9C' '2,10S,QD;1,9C\n' '02 ts qd\r1 9c\r' '\xEF\xBB\xBF2 TS QD 1 9C' \
        '# Test 3\r\n2 10S\xC2\xA0QD\r\n\r\n1 9C\r\nOutput\r\n1 1\r\n'; do
        own war "$text" "1 1"
        is_given war "$both_ways"
    done
    to_utf16 "$mine".{in,out}
    is_given war "$both_ways"

    own war '2 t 2\n1 10\n' PAT
    is_given war '2\n10S\n2S\n1\n10S\n1\n10S\n2\n10S\n2S\n'
    own war '0 1 AS' "2 0"
    is_given war '0\n1\nAS\n1\nAS\n0\n'
}

candy_in_any_form() {
    for text in '3 K 2 J' '3,k,02;j\n' 'Input\r\n3\r\nK\r\n2\r\nJ\r\nSample Output 1\r\n1 0 1'; do
        own candy "$text" "1 0 1"
        is_given candy '3\nK 2 J\n'
    done
    to_utf16 "$project"/samples/candy/mine.{in,out}
    is_given candy '3\nK 2 J\n'

    own candy 2 "0 0"
    is_given candy '2\n\n'
}

ours_are_given_as_they_are() {
    for folder in war candy candy_contest; do
        check 0 $folder "cat >given; cksum <given >>$folder.sums; ${folder/_/ --rule } given" 0
        for input in "$project/samples/$folder"/*.in; do
            grep -qxF "$(cksum <"$input")" $folder.sums || fail "$input was changed"
        done
    done
}

refused() {
    # is_refused PROGRAM TEXT
    is_refused() {
        local input=$project/samples/$1/mine.in words
        own "$1" "$2" ""
        words=$("$1" "$input" 2>&1) && fail "$1 answers $2"
        check 2 "$1" ": >ran" 0
        answers "check: $input${words#"$1"}" "cat report"
        [[ ! -e ran ]] || fail "the solution ran"
    }
    for text in '' '# Test 3\n\n1 AS\n1 1H\n' '1 AS 1 KS\n1 1\n' '2 AS 3C 2 9D KC' \
        '1 AS 1 KS\nOutput\n1 1\n1 2S 1 3S' "$(repeated 'title\n' 1000)"; do
        is_refused war "$text"
    done
    for text in 'Input\n5\nK 7\nOutput\nA' '3\n# expected: 1 1 1\nA A A' 'Input: 1 A Q\nOutput:\n2' \
        '3\n# expected: 1 1 1\nAAA' '3\nA\n// my solution fails next\nJ  # here'; do
        is_refused candy "$text"
    done
}

failures() {
    echo 1 as 1 ks >"$mine.in"
    echo 1 1 >"$mine.out"
    check 1 war "war | sed 's/^1 1$/1 2/'"
    says ' mine$' # It comes after ours.

    own war 'Input\n1 as 1 ks' "1 1"
    check 1 war "sed -n 2p"
    says '^  look at: *This sample is your own\. Our solver gives the expected'
    answers AS "$(field rerun)"
    answers $'Input\n1 as 1 ks' "cat \"$mine.in\"; echo"
}

outside_the_judges_limits() {
    own war '0 0' PAT
    check 1 war "echo 2 0"
    advises 'only 1 to 999 cards a hand'
}

answer_differs() {
    own war '1 7S 1 7H' "9 9"
    check 0 war war 0
    says '^warning: mine\.out reads as "9 9" where our solver gives "PAT"$'
    says ' passed\. See 1 warning above\.$'

    # It saved its own output, having read only three digits after K.
    own candy '1200\nK 1100 J\n' "$(echo 1200 K 110 J | candy)"
    check 1 candy "sed 's/1100/110/' | candy" 0
    says '^First failure: mine (wrong answer)$'
    says '^  differs: *player 110 should have 0, not 1$'
    says '^warning: mine\.out reads as .* differ at player 110$'
    says ' failed\. See 1 warning above\.$'
}

names() {
    own war '1 7S 1 7H' PAT
    rm "$mine.out"
    echo 1 as 1 ks >"${mine%/*}/OTHER.IN"
    echo 1 9 >"${mine%/*}/OTHER.OUT"
    : >"${mine%/*}/.hidden.in"
    check 0 war war 0
    says '^warning: OTHER\.OUT reads as'
    says '^All 2 samples .* See 1 warning above\.$'
    check 1 war "echo PAT" 0
    says '^First failure: OTHER '
    answers "1 1" "$(field compare) 2>/dev/null"

    own war '1 7S 1 7H' PAT
    (cd "${mine%/*}" && touch new.in.txt new.out && mkdir x.in)
    check 0 war war 0
    says '^warning: .*file named NAME\.in.* not run: new\.in\.txt, new\.out, x\.in$'
    says '^All 1 sample .* See 1 warning above\.$'
}

broken_links() {
    own war '1 7S 1 7H' PAT
    ln -s nowhere "${mine%/*}/gone.in"
    ln -s loop.in "${mine%/*}/loop.in"
    ln -sf nowhere "$mine.out"
    check 0 war war 0
    says '^warning: cannot be read, so not run: gone\.in, loop\.in$'
    says '^warning: mine\.out cannot be read$'
    says '^All 1 sample .* See 2 warnings above\.$'
}

unreadable_answer() {
    own war '1 7S 1 7H' PAT
    chmod -R a+rwX "$scratch"
    chmod a-r "$mine.out"
    check_as_user 0 war "echo PAT" 0
    says '^warning: mine\.out cannot be read$'
}

many_warnings_fit_a_screen() {
    for number in $(seq 10 69); do
        echo 1 7S 1 7H >"$mine$number.in"
        echo 1 1 >"$mine$number.out"
    done
    (cd "${mine%/*}" && seq 1000 3999 | xargs touch)
    check 1 war "war | sed 's/PAT/1 1/'" 0
    answers "mine10.out mine11.out mine12.out" "grep -o 'mine[0-9]*\.out' report | xargs"
    says '^warning: and 57 more such NAME\.out files$'
    says ' not run: 1000, 1001, 1002, and 2997 others$'
    says ' See 5 warnings above\.$'
}

linked_folders_are_left_alone() {
    mkdir -p elsewhere/old
    touch elsewhere/{mine.in,old/mine.in}
    mv "$project/samples/war"/* elsewhere
    rmdir "$project/samples/war"
    ln -s "$PWD/elsewhere" "$project/samples/war"
    ln -s "$PWD/elsewhere" "$project/samples/mine"
    cp -R elsewhere before
    BUILD=$project/build bash "$project/tests/programs/own_samples.sh" failures
    diff -r before elsewhere || fail "a test changed the user's folder"
}

linked_sources_are_left_alone() {
    cp "$project/src/plain/candy.cpp" mine.cpp
    ln -sf "$PWD/mine.cpp" "$project/src/plain/candy.cpp"
    ln -s nowhere "$project/src/plain/.#candy.cpp" # As Emacs locks a file.
    touch -t 200001010000 mine.cpp
    touch -t 200101010000 later
    BUILD=$project/build bash "$project/tests/programs/launch.sh" builds_again_after_an_edit
    [[ mine.cpp -ot later ]] || fail "a test dated the user's file"
}

look_alikes_are_not_ours() {
    touch "$project"/samples/war/long_game.{in~,txt} "$project"/samples/candy/long_game.in
    for part in right_solutions swapped_hands; do
        BUILD=$project/build bash "$project/tests/programs/check.sh" $part
    done
}

under_ctest() {
    own war '1 7S 1 7H' PAT
    cd "${mine%/*}"
    tee alone.in CAPITALS.IN wrong.in <mine.in >stray.txt
    echo PAT >CAPITALS.OUT
    echo "1 1" >wrong.out
    cd "$project/build"
    "$CMAKE" .. -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON >log
    "${CMAKE%cmake}ctest" -R '^samples/war/' >report && fail "$(cat report)"
    for result in mine:Passed CAPITALS:Passed alone:Skipped wrong:Failed stray.txt:Failed; do
        says "samples/war/${result%:*} .*${result#*:}"
    done
}

# The answers are those of the README's game, which is 2 2 2 2 1 by once and 3 2 2 2 1 by contest.
answer_by_the_other_rule() {
    local cycle='5\nK 1 K 2 K 0 A Q A\n'
    "$CMAKE" -S "$project" -B "$project/build" -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON >log

    # both FOLDER says|never_says PATTERN: of the checker's warning, and then of ctest's failure.
    both() {
        check 0 "$1" "${1/_/ --rule }" 0
        says '^warning: mine\.out '
        says ' passed\. See 1 warning above\.$'
        "$2" "$3"
        (cd "$project/build" && "${CMAKE%cmake}ctest" -R "^samples/$1/" --output-on-failure) \
            >report 2>&1 && fail "$(cat report)"
        says '/mine\.out'
        "$2" "$3"
    }
    # both_name FOLDER OTHER_RULE OTHER_FOLDER
    both_name() {
        both "$1" says "the answer by the other rule, $2\."
        both "$1" says "Move the sample to samples/$3/\. Your solution must follow that rule too\."
        if [[ $2 == contest ]]; then
            both "$1" says 'replace every Rule::once with Rule::contest\.'
        else
            both "$1" never_says 'Rule::'
        fi
    }

    own candy_contest "$cycle" '2 2 2 2 1'
    both_name candy_contest once candy
    own candy "$cycle" '3 2 2 2 1'
    both_name candy contest candy_contest
    own candy "Input\r\n$cycle" $'Sample Output 1\r\n[3, 2, 2, 2, 1]\r'
    to_utf16 "$project"/samples/candy/mine.{in,out}
    both_name candy contest candy_contest

    # The two answers differ only where the warning shortens them.
    own candy "100\n$(repeated 'Q ' 50)K 50 $(repeated 'Q ' 99)A" \
        "$(repeated '149 ' 50)151$(repeated ' 149' 49)"
    both_name candy contest candy_contest

    for wrong in '4 2 2 2 1' '3 2 2 2' '3 2 2 2 1 0' 'Output 3 2 2 2 1'; do
        own candy "$cycle" "$wrong"
        both candy never_says 'other rule\|contest'
    done
}

# The game K 1 K 0 Q A is 2 2 1 by once. By contest, the cycle pays player 0 again: 3 2 1.
solution_by_the_other_rule() {
    local game='3 K 1 K 0 Q A' folder rule answer other_rule other_answer

    # check_with INPUT [ANSWER]: only for a change to contest is there a replacement to advise.
    check_with() {
        local sample="$project/samples/$folder/my game"
        rm -f "$sample.out"
        echo "$1" >"$sample.in"
        [[ -z ${2:-} ]] || echo "$2" >"$sample.out"
        check 1 "$folder" "candy --rule $other_rule" 0
        if [[ $rule == contest ]]; then
            advises 'replace every Rule::once with Rule::contest\.'
        else
            advises 'take an unedited copy'
            never_says 'replace every Rule::contest'
        fi
    }
    settles_it() {
        check_with "$@"
        advises "your sample my game fits only $rule, so the solution must change\."
        never_says '^  try:\|tests/check'
    }
    settles_nothing() {
        check_with "$@"
        advises "only for a statement that needs it\. Otherwise the solution must change to $rule"
        says '^  try: '
    }

    for way in 'candy_contest,contest,3 2 1,once,2 2 1' 'candy,once,2 2 1,contest,3 2 1'; do
        IFS=, read -r folder rule answer other_rule other_answer <<<"$way"
        settles_it "$game" "$answer"
        settles_it "$game $(repeated 'K 0 ' 1000)" "$answer" # Large, so the check stops before it.
        settles_nothing "$game"
        settles_nothing "$game" "$other_answer"
        settles_nothing '3 A' '1 0 0'
    done
}

# As a new user would, who takes each step from the message before it.
advice_ends_in_a_right_submission() {
    # follow CODE COMMAND: as printed, but with two random games.
    follow() { launcher=bash check "$1" -c "$2 2"; }

    printf '3\nK 1 K 0 Q A\n' >"$project/samples/candy/mine.in"
    echo 3 2 1 >"$project/samples/candy/mine.out"
    cp "$root/src/plain/candy.cpp" "my candy.cpp"
    check 0 candy "my candy.cpp" 2

    folder=$(sed -n 's/.* Move the sample to \([a-z_/]*\)\. .*/\1/p' report)
    next_check=$(sed -n 's/.* Then run: //p' report)
    mv "$project"/samples/candy/mine.* "$project/$folder"
    follow 1 "$next_check"
    advises 'your sample mine fits only contest, so the solution must change'
    never_says '^  try:'

    edit=$(advice | sed -n 's|.* replace every \([^ ]*\) with \([^ .]*\)\..*|s/\1/\2/g|p')
    sed "$edit" "$root/src/plain/candy.cpp" >"my candy.cpp"
    follow 0 "$next_check"
    never_says warning

    # shellcheck disable=SC2086
    "$CXX" ${CXXFLAGS:-} "my candy.cpp" -o submitted
    answers "3 2 1" "./submitted <'$project/$folder/mine.in'"
}

"$1"
