#!/usr/bin/env bash
# caught.sh WRONG.cpp FOLDER/SAMPLE: that sample is the first failure that tests/check shows for the
# wrong solution, and its random games catch the mistake too. Prints the first game that does.
source "$(dirname "$0")/../programs/checking.sh"
folder=${2%/*}
if [[ $1 == *_needs_libstdcxx.cpp ]] && uses_libcxx; then skip "with libc++ it is a right program"; fi

cp "$1" wrong.cpp
if [[ $folder == candy_contest ]]; then sed -f "$root/tests/to_contest.sed" "$1" >wrong.cpp; fi
# shellcheck disable=SC2086
"$CXX" ${CXXFLAGS:-} -std=c++11 -w wrong.cpp -o wrong

# first_failure COMMAND NAME GAMES. Some mistakes make a later sample endless, so the limit is short.
first_failure() {
    check 1 --time-limit 2 "$folder" "$1" "$3"
    grep "^First failure: $2 " report || fail "$(cat report)"
}
first_failure ./wrong "${2#*/}" 0

# These samples exist because random games seldom go so far.
case $2 in */six_ties_in_a_chain | */longest_chain | */many_follows) exit ;; esac
write_knows_samples "$folder"
first_failure "./knows_samples ./wrong" "random game" 200
