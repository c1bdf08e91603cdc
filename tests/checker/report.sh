# shellcheck shell=sh disable=SC2154
# How tests/check words a failure. It reads that script's variables.

# A path as it can be typed in the caller's folder.
shown() {
    path=${1#"$PWD"/}
    case $path in
        *[!A-Za-z0-9_./-]*) printf "'%s'\n" "$(printf '%s\n' "$path" | sed "s/'/'\\\\''/g")" ;;
        *) printf '%s\n' "$path" ;;
    esac
}

# field LABEL TEXT: further lines of the text stand under its first.
field() {
    printf '%s\n' "$2" | awk -v label="$1:" '{ printf "  %-10s %s\n", label, $0; label = "" }'
}

shortened() { printf '%s\n' "${1:-(nothing)}" | sed 's/^\(.\{60\}\).\{4,\}/\1.../'; }

end_of_stderr() { LC_ALL=C tr -d '\000-\010\013-\037\177' <"$work/stderr" | tail -n 6 | cut -c 1-160; }

# A War hand goes on one line, although the file has a line for each card.
show_input() {
    if [ $(($(wc -c <"$1"))) -gt 300 ]; then
        echo "(too long to show)"
    elif [ "$puzzle" = war ]; then
        awk '{ printf "%s%s", (NR == 1 ? "" : /^[0-9]+$/ ? "\n" : " "), $1 }' "$1"
    else
        cat "$1"
    fi
}

# Candy's answers can be long, and differ in a single player.
first_difference() {
    printf '%s\n' "$expected" "$got" | awk '
        NR == 1 { players = split($0, right) }
        NR == 2 && NF != players { print "expected " players " numbers, got " NF; exit }
        NR == 2 {
            for (i = 1; i < NF && $i "" == right[i] ""; i++) continue
            print "player " (i - 1) " should have " right[i] ", not " substr($i, 1, 20)
        }'
}

how_it_ended() {
    if [ -z "$status" ]; then
        echo "stopped after 5 seconds"
    elif [ "$status" -gt 128 ] && signal=$(kill -l "$status" 2>/dev/null); then
        echo "signal $signal"
    else
        echo "exit code $status"
    fi
}

# report NAME INPUT: the run that has just failed.
report() {
    printf '\nSmallest failure: %s (%s)\n' "$1" "$verdict"
    field input "$(show_input "$2")"
    field expected "$(shortened "$expected")"
    field got "$(shortened "$got")"
    if [ "$status" != 0 ]; then
        field ended "$(how_it_ended)"
        if [ -n "$status" ] && [ -s "$work/stderr" ]; then field stderr "$(end_of_stderr)"; fi
    elif [ -n "$got" ] && [ "$puzzle" = candy ]; then
        field differs "$(first_difference)"
    fi
    field "saved in" "$(shown "$2")"
    program=$(shown "$build/$puzzle")
    case $program in */*) ;; *) program=./$program ;; esac
    printf '\nTo see the right game step by step, and compare it with yours:\n'
    printf '  %s%s --trace %s\n\n' "$program" "${rule:+ $rule}" "$(shown "$2")"
}
