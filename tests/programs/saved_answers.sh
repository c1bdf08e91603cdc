#!/usr/bin/env bash
# tests/check and ctest read a NAME.out alike: one warns just where the other fails.
source "$(dirname "$0")/checking.sh"
mine=$project/samples/war/mine
rm "$project/samples/war"/*
"$CMAKE" -S "$project" -B "$project/build" -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON >log

# run_ctest passes|fails: leaves the output in `report`.
run_ctest() {
    local result=passes
    (cd "$project/build" && "${CMAKE%cmake}ctest" -R '^samples/war/mine$' --output-on-failure) \
        >report 2>&1 || result=fails
    [[ $result == "$1" ]] || fail "ctest $result: $(cat -v "$mine.out" report)"
}

# both_find ANSWER|unclear, in mine.out. `ours` is the right one.
both_find() {
    check 0 war war 0
    if [[ $1 == "$ours" ]]; then
        never_says warning
        run_ctest passes
        says 'mine .* Passed'
    elif [[ $1 == unclear ]]; then
        says '^warning: mine\.out is unclear: keep only the answer in it$'
        run_ctest fails
        says '/mine\.out is unclear: keep only the answer in it$'
    else
        says "^warning: mine\.out reads as \"$1\" where our solver gives \"$ours\"$"
        run_ctest fails
        says "reads as:  $1\\\\n"
    fi
}

# holds ANSWER FORM...: each form, as typed and in both kinds of UTF-16.
holds() {
    local form encoding
    for form in "${@:2}"; do
        echo "$form"
        printf %b "$form" >"$mine.out"
        both_find "$1"
        for encoding in UTF-16LE UTF-16BE; do
            printf '\xEF\xBB\xBF%b' "$form" | iconv -f UTF-8 -t $encoding >"$mine.out"
            both_find "$1"
        done
    done
}

echo 3 AD KC QC 3 KH QS JC >"$mine.in"
ours='1 3'
holds '1 3' '1 3' '\xEF\xBB\xBF1 3\r\n' '\n 1  3 \n\n' '1\t3' '1,3' '1;3' '1\n3' '[1, 3]' '(1, 3)' '{1, 3}'
holds '1 3' '1\xC2\xA03' '\xE2\x80\x8B1\xE3\x80\x803' '1\xE2\x80\xAF\xE2\x81\xA0\xE2\x80\x803'
holds '1 3' 'Output: 1 3' 'Output 1:\n1 3' 'Test 2: Output: 1 3' 'Test 2: no ties\n1 3'
holds '1 3' 'Sample Output 1\n1 3' '# Test 3\r1 3\r' '--- 2 ---\n1 3' '[Test 2\n1 3' '~~~\n1 3\n~~~'
holds '1 3' '예제 출력 1\n1 3' '출력 1\r\n1 3' '기대\xC2\xA0출력 1\n1 3' 'Output\\\n1 3'
holds '1 3' '"1 3"' "'1 3'" '> 1 3' '**Output:** 1 3' '\x60\x60\x60text\n1 3\n\x60\x60\x60' '\x601 3\x60'
holds '1 3' '[2026-12-31 10:30] Output: 1 3' 'Test 1-2\n1 3' 'P1 P2\n1 3' '0: 1\n1: 3' 'Path\n1 3'
holds '2 3' '2 3' 'Output 1: 2 3' 'Test 1\nOutput: 2 3' 'Sample Output 1\n2 3'
holds '1 3 7' 'Output: 1 3 7' '1 3\n7'
holds '13' '13'
holds '3 1' '3 1'
holds '-1 3' '-1 3'
holds 'PAT' 'PAT'
holds unclear '' ' \n' 'Output 1 3' '정답 1 3' 'Output:' '1 3:' ' 1 3 rounds' '1 3\nTime: 0.01s'
holds unclear '2 3 # was: 1 3' 'Expected: 2 3, got: 1 3' 'Expected 2 3\nMine: 1 3' '1 3\nnot 2,3.'
holds unclear 'was:2 3 got:1 3' 'was:PAT got:1 3' 'Pat wins 2\n1 3'

printf '\xC3\xE2\xB7\xC2 1\r\n1\xA03\r\n' >"$mine.out" # Korean and Western code pages.
both_find '1 3'

printf '1 3\033[2J' >"$mine.out"
both_find unclear
never_says $'\033'

for cut in '1 3\xC3' '\xFF\xFE1\x00 \x003\x001'; do # In the middle of the last character.
    printf %b "$cut" >"$mine.out"
    both_find unclear
done

echo 1 7S 1 7H >"$mine.in"
ours=PAT
holds 'PAT' 'PAT' 'pat' '[Pat]' 'Output: pat' 'Sample Output 1\npat'
holds 'PAT 2 1' 'PAT\n2 1' 'PAT 2 1'
holds unclear 'Output PAT' 'PATH' '2 1 # was: PAT'

# None of this is forgiven in the program's own output, nor is an exit code or stderr.
echo PAT >"$mine.out"
for program in 'printf PAT' 'printf "PAT\r\n"' 'echo "PAT "' 'echo pat' 'echo Output: PAT' \
    'echo PAT; exit 3' 'echo PAT; echo oops >&2'; do
    printf '#!/bin/sh\n%s\n' "$program" >"$project/build/war"
    run_ctest fails
    says 'reads as:  PAT'
done

# blames PATTERN: ctest fails, and names what is at fault.
blames() { run_ctest fails && says "$1"; }
cp "$(command -v war)" "$project/build/war"
echo 2 AS 1H 1 KS >"$mine.in"
blames '/war on .*/mine\.in$'
chmod -x "$project/build/tests/read_answer"
blames '/read_answer did not run .*: build '
rm "$project/build/tests/read_answer"
blames '/read_answer did not run .*: build '
rm "$project/build/war"
blames '/war is missing: build '
ln -sf nowhere "$mine.out"
blames '/mine\.out$'
