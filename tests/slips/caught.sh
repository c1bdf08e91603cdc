#!/usr/bin/env bash
# caught.sh WRONG.cpp FOLDER/SAMPLE: the sample defeats the wrong solution, and so do the random
# games of tests/check without any sample. Prints the first game that does.
source "$(dirname "$0")/../programs/expect.sh"

"$CXX" -std=c++11 "$1" -o wrong
got=$(./wrong <"$root/samples/$2.in")
[[ $got != "$(cat "$root/samples/$2.out")" ]] || fail "$2 does not defeat it"

write_knows_samples "${2%/*}"
link_programs build
BUILD=build "$root/tests/check" "${2%/*}" "./knows_samples ./wrong" >report && fail "no game catches it"
grep '^Smallest failure: random game' report || fail "$(cat report)"
