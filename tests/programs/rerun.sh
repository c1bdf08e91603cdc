#!/usr/bin/env bash
# rerun.sh PART: the report's rerun line works when it is pasted, in each language.
source "$(dirname "$0")/checking.sh"
keep_only one_card_each # Its first card is 2H.

# crashes_at PLACE: the solution crashed, and pasting rerun names that place.
crashes_at() {
    says '(crashed)$'
    if bash -c "$(field rerun)" >again 2>&1; then fail "no crash: $(cat report again)"; fi
    grep -q "$1" again || fail "no '$1' in: $(cat again)"
}

programs_and_commands() {
    for name in war "bob's war" $'a\e[2J\nb'; do
        write_program "$name" mine
        check 1 war "$name"
        for shell in sh bash; do answers mine "$shell -c $(printf %q "$(field rerun)")"; done
    done
    check 1 war "exec sed -n 2p | tr H h # the first card"
    answers $'2h\nstill here' "$(field rerun); echo still here"
    never_says NODE_OPTIONS
}

c_needs_sanitizers() {
    needs_sanitizers "${CC:-cc}"
    cat >"my war.c" <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    char* card = malloc(4); /* A leak must not hide the answer. */
    scanf("%*d %3s", card);
    printf("%s\n", card);
    card = NULL;
}
END
    check 1 war "my war.c"
    first=$(field rerun)

    # Another solution's rerun has a program of its own.
    echo 'int main(void) { int* pot = 0; return pot[1]; }' >other.c
    check 1 war other.c
    bash -c "${first%% && *}"
    crashes_at 'other.c:1:'
    answers 2H "${first##* && }"
}

cpp_needs_sanitizers() {
    needs_sanitizers "$CXX"
    cat >"my war.cpp" <<'END'
int pot[2];
int main(int laid, char**) {
    pot[laid << 28] = 1;
}
END
    check 1 war "my war.cpp"
    crashes_at 'my war.cpp:3:'
}

without_sanitizers() {
    printf '#!/bin/sh\ncase "$*" in *sanitize*) exit 1 ;; esac; exec cc "$@"\n' >compiler
    chmod +x compiler
    printf '#include <stdio.h>\nint main(void) { int unused; puts("mine"); }\n' >mine.c
    CC=./compiler check 1 war mine.c
    answers mine "{ $(field rerun); } 2>warnings"
    grep -q 'unused variable' warnings || fail "no warning: $(cat report)"
}

python_needs_python3() {
    needs python3
    echo 'input(); print(input())' >"my war.py"
    check 1 war "my war.py"
    answers 2H "$(field rerun)"
}

javascript_needs_node() {
    needs node
    echo 'readline(); print(readline());' >"my war.js"
    printf '#!/bin/sh\nexec node "my war.js"\n' >script && chmod +x script
    for solution in "my war.js" "node 'my war.js'" script; do
        check 1 war "$solution"
        answers 2H "$(field rerun)"
    done
}

java_needs_javac() {
    needs javac
    cat >"my war.java" <<'END'
package puzzles;
class Game {
    public static void main(String[] words) {
        System.out.println(new java.util.Scanner(System.in).skip("1").next());
    }
}
END
    check 1 war "my war.java"
    answers 2H "$(field rerun)"
}

"$1"
