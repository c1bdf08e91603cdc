#!/usr/bin/env bash
# files.sh PART: tests/check runs the very FILE that it is given, whatever its name and language.
# shellcheck disable=SC2016 # The names hold shell text on purpose.
source "$(dirname "$0")/checking.sh"
keep_only tie_on_last_cards # Its answer is PAT.

names() {
    write_program war wrong # Ours is on PATH.
    check 1 war war 0
    says '^  got: *wrong$'

    for name in test "mine (1)" "bob's" "my war" -old 'a$b' 'a;b' 'a&b' 'a(b' 'a)b' 'a`b' 'a"b' \
        'a\b' 'a*' a=b '#a' '~' 풀이 $'a\e[2J%s\\\'' $'a\nb\n' $'a\xc2\x9bb'; do
        write_program "$name" PAT
        check 0 war "$name" 0
        check 0 war "./$name" 0
        rm "./$name"
    done
}

names_stay_text() {
    echo 'puts "PAT"' >'a$(touch X).rb'
    check 2 war 'a$(touch X).rb'
    printf '#!/bin/sh\necho PAT\n' >INTERPRETER && chmod +x INTERPRETER
    advice=$(sed -n 's/.*in place of its name: //p' report)
    PATH=$PWD:$PATH launcher=$launcher bash -c "\"\$launcher\" war $advice 0" >report ||
        fail "$(cat report)"
    [[ ! -e X ]] || fail "the name was run"

    # `check` fails on any control character in the output.
    name=$'a\e[2J\nb'
    echo oops >"$name.rb" && echo oops >"$name.c"
    for file in "$name.rb" "$name.c" "$name.absent"; do check 2 war "$file"; done
    check 2 "$name" war
    says 'a\\x1B\[2J\\x0Ab'
    BUILD=report/$name check 2 war war
    cp "$project/samples/war/"{tie_on_last_cards,"$name"}.in
    echo "1 1" >"$project/samples/war/$name.out"
    check 1 war war
    says '^First failure: a\\x1B'
}

other_kinds() {
    check 2 war ./absent
    says '^check: cannot start ./absent$'

    echo war >"my war"
    check 2 war "./my war"
    bash -c "$(sed -n 's/.*first run: //p' report)"
    check 0 war "./my war" 0

    echo '3.times { |n| puts(n) }' >mine.rb
    chmod +x mine.rb # As on a Windows drive.
    check 2 war mine.rb
    says "'INTERPRETER mine.rb'$"
    never_says chmod
}

c() {
    cat >mine.c <<'END'
#include <math.h>
#include <stdio.h>
int main(int new, char** words) { puts(cbrt(new) > 0 ? "PAT" : "no"); }
END
    chmod +x mine.c
    check 0 war mine.c 0
    says '^Compiling once: .* mine.c$'

    printf '#include <stdio.h>\nint main() { puts(__STDC_VERSION__ == 199901 ? "PAT" : "no"); }' >99.c
    check 1 war 99.c 0
    CC="cc -std=c99" check 0 war 99.c 0
}

cpp() {
    cp "$root/src/plain/war.cpp" "./-my war.cc"
    chmod +x "./-my war.cc" # As on a Windows drive.
    printf '#!/bin/sh\necho >>compiled; exec "%s" "$@"\n' "$CXX" >compiler && chmod +x compiler
    CXX=./compiler check 0 war "-my war.cc" 3
    says "^Compiling once: .*'./-my war.cc'$"
    answers 1 "grep -c '' compiled"

    { echo 'int main() {'; seq 100 | sed 's/.*/missing_&();/'; echo '}'; } >broken.cpp
    check 2 war broken.cpp
    says '^broken.cpp:2:.*error: .*missing_1[^0-9]'
}

cpp_flags() {
    cat >mine.cpp <<'END'
#include <bits/stdc++.h>
int main() {
    std::queue<int> unused;
    std::cout << (__cplusplus == 201402 ? "PAT" : "another standard") << std::endl;
}
END
    # In a build with libc++, which has no such header, CXXFLAGS choose it here too.
    CXX="$CXX ${CXXFLAGS:-} -std=c++14" check 0 war mine.cpp 0
    CXX="$CXX ${CXXFLAGS:-}" check 1 war mine.cpp 0

    echo 'int main() { int unused; }' >mine.cpp
    CXX="$CXX -Wall -Werror" check 2 war mine.cpp
    says 'unused variable'
}

python_needs_python3() {
    needs python3
    echo 'answer = "PAT"' >helper.py
    printf '#!/no/such/python\nimport helper\nprint(helper.answer)\n' >mine.py
    chmod +x mine.py
    for name in mine.py ./mine.py; do
        check 0 war $name 0
        says "^Running: python3 $name$"
    done
    [[ ! -e __pycache__ ]] || fail "it left files in the caller's folder"

    write_program "my own.py" PAT # The system can start this one as it stands.
    check 0 war "my own.py" 0

    printf 'import sys\nfor n in range(99): print("error:", n, file=sys.stderr)\n[][0]\n' >mine.py
    check 1 war mine.py
    says 'IndexError'
    check 1 war "python3 mien.py"
    says "mien.py.*No such file"
    says 'fails before it answers'
}

javascript_needs_node() {
    needs node
    cp "$root/samples/war/one_card_each".* "$project/samples/war"
    cat >mine.js <<'END'
const hand = () => Array.from({length: +readline()}, () => readline()[0]);
const [one, two] = [hand(), hand()];
printErr("debug");
if (one[0] == two[0]) print("PAT");
else print(one[0] > two[0] ? 1 : 2, one.length);
END
    FORCE_COLOR=1 check 0 war mine.js 0
    check 0 war "node mine.js" 0
    echo 'const readline = require("readline");
        process.stdout.write(require("child_process").execSync("war", {stdio: [0]}));' >own.js
    check 0 war own.js 0

    echo 'for (let n = 0; n < 99; ++n) printErr(n); [].top.rank;' >throws.js
    check 1 war throws.js
    says 'TypeError'
}

"$1"
