# shellcheck shell=bash
# What the tests of tests/check share. They run from another folder, with spaces in every path.
source "$(dirname "${BASH_SOURCE[0]}")/expect.sh"

project="$(pwd -P)/our [cards]"
mkdir "$project" "my work"

# copy_samples FOLDER NAME...
copy_samples() {
    local name files=()
    for name in "${@:2}"; do files+=("$root/samples/$1/$name".{in,out}); done
    cp "${files[@]}" "$project/samples/$1"
}

# Plain files throughout: the tests delete and date them, and a link could lead to a user's own.
# Not cp -RL, which stops at a broken link, such as an editor's lock.
(cd "$root" && find -L CMakeLists.txt include src tests samples/README.md -type f | tar -chf - -T -) |
    tar -xmf - -C "$project"
for folder in war candy candy_contest; do
    mkdir "$project/samples/$folder"
    # shellcheck disable=SC2046 # One word for each name.
    copy_samples $folder $(our_samples $folder)
done

# A build folder of its own, so that tests/check saves nothing in the real one. The checker comes
# after its source, so that it is not built again.
mkdir -p "$project"/build/{check,tests}
cp "$BUILD"/{war,candy} "$project/build"
cp "$BUILD/tests/read_answer" "$project/build/tests"
cp "$BUILD/check/checker" "$project/build/check"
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

# Permissions do not bind root, so it runs the check as someone else.
check_as_user() {
    if ((EUID != 0)); then
        check "$@"
    else
        needs setpriv
        launcher=setpriv check "$1" --reuid 65534 "$project/tests/check" "${@:2}"
    fi
}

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
