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

# warns PATTERN...: these are all the warnings. But for a rerun, only the count follows them.
warns() {
    local pattern
    (($(grep -c '^warning: ' report) == $#)) || fail "not $# warnings in: $(cat report)"
    tail -n 1 report | grep -q "\. See $# warnings* above\.$" || fail "the count: $(cat report)"
    grep -v '^  rerun:' report | tail -n $(($# + 1)) >ending
    for pattern; do
        grep -q "^warning: $pattern" ending || fail "no warning '$pattern' in: $(cat report)"
    done
}

# defines MACRO, in a C++ file that uses the standard library.
# shellcheck disable=SC2086
defines() { echo '#include <vector>' | $CXX -dM -E -x c++ - | grep -E "define $1"; }

# wrap_cc LINE: ./compiler runs that line of shell, then the C compiler.
wrap_cc() { printf '#!/bin/sh\n%s\nexec %s "$@"\n' "$1" "${CC:-cc}" >compiler && chmod +x compiler; }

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
    warns 'mine.c:7: most likely a pointer that was never set'
    rerun_says 'mine.c:7:'

    write_main mine.c 'int pot[2], *top = pot;' 'top[1 << 30] = 0;'
    check 1 war mine.c 0
    warns 'mine.c:6: a pointer or an index that leads nowhere'

    write_main mine.c 'int rounds = 2147483647;' 'fprintf(stderr, "1,");' '++rounds;' 'puts("PAT");'
    check 0 war mine.c 0
    warns 'mine.c:7: signed integer overflow'

    write_main mine.c 'int unused;' 'puts(strcpy(malloc(4), "PAT"));' \
        'fputs("mine.c:7: a debug line\n", stderr);'
    check 0 war mine.c 0
    never_says 'warning\|rerun'
}

empty_queue_needs_sanitizers_and_assertions() {
    needs_sanitizers "$CXX"
    defines '(__GLIBCXX__|_LIBCPP_HARDENING_MODE_DEBUG)' || skip "libc++ has none before version 18"
    cat >mine.cpp <<'END'
#include <cstdio>
#include <queue>
int main() {
    std::queue<int> hand({7});
    hand.pop();
    std::printf("%d\n", hand.front());
}
END
    check 1 war mine.cpp 0
    warns 'mine.cpp:6: .*::front'
    rerun_says 'main .*mine.cpp:6'
}

# With any library, since this file stands in for a header of libc++.
libcxx_is_hardened() {
    cat >mine.cpp <<'END'
#define _LIBCPP_HARDENING_MODE_DEBUG (1 << 3)
extern "C" long write(int, const void*, unsigned long);
int main() {
#if _LIBCPP_HARDENING_MODE == _LIBCPP_HARDENING_MODE_DEBUG
    const char words[] = "/c++/v1/deque:9: assertion !empty() failed: an empty deque";
    write(2, words, sizeof words - 1);
#endif
    write(1, "PAT", 3);
}
END
    check 0 war mine.cpp 0
    warns 'mine.cpp: an empty deque'
}

cpp_needs_sanitizers() {
    needs_sanitizers "$CXX"
    write_main mine.cpp 'int* pot = new int[2];' 'pot[2] = 0;' 'puts("PAT");'
    check 0 war mine.cpp 0
    warns 'mine.cpp:6: heap-buffer-overflow'

    # Without a sanitizer's stack, an abort has no line.
    write_main mine.cpp 'abort();'
    check 1 war mine.cpp 0
    warns 'mine.cpp:5: an abort'

    write_main mine.cpp 'int* top;' '{ int pot[2] = {}; top = pot; }' '*top = 0;' 'puts("PAT");'
    check 0 war mine.cpp 0
    warns 'mine.cpp:7: stack-use-after-scope'

    # As under Clang with no llvm-symbolizer.
    write_main mine.cpp 'int* pot = new int[2];' 'pot[2] = 0;' 'puts("PAT");'
    echo 'extern "C" const char* __asan_default_options() { return "symbolize=0"; }' >>mine.cpp
    check 0 war mine.cpp 0
    warns 'mine.cpp: heap-buffer-overflow, on '
}

own_allocator_needs_sanitizers() {
    needs_sanitizers "$CXX"
    cat - "$root/src/plain/war.cpp" >mine.cpp <<'END'
#include <cstddef>
alignas(16) static char arena[1 << 26];
static std::size_t top;
void* operator new(std::size_t n) { void* p = arena + top; top += (n + 15) / 16 * 16; return p; }
void operator delete(void*) noexcept {}
END
    export CXX="$CXX -fsized-deallocation" # GCC's default, and Clang's from version 19 on.
    check 0 war mine.cpp 0
    never_says warning

    write_main mine.cpp 'int* pot = new int[2];' 'delete pot;' 'puts("PAT");'
    check 0 war mine.cpp 0
    warns 'mine.cpp:6: alloc-dealloc-mismatch'

    # A solution may call the sized delete by name, and still gets its careful runs.
    printf '%s\n' '#include <cstdio>' '#include <new>' \
        'int main() { operator delete(operator new(8), 8); std::puts("PAT"); }' >mine.cpp
    check 0 war mine.cpp 0
    never_says warning
    cat >mine.cpp <<'END'
#include <cstdio>
#include <new>
int main() {
    const std::align_val_t wide{64};
    operator delete(operator new(8, wide), 8, wide);
    operator delete[](operator new[](8, wide), 8, wide);
    operator delete[](operator new[](8), 8);
    char* pot = static_cast<char*>(operator new(8));
    pot[8] = 0;
    operator delete(pot, 8);
    std::puts("PAT");
}
END
    check 0 war mine.cpp 0
    warns 'mine.cpp:9: heap-buffer-overflow'
    echo 'void operator delete(void*, std::size_t) {}' >>mine.cpp # With no noexcept, as is usual.
    rerun_says 'heap-buffer-overflow'
}

inputs_need_sanitizers() {
    needs_sanitizers "${CC:-cc}"
    read_card='char card[4], pot[2]; scanf("%*d %3s", card);'
    write_main mine.c "$read_card" 'if (card[1] != '"'S'"') pot[2] = 0;' 'puts("PAT");'
    check 0 war mine.c 0
    warns 'mine.c:6: .*, on tie_on_last_cards(swapped)\.'
    rerun_says 'mine.c:6:'

    # The failing input comes first, or last if it timed out. Its first card is 2H.
    copy_samples war one_card_each
    write_main mine.c "$read_card" 'pot[2] = 0;' 'puts("PAT");'
    check 1 war mine.c 0
    warns 'mine.c:6: .*, on one_card_each\.'
    write_main mine.c "$read_card" 'struct { int pot[2], laid; } war;' \
        'for (war.laid = 0; card[0] == '"'2'"' && war.laid <= 2; ++war.laid) war.pot[war.laid] = 0;' \
        'puts("PAT");'
    check 1 --time-limit 2 war mine.c 0
    says '(timed out)$'
    warns 'mine.c:7: .*, on one_card_each\.'

    # So a time-out on a large sample does not hide a fault on a small one.
    rm "$project/samples/war/one_card_each".*
    copy_samples war longest_hands
    write_main mine.c 'int cards; char pot[2]; scanf("%d", &cards);' 'while (cards > 1) {}' \
        'pot[2] = 0;' 'puts("PAT");'
    check 1 --time-limit 2 war mine.c 0
    says '^First failure: longest_hands (timed out)$'
    warns 'mine.c:7: .*, on tie_on_last_cards\.'
    rm "$project/samples/war/longest_hands".*

    # A time-out ends the search: two runs for the verdict, then one.
    write_main mine.c 'system("echo >>runs");' 'while (getenv("ASAN_OPTIONS")) {}' 'puts("PAT");'
    (unset ASAN_OPTIONS && check 0 --time-limit 2 war mine.c 0)
    never_says warning
    answers 3 "grep -c '' runs"
}

size_samples_need_sanitizers() {
    needs_sanitizers "${CC:-cc}"
    copy_samples war longest_chain
    # It is right by luck, so only the careful build can tell.
    write_main mine.c 'struct { char pot[52], spare[999]; } war;' 'int cards = 0;' \
        'if (system("tee given | war") || !freopen("given", "r", stdin)) return 1;' \
        'scanf("%d", &cards);' 'war.pot[cards] = 0;'
    check 0 war mine.c 0
    warns 'mine.c:9: .*, on longest_chain\.'
}

only_small_samples_run_again() {
    copy_samples war longest_hands
    write_main mine.c 'return system("echo >>runs; war") != 0;'
    check 0 war mine.c 3
    answers $((2 + 3 + 1 + 2)) "grep -c '' runs" # Swapped too, random, large, then careful.
}

# Whether a C++ program goes on after a missing return. Under Clang, and from GCC 13 on, it ends.
survives_missing_return() {
    echo 'int lay() {} int main() { lay(); }' >survives.cpp
    # shellcheck disable=SC2086
    $CXX -w survives.cpp -o survives && sh -c './survives; exit $?' 2>/dev/null
}

missing_returns() {
    for file in mine.c mine.cpp; do
        call='lay();'
        [[ $file == mine.c ]] || survives_missing_return || call=''
        write_main $file 'int lay(void);' "$call" 'puts("PAT");'
        echo 'int lay(void) { atoi("7S"); }' >>$file
        check 0 war $file 0
        warns "$file:9: .*non-void.*\. A judge may refuse to compile this\.$"
        rerun_says "$file:9:.*non-void"
        rerun_says '^PAT$'

        write_main $file 'int rank(char);' "rank('7');" 'puts("PAT");'
        printf '%s\n' '#include <assert.h>' 'int rank(char card) { char ranks[] = "23456789";' \
            'if (strchr(ranks, card)) return card; assert(0); }' >>$file
        check 0 war $file 0
        never_says warning
    done

    write_main mine.c 'puts("PAT");'
    echo 'int lay(void) {}' >>mine.c
    # shellcheck disable=SC2016 # This compiler speaks the user's language, unless told otherwise.
    wrap_cc '[ "$LC_ALL" = C ] || exec 2>/dev/null'
    LC_ALL=POSIX CC=./compiler check 0 war mine.c 0
    warns 'mine.c:7: '
}

# With the address sanitizer, GCC takes each of these functions to lack a return.
unreachable_code_needs_sanitizers() {
    needs_sanitizers "$CXX"
    # write_cpp STATEMENT LINE...: the first LINE is line 4.
    write_cpp() {
        printf '%s\n' '#include <iostream>' 'int one();' \
            "int main() { one(); $1 std::cout << \"PAT\"; }" "${@:2}" >mine.cpp
    }
    after_return='int one() { int n; std::cin >> n; return n; std::cerr << n; }'
    after_loop='int one() { int n; while (true) { std::cin >> n; if (n) return n; } std::cerr << n; }'
    for function in "$after_return" "$after_loop"; do
        write_cpp '' "$function"
        check 0 war mine.cpp 0
        never_says warning
    done
    CXX="$CXX -fsanitize=address" check 0 war mine.cpp 0
    never_says warning

    # It hides neither a true warning below it, nor a use after scope.
    write_cpp 'int* top; { int pot[2] = {}; top = pot; } *top = 0;' "$after_return" \
        'int rank(int card) { if (card) return 1; }'
    check 0 war mine.cpp 0
    warns 'mine.cpp:5: .*non-void' 'mine.cpp:3: stack-use-after-scope'

    # With nothing to confirm there are two builds: the verdict's, and the careful one.
    write_cpp '' 'int one() { return 1; }'
    printf '#!/bin/sh\necho "$*" >>builds\nexec %s "$@"\n' "$CXX" >compiler && chmod +x compiler
    CXX=./compiler check 0 war mine.cpp 0
    answers 2 "grep -c mine.cpp builds"
}

# In C++, GCC lets it pass and Clang does not. In old C it is no fault.
main_with_no_type() {
    printf '%s\n' '#include <stdio.h>' 'main() { puts("PAT"); return 0; }' | tee mine.c >mine.cpp
    # shellcheck disable=SC2086
    if $CXX -w -fsyntax-only mine.cpp; then
        for flags in "" -fms-extensions; do # The second is MinGW's default.
            CXX="$CXX $flags" check 0 war mine.cpp 0
            warns "mine.cpp:2: .*'main' with no type\. A judge may refuse to compile this\.$"
        done
    else
        check 2 war mine.cpp 0
        says 'mine.cpp:2:.*error'
    fi
    CC="${CC:-cc} -std=gnu89" check 0 war mine.c 0
    never_says warning
}

# sdk.h needs -fms-extensions, as Microsoft's headers do under Clang.
headers_with_extensions_need_sanitizers() {
    needs_sanitizers "$CXX"
    printf '%s\n' '#ifdef __clang__' 'typedef unsigned __int64 word;' '#else' \
        'struct Sdk { void call(); void bind() { void (Sdk::*member)() = call; } };' '#endif' >sdk.h
    # shellcheck disable=SC2086
    ! $CXX -fno-ms-extensions -fsyntax-only -x c++ sdk.h 2>/dev/null || fail "sdk.h needs none"

    write_main mine.cpp 'int* pot = new int[2];' 'pot[2] = 0;' 'puts("PAT");'
    CXX="$CXX -fms-extensions -include sdk.h" check 0 war mine.cpp 0
    warns 'mine.cpp:6: heap-buffer-overflow'
    rerun_says 'heap-buffer-overflow'

    # The same, where only a standard header brings it in.
    mkdir sdk
    printf '%s\n' '#pragma once' '#include "../sdk.h"' '#include_next <stdio.h>' >sdk/stdio.h
    CXX="$CXX -fms-extensions -I sdk" check 0 war mine.cpp 0
    warns 'mine.cpp:6: heap-buffer-overflow'
}

warnings_are_counted() {
    write_main mine.c 'puts("PAT ");'
    echo 'int lay(void) {}' >>mine.c
    check 0 war mine.c 0
    says '^warning: the answers are right, but not their spacing'
    says '^warning: mine.c:7: '
    says ' passed\. See 2 warnings above\.$'

    sed 's/PAT /PAT/' mine.c >always_pat.c
    check 1 war always_pat.c 5
    says ' passed, then random game [0-9] of 5 failed'
    warns 'always_pat.c:7: '
}

two_faults_need_sanitizers() {
    needs_sanitizers "$CXX"
    # write_cpp STATEMENT: two functions lack a return. The compiler's warning is for the first.
    write_cpp() {
        printf '%s\n' '#include <cstdio>' 'int rank(int card) {' 'if (card) return 1;' '}' \
            'int suit() {' '}' "int main() { char card[3]; $1 std::puts(\"wrong\"); }" >mine.cpp
    }
    write_cpp 'std::sscanf("10H", "%s", card);'
    for flags in "" -Werror=return-type; do
        CXX="$CXX $flags" check 1 war mine.cpp 0
        warns 'mine.cpp:4: .*non-void' 'mine.cpp:7: stack-buffer-overflow'
        rerun_says 'stack-buffer-overflow'
    done

    # Every game reaches the missing returns. Only Clang's careful build ends there.
    write_cpp 'rank(0); suit(); std::sscanf("10H", "%s", card);'
    check 1 war mine.cpp 0
    if defines __clang__; then
        warns 'mine.cpp:4: .*non-void'
    else
        warns 'mine.cpp:4: .*non-void' 'mine.cpp:7: stack-buffer-overflow'
        rerun_says 'stack-buffer-overflow'
    fi
}

narrowing_needs_gcc_that_lets_it_pass() {
    write_main mine.cpp 'int most[] = {1e9};' 'puts("PAT");'
    # shellcheck disable=SC2086
    $CXX -w -fsyntax-only mine.cpp || skip "it is refused even without warnings"
    check 0 war mine.cpp 0
    warns 'mine.cpp:5: narrowing conversion'
}

unset_variable_needs_gcc_12_or_clang() {
    # It passes by luck: the second function's variable lies where the first left its zero.
    write_main mine.c 'int deal(void), play(void);' 'deal();' 'int rounds = play();' \
        'printf(rounds == 1 ? "PAT\n" : "%x\n", rounds);'
    printf '%s\n' 'int deal(void) { int cards = 0; return cards; }' \
        'int play(void) { int rounds; return ++rounds; }' >>mine.c
    ${CC:-cc} -w -ftrivial-auto-var-init=pattern mine.c || skip "it cannot fill variables"
    check 0 war mine.c 0
    warns 'mine.c: .*value that is never set changes the answer, on tie_on_last_cards\.'
    rerun_says '^fefefeff$\|^aaaaaaab$' # One more than GCC's junk, or Clang's.

    survives_missing_return || return 0
    { echo 'int lay() {}' && sed 's/deal();/lay(); deal();/' mine.c; } >mine.cpp
    check 0 war mine.cpp 0
    warns 'mine.cpp:1: .*non-void' 'mine.cpp: .*value that is never set changes the answer'
}

junk_needs_sanitizers() {
    needs_sanitizers "$CXX"
    for type in bool Suit; do # Clang checks only a copy that is written out.
        printf '%s\n' '#include <cstdio>' 'enum Suit { clubs, hearts };' \
            "struct Card { $type never_set;" \
            'Card() {} Card(const Card& other) : never_set(other.never_set) {} };' \
            'int main() { Card copy = *new Card; std::puts("PAT"); }' >mine.cpp
        check 0 war mine.cpp 0
        warns 'mine.cpp:4: \(most likely \)*a value that was never set.* is read or copied, on '
    done

    write_main mine.cpp 'int* rounds = new int;' '*rounds *= 1000;' 'puts("PAT");'
    check 0 war mine.cpp 0
    warns 'mine.cpp:6: most likely a value that was never set is read or copied, on '
}

a_time_is_no_fault() {
    copy_samples war one_card_each # Its answer is 2 1.
    for answer in '2 1' '2 9' PAT; do
        write_main mine.c "puts(\"$answer\");" 'struct timespec now;' \
            'clock_gettime(CLOCK_MONOTONIC, &now);' 'printf("%ld\n", now.tv_nsec);'
        { echo '#include <time.h>' && cat mine.c; } >timed.c
        check 1 war timed.c 0
        never_says warning
        [[ $answer != '2 1' ]] || says 'likely cause is extra output'
    done
}

recursion_needs_sanitizers() {
    needs_sanitizers "${CC:-cc}"
    ulimit -s 8192
    # write_recursion DEPTH EXIT_CODE: a frame has under 100 bytes, and with sanitizers over 200.
    write_recursion() {
        write_main mine.c 'int play(int);' "play($1);" 'puts("PAT");' "return $2;"
        echo 'int play(int n) { char a[2], b[2], c[2], d[2], e[2], f[2], g[2], h[2], i[2], j[2];' \
            'a[n & 1] = b[n & 1] = c[n & 1] = d[n & 1] = e[n & 1] = 0;' \
            'f[n & 1] = g[n & 1] = h[n & 1] = i[n & 1] = j[n & 1] = 0;' \
            'return n > 0 ? play(n - 1) : 0; }' >>mine.c
    }
    for code in 0 1; do
        write_recursion 50000 $code
        check $code war mine.c 0
        never_says warning
    done
    rerun_says stack-overflow # So there was one to leave out.
    write_recursion 5000000 0
    check 1 war mine.c 0
    warns 'mine.c:10: stack-overflow'
}

# This compiler cannot fill variables. It has no sanitizers, or if there is a file called `hangs`,
# makes programs with them that stick at their start. A real one prints for ever, but this one
# stops, or a fault in the checker would fill the disk.
write_poor_compiler() {
    cat >compiler <<END
#!/bin/sh
case "\$*" in *auto-var-init*) exit 1 ;; *sanitize*) ;; *) exec $CXX -Wno-error "\$@" ;; esac
[ -e hangs ] || exit 1
for program; do :; done
printf '#!/bin/sh\nyes AddressSanitizer:DEADLYSIGNAL | head -n 100000 >&2; sleep 30\n' >"\$program"
chmod +x "\$program"
END
    chmod +x compiler
}

