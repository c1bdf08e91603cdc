# shellcheck shell=bash
# What the script tests share. Each runs in a scratch folder, with BUILD first on PATH.
# They keep to what macOS has: bash 3.2, and no GNU tools.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export root PATH=${BUILD:+$BUILD:$BUILD/tests:}$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# ctest shows only the name of a skipped test, so the name should give the reason too.
skip() {
    echo "Skipped: $*"
    exit 77
}

# expect CODE STDOUT STDERR COMMAND: the whole of each stream, given without its last newline.
expect() {
    local code=0
    bash -c "$4" >actual.out 2>actual.err </dev/null || code=$?
    diff <(echo "exit $1"; printf %s "${2:+$2$'\n'}"; echo stderr:; printf %s "${3:+$3$'\n'}") \
        <(echo "exit $code"; cat actual.out; echo stderr:; cat actual.err) || fail "$4"
}
answers() { expect 0 "$1" "" "$2"; }
refuses() { expect 1 "" "$1" "$2"; }

# held_open TEXT COMMAND...: sends the text down a pipe that stays open until the command ends.
# A command that waits for more meets the test's time limit.
held_open() (
    rm -f pipe && mkfifo pipe && exec 3<>pipe
    printf %b "$1" >&3
    "${@:2}" <pipe 3>&-
)

# repeated TEXT COUNT, on one line. `yes` complains if SIGPIPE is ignored.
repeated() { { yes "$1" || true; } 2>/dev/null | head -n "$2" | tr -d '\n'; }
export -f held_open repeated

# As on a Mac, or by the build's CXXFLAGS.
# shellcheck disable=SC2086
uses_libcxx() { [[ $(echo '#include <string>' | "$CXX" ${CXXFLAGS:-} -xc++ -E -dM -) == *_LIBCPP_VERSION* ]]; }

# our_samples FOLDER: the names that have a row for that folder. A user's own samples may be in any
# form, and have any answer.
our_samples() {
    awk -F'`' -v folder="$1/" '
        /^[|] In `/ { is_its_table = ($2 == folder || $4 == folder) }
        /^[|] `/ && is_its_table { print $2 }' "$root/samples/README.md"
}

# run_samples PROGRAM: ./PROGRAM answers each of our samples in the folder of its name.
run_samples() {
    local name
    for name in $(our_samples "$1"); do
        answers "$(cat "$root/samples/$1/$name.out")" "./$1 <\"\$root/samples/$1/$name.in\""
    done
}

# compile_and_run_samples FOLDER FLAGS...: builds ./war, ./candy and ./candy_contest from the
# stand-alone files in src/FOLDER, and runs each on its samples. CXXFLAGS are the build's own.
compile_and_run_samples() {
    local program
    cp "$root/src/$1"/{war,candy}.cpp .
    sed -f "$root/tests/to_contest.sed" candy.cpp >candy_contest.cpp
    for program in war candy candy_contest; do
        # shellcheck disable=SC2086
        "$CXX" ${CXXFLAGS:-} "${@:2}" -Wall -Wextra $program.cpp -o $program
        run_samples $program
    done
}

# write_knows_samples FOLDER: `./knows_samples COMMAND` will give the right answer to each sample
# in the folder, with its hands either way round, and leave every other input to COMMAND.
write_knows_samples() {
    local name
    mkdir known
    for name in $(our_samples "$1"); do : >"known/$(sort "$root/samples/$1/$name.in" | cksum)"; done
    cat >knows_samples <<END
#!/bin/sh
cat >given
if [ -f "known/\$(sort given | cksum)" ]; then set -- ${1/_/ --rule }; fi
exec "\$@" <given
END
    chmod +x knows_samples
}
