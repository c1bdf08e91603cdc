#!/usr/bin/env bash
# careful.sh PART: after its verdict on a C or C++ file, tests/check names the line of a fault.
source "$(dirname "$0")/checking.sh"
# In a build with libc++, CXXFLAGS choose it here too. From GCC 15 on, any -O0 build would assert.
export CXX="$CXX ${CXXFLAGS:-} -D_GLIBCXX_NO_ASSERTIONS"
keep_only tie_on_last_cards # It is 7S against 7H, and its answer is PAT.

# write_main FILE LINE...: the first LINE is line 5.
write_main() {
    printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' '#include <string.h>' \
        'int main(void) {' "${@:2}" 'return 0; }' >"$1"
}

# The warning is the last thing before the count, but for its own rerun.
warns() {
    grep -v '^  rerun:' report | tail -n 2 | head -n 1 | grep -q "^warning: $1" ||
        fail "no warning '$1' in: $(cat report)"
}

rerun_says() {
    bash -c "$(field rerun)" >again 2>&1 || true
    grep -q -e "$1" again || fail "no '$1' in: $(cat report again)"
}

c_needs_sanitizers() {
    needs_sanitizers "${CC:-cc}"
    write_main "my war.c" 'char card[3];' 'sscanf("10H", "%s", card);' 'puts("wrong");'
    check 1 war "my war.c" 0
    warns 'my war.c:6: stack-buffer-overflow, on tie_on_last_cards\. Mend this first'

    write_main mine.c 'struct Hand { int cards[2000]; struct Hand* next; };' \
        'struct Hand* hand = malloc(sizeof *hand);' \
        'if (hand->next) hand->next->cards[0] = 0;' 'puts("PAT");'
    check 0 war mine.c 0
    warns 'mine.c:7: a pointer that was never set'
    rerun_says 'mine.c:7:'

    write_main mine.c 'int unused;' 'puts(strcpy(malloc(4), "PAT"));' \
        'fputs("mine.c:7: a debug line\n", stderr);'
    check 0 war mine.c 0
    never_says 'warning\|rerun'
}

cpp_needs_sanitizers() {
    needs_sanitizers "$CXX"
    cat >mine.cpp <<'END'
#include <cstdio>
#include <queue>
int main() {
    std::queue<int> hand({7});
    hand.pop();
    std::printf("%d\n", hand.front());
}
END
    # Before version 18, libc++ has no hardening modes, and sees only a stray read.
    # shellcheck disable=SC2086
    if $CXX -dM -E mine.cpp | grep -E 'define (__GLIBCXX__|_LIBCPP_HARDENING_MODE_DEBUG)'; then
        check 1 war mine.cpp 0
        warns 'mine.cpp:6: .*::front'
        rerun_says 'main .*mine.cpp:6'
    fi

    write_main mine.cpp 'int* pot = new int[2];' 'pot[2] = 0;' 'puts("PAT");'
    check 0 war mine.cpp 0
    warns 'mine.cpp:6: heap-buffer-overflow'

    # Without a sanitizer's stack, an abort has no line.
    write_main mine.cpp 'abort();'
    check 1 war mine.cpp 0
    warns 'mine.cpp:5: an abort'
}

inputs_need_sanitizers() {
    needs_sanitizers "${CC:-cc}"
    read_card='char card[4], pot[2]; scanf("%*d %3s", card);'
    write_main mine.c "$read_card" 'if (card[1] != '"'S'"') pot[2] = 0;' 'puts("PAT");'
    check 0 war mine.c 0
    warns 'mine.c:6: .*, on tie_on_last_cards(swapped)\.'
    rerun_says 'mine.c:6:'

    # The failing input comes first, unless it timed out. Its first card is 2H.
    cp "$root/samples/war/one_card_each".* "$project/samples/war"
    write_main mine.c "$read_card" 'pot[2] = 0;' 'puts("PAT");'
    check 1 war mine.c 0
    warns 'mine.c:6: .*, on one_card_each\.'
    write_main mine.c "$read_card" 'while (card[0] == '"'2'"') {}' 'pot[2] = 0;' 'puts("PAT");'
    check 1 --time-limit 2 war mine.c 0
    warns 'mine.c:7: .*, on tie_on_last_cards\.'

    # A time-out ends the search: two runs for the verdict, then one.
    rm "$project/samples/war/one_card_each".*
    write_main mine.c 'system("echo >>runs");' 'while (getenv("ASAN_OPTIONS")) {}' 'puts("PAT");'
    (unset ASAN_OPTIONS && check 0 --time-limit 2 war mine.c 0)
    never_says warning
    answers 3 "grep -c '' runs"
}

compile_errors() {
    write_main mine.cpp 'puts("PAT");'
    echo 'int rank(const char* card) { atoi(card); }' >>mine.cpp
    check 0 war mine.cpp 0
    warns 'mine.cpp:7: .*return.*\. A judge may refuse to compile this\.$'
    rerun_says 'mine.cpp:7:.*error'

    write_main mine.cpp 'int most[] = {1e9};' 'puts("PAT");'
    # shellcheck disable=SC2086
    $CXX -w -fsyntax-only mine.cpp 2>/dev/null || return 0 # Clang refuses it from the start.
    check 0 war mine.cpp 0
    warns 'mine.cpp:5: narrowing conversion'
}

without_sanitizers() {
    cat >mine.cpp <<'END'
#include <cstdio>
#include <vector>
int main() {
    std::vector<int> pot(1);
    pot.pop_back();
    std::puts(pot.front() == 0 ? "PAT" : "junk");
}
END
    write_main right.cpp 'puts("PAT");'

    # This compiler has none, or makes programs that never get past their start.
    cat >compiler <<END
#!/bin/sh
case "\$*" in *sanitize*) ;; *) exec $CXX "\$@" ;; esac
[ -e hangs ] || exit 1
for program; do :; done
printf '#!/bin/sh\nexec yes AddressSanitizer:DEADLYSIGNAL >&2\n' >"\$program"
chmod +x "\$program"
END
    chmod +x compiler
    for sanitizers in missing hangs; do
        : >$sanitizers
        CXX=./compiler check 0 war right.cpp 0
        never_says warning
        # shellcheck disable=SC2086
        $CXX -dM -E mine.cpp | grep -E 'define _GLIBCXX_RELEASE (1[2-9]|[2-9].)' || continue
        CXX=./compiler check 0 war mine.cpp 0
        warns 'mine.cpp: std::vector::front on an empty container'
        never_says sanitize
    done
}

report_comes_first() {
    set -m # Or a job in the background would ignore Ctrl-C from the start.
    write_stubborn
    printf '#!/bin/sh\ncase "$*" in *-Wall*mine.c*) exec sh stubborn ;; esac; exec cc "$@"\n' >compiler
    chmod +x compiler
    for answer in PAT wrong; do
        write_main mine.c "puts(\"$answer\");"
        CC=./compiler "$launcher" war mine.c 0 >report &
        sh -c "$until_alive"
        if [[ $answer == PAT ]]; then says '^Every answer is right'; else says '^  compare: '; fi
        interrupt INT
    done
}

our_own_files() {
    cp "$root"/samples/war/* "$project/samples/war"
    for file in "$root"/src/{plain,paste}/{war,candy}.cpp; do
        check 0 "$(basename "$file" .cpp)" "$file" 0
        never_says warning
    done
}

"$1"