without_sanitizers() {
    write_poor_compiler
    write_main mine.cpp 'puts("PAT");'
    echo 'int rank() {}' >>mine.cpp
    for sanitizers in missing hangs; do
        : >$sanitizers
        CXX=./compiler check 0 war mine.cpp 0
        warns 'mine.cpp:7: .*non-void' # And no false alarm.
        rerun_says '^PAT$'
    done
}

bare_assertion_needs_libstdcxx_12() {
    defines '_GLIBCXX_RELEASE (1[2-9]|[2-9].)' || skip "no assertion is printed on stderr"
    write_poor_compiler
    cat >mine.cpp <<'END'
#include <cstdio>
#include <vector>
int main() {
    std::vector<int> pot(1);
    pot.pop_back();
    std::puts(pot.front() == 0 ? "PAT" : "junk");
}
END
    for sanitizers in missing hangs; do
        : >$sanitizers
        CXX=./compiler check 0 war mine.cpp 0
        warns 'mine.cpp: std::vector::front on an empty container'
        never_says sanitize
    done
}

report_comes_first() {
    set -m # Or a job in the background would ignore Ctrl-C from the start.
    write_stubborn
    wrap_cc 'case "$*" in *-Wall*mine.c*) exec sh stubborn ;; esac'
    for answer in PAT wrong; do
        write_main mine.c "puts(\"$answer\");"
        CC=./compiler "$launcher" war mine.c 0 >report &
        sh -c "$until_alive"
        if [[ $answer == PAT ]]; then says '^Every answer is right'; else says '^  compare: '; fi
        interrupt INT
    done
}

our_own_files() {
    for name in $(our_samples war); do copy_samples war "$name"; done
    for file in "$root"/src/{plain,paste}/{war,candy}.cpp; do
        check 0 "$(basename "$file" .cpp)" "$file" 0
        never_says warning
    done
}

"$1"
