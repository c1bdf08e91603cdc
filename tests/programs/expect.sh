# shellcheck shell=bash
# What the scripts in this folder share. Each runs in a scratch folder, with BUILD first on PATH.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export root PATH=${BUILD:+$BUILD:}$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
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
held_open() (
    rm -f pipe && mkfifo pipe && exec 3<>pipe
    printf %b "$1" >&3
    timeout 20 "${@:2}" <pipe
)
export -f held_open
