# shellcheck shell=bash
# What the tests of tests/check share. They run from another folder, with spaces in every path.
source "$(dirname "${BASH_SOURCE[0]}")/expect.sh"

project="$(pwd -P)/our [cards]"
mkdir "$project" "my work"
cp -R "$root"/{CMakeLists.txt,include,src,tests} "$project"

# Only ours, and as plain files: the tests delete samples, and a link could lead to a user's own.
for folder in war candy candy_contest; do
    ours=()
    for sample in "$root/samples/$folder"/*; do
        if is_ours "$sample"; then ours+=("$sample"); fi
    done
    mkdir -p "$project/samples/$folder"
    cp "${ours[@]}" "$project/samples/$folder"
done
cp "$root/samples/README.md" "$project/samples"
link_programs "$project/build"
unset BUILD
cd "my work" || exit
launcher=$project/tests/check

# check CODE ARGUMENTS...: leaves the output in `report`.
check() {
    local code=0
    "$launcher" "${@:2}" >report 2>&1 || code=$?
    ((code == $1)) || fail "exit code $code from check ${*:2}: $(cat report)"
    (($(wc -l <report) <= 24)) || fail "more than a screen: $(cat report)"
    ! LC_ALL=C grep -qE $'[[:cntrl:]]|\xc2\x9b' report || fail "not just text: $(cat -v report)"
}
field() { sed -n "s/^  $1: *//p" report; }
says() { grep -q -e "$1" report || fail "no '$1' in: $(cat report)"; }
never_says() { ! grep -q -e "$1" report || fail "'$1' in: $(cat report)"; }
needs() { command -v "$1" >/dev/null || skip "$1 is not on PATH"; }

# needs_sanitizers COMPILER, which is shell text.
needs_sanitizers() {
    echo 'int main(void) { return 0; }' >probe.c
    { sh -c "$1 -w -fsanitize=address,undefined probe.c -o probe" && ./probe; } ||
        skip "$1 has no sanitizers"
}

# write_program NAME ANSWER
write_program() { printf '#!/bin/sh\necho %s\n' "$2" >"./$1" && chmod +x "./$1"; }

# leaves_folder_alone CODE FILE [COMMAND]: the file is executable, as on a Windows drive. To a shell,
# its `-> winner` would empty that file.
leaves_folder_alone() {
    chmod +x "$2"
    echo mine >winner
    cp -R . ../before
    check "$1" war "${3:-$2}" 0
    diff -r -x report ../before . || fail "checking ${3:-$2} changed the caller's folder"
    rm -r ../before
}

# does_no_harm CODE FILE LINE [COMMENT]: a source file that a shell could parse.
does_no_harm() {
    printf '// higher card -> winner %b\n%s\n' "${4:-}" "$3" >"$2"
    leaves_folder_alone "$1" "$2"
}

# For slow solutions, and for time-outs.
keep_only() { find "$project/samples/war" -type f ! -name "$1.*" -exec rm {} +; }

# A solution that ignores polite signals, and shows that it lives. It ends by itself in a minute.
write_stubborn() {
    cat >stubborn <<'END'
trap '' HUP INT PIPE TERM
for second in $(seq 600); do : >alive; sleep 0.1; done
END
}
# shellcheck disable=SC2034 # The tests use it.
until_alive="until [ -e alive ]; do sleep 0.1; done"
check_stopped() {
    rm alive || fail "the solution never started"
    sleep 0.5
    [[ ! -e alive ]] || fail "the solution still runs"
}

# interrupt SIGNAL: the check that runs in the background ends, and leaves nothing behind.
interrupt() {
    local code=0
    kill "-$1" $!
    wait $! || code=$?
    check_stopped
    ((code == 130)) || fail "exit code $code after $1"
    answers checker "ls '$project/build/check'"
}
