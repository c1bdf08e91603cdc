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
    : >"$project/samples/war/$name.txt"
    check 1 war "echo 1 1"
    says '^warning: a\\x1B.* reads as'
    says '^warning: .* not run: a\\x1B'
    says '^  also fail: a\\x1B'
    rm "$project/samples/war/tie_on_last_cards".*
    check 1 war "echo 1 1"
    says '^First failure: a\\x1B'
}

other_kinds() {
    check 2 war ./absent
    says '^check: cannot start ./absent$'
    never_says 'small samples'
    check 2 war mine.py
    answers $'No file has this name, so it runs as a command: mine.py\ncheck: no such file: mine.py' \
        "cat report"
    mkdir tools && write_program tools/installed.py PAT
    PATH=$PWD/tools:$PATH check 0 war installed.py 0

    for name in compiled.{cxx,txt,sh,exe}; do # A program, whatever its name.
        cp "$project/build/war" "$name"
        check 0 war "$name" 0
    done
    cp "$project/build/candy" compiled.cxx # It fails, and no compiler takes it.
    check 1 war compiled.cxx 0
    says '^  stderr: *candy: '
    says scanf
    never_says '#! line'

    for name in script script.rb script.cpp; do # With a #! line, it is not C, C++ or Java.
        write_program $name ''
        check 1 war $name 0
        says 'without printing'
        never_says 'scanf\|freopen\|getline'
    done
    check 1 war "./script 5" 0 # A COMMAND may be in any language.
    says scanf

    echo '3.times { |n| puts(n) }' >mine.rb
    chmod +x mine.rb # As on a Windows drive.
    check 2 war mine.rb
    says "'INTERPRETER mine.rb'$"
    says ': .c .cpp .cc .cxx .py .js .mjs .cjs .java$'
    never_says chmod
}

known_causes_stand_alone() {
    printf '#!/bin/sh\nwar\n' >"my war"
    cp "$project/build/war" prog && chmod -x prog
    for solution in "'./my war' 5" "./prog -" "./my war" prog; do
        check 2 war "$solution"
        says 'chmod +x'
        never_says '#!\|must end in\|INTERPRETER'
        [[ ! -f $solution ]] || bash -c "$(sed -n 's/.*first run: //p' report)"
    done
    for solution in "./my war" prog; do check 0 war "$solution" 0; done

    printf '#!/bin/sh\nnosuch\n' >script
    printf '#!/usr/bin/env bash\nnosuch\n' >through_env
    chmod +x script through_env
    for solution in script through_env "./script 5" "./prog | nosuch" "'./my war' | nosuch"; do
        check 2 war "$solution"
        says 'nosuch: .*not found$'
        never_says '^check: cannot start\|#!\|must end in\|INTERPRETER'
    done

    # As jar, javac and Python begin them. With or without chmod, the system cannot start these.
    printf 'PK\3\4\24\0\10\10\10\0\0\0' >mine.jar
    printf '\xCA\xFE\xBA\xBE\0\0\0=' >Main.class
    printf '\xA7\r\r\n\0\0\0\0' >mine.pyc
    for name in mine.jar Main.class mine.pyc; do
        for mode in -x +x; do
            chmod $mode $name
            for solution in $name "./$name 5"; do
                check 2 war "$solution"
                says "'INTERPRETER \(\./\)*$name'$"
                never_says 'chmod\|inside'
            done
        done
    done
}

bare_names_need_a_dot_slash() {
    write_program run.sh PAT
    cp "$project/build/war" prog
    for command in "run.sh 5" "run.sh 5 2>/dev/null" "prog -"; do
        check 2 war "$command"
        says "^check: cannot start $command$"
        says "begin the COMMAND with: \./${command%% *}$"
        never_says 'inside\|chmod\|#!\|INTERPRETER'
        check 0 war "./$command" 0
    done
    chmod -x run.sh
    check 2 war "run.sh 5"
    says 'chmod +x run.sh$'
    says 'with: \./run.sh$'

    # Not if the shell did find it, nor for text, which ./ would not help.
    printf '#!/bin/sh\nnosuch\n' >run.sh && chmod +x run.sh
    PATH=$PATH:. check 2 war "run.sh 5"
    says 'cannot start inside run.sh 5$'
    never_says 'COMMAND with'
    echo 'a note' >notes
    check 2 war "notes 5"
    never_says 'COMMAND with'
}

text_is_never_started() {
    note='higher card -> winner'
    for name in notes.txt mine.h mine.ts README.md Makefile mine.rb run.sh run.bat run.cmd a.exe; do
        echo "$note" >$name
        leaves_folder_alone 2 $name
        says "'INTERPRETER $name'$"
        case $name in Makefile | run.sh) says "'sh $name'$" ;; *) never_says "'sh \|/bin/sh" ;; esac
    done
    echo "$note" | iconv -t UTF-16 >notes
    printf '\xFF\xFEa\0\0\xAC\n\0' >korean # In UTF-16, "a가" has two zero bytes in a row.
    : >empty
    for name in notes korean empty; do
        leaves_folder_alone 2 $name
        says '^If it is a shell script'
        leaves_folder_alone 2 $name "./$name 5"
        never_says 'runs as a command'
    done

    # These begin like a script or a program, but only a shell would take them.
    echo 'echo PAT' >no_interpreter && chmod +x no_interpreter
    for start in '#!' '#!./no_interpreter' '\n\0\0\0'; do
        printf '%b\n%s\n' "$start" "$note" | tee notes.txt >mine.c
        leaves_folder_alone 2 notes.txt
        says '^Exec format error$'
        leaves_folder_alone 2 mine.c
        says 'cannot compile'
        leaves_folder_alone 2 notes.txt "./notes.txt 5"
    done

    # Both ways to upgrade a script with no #! line.
    echo war >"my war.sh"
    check 2 war "my war.sh"
    says 'begin it with the line #!/bin/sh'
    never_says chmod # That alone would not help.
    command=$(sed -n 's/.*give the COMMAND //p' report)
    launcher=$launcher bash -c "\"\$launcher\" war $command 0" >report || fail "$(cat report)"
    printf '#!/bin/sh\nwar\n' >"my war.sh"
    leaves_folder_alone 0 "my war.sh"
}

first_bytes_are_spelled_out() {
    # spelled_as BYTES SHOWN: a script that begins so is refused, as a FILE and in a COMMAND.
    spelled_as() {
        printf '%b\necho PAT\n' "$1" | tee script >script.py && chmod +x script script.py
        for solution in script "./script 5" "./script.py 5"; do
            check 2 war "$solution" 0
            grep -qxF "It begins: $2" report || fail "$(cat report)"
            never_says 'chmod\|begin it with'
        done
    }
    spelled_as '#!/bin/sh\r' '#!/bin/sh\r'
    spelled_as '#!/usr/bin/env sh\r' '#!/usr/bin/env sh\r'
    spelled_as '#!/usr/bin/env nosuch' '#!/usr/bin/env nosuch'
    spelled_as '\xEF\xBB\xBF#!/bin/sh' '\xEF\xBB\xBF#!/bin/sh'
    spelled_as '\xFF\xFE#\0!\0' '\xFF\xFE#\x00!\x00'
    spelled_as '\n#!/bin/sh' '\x0A#!/bin/sh'
    spelled_as '#!/usr/local/no/such/bin/ruby' '#!/usr/local/no/such/bin/ruby'
}

commands() {
    for name in mine.cpp "my war.cpp" run.sh; do
        echo '// higher card -> winner' >"$name" && chmod +x "$name"
    done
    for command in "./mine.cpp 5" "./mine.cpp " " ./mine.cpp" \~/mine.cpp "./mine.cpp|cat" \
        "./mine.cpp<winner" "./mine.cpp;" "'./my war.cpp' 5" './"my war".cpp' './my\ war.cpp 5' \
        "mine.cpp 5"; do
        HOME=$PWD PATH=$PATH:. leaves_folder_alone 2 mine.cpp "$command"
        says 'not a compiled program, and has no #! line'
        says "name it alone: .*\.cpp'*$"
        never_says 'runs as a command'
    done
    for name in mine.rb notes.txt; do
        cp mine.cpp $name
        PATH=$PATH:. leaves_folder_alone 2 $name "$name 5"
    done
    leaves_folder_alone 2 run.sh "./run.sh arg"
    says "give the COMMAND 'sh ./run.sh'$"

    mkdir x && cp "$project/build/war" x/prog && write_program prog PAT
    echo "a saved answer" >war # With no ending, it is not taken for the program.
    for command in "./prog 5" "A=1 ./prog" "cd x && ./prog" "x/prog -" \~/prog "war -"; do
        HOME=$PWD check 0 war "$command" 0
    done

    rm war
    check 0 war war 0
    answers "No file has this name, so it runs as a command: war" "head -n 1 report"
    check 1 war "mine (1).cpp" 0
    answers "No file has this name, so it runs as a command: mine (1).cpp" "head -n 1 report"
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
    does_no_harm 0 short.c '#include "mine.c"'
    does_no_harm 0 zeros.c '#include "mine.c"' '\0\0\0\0' # It is no program.
    does_no_harm 0 zeros.c '#include "mine.c"' "$(repeated . 200)"'\0\0\0\0'
    cp mine.c OTHER.C # It is not valid as C++.
    check 0 war OTHER.C 0

    # To a compiler, @flags would mean the flags in that file.
    mkdir @work work && cp mine.c @work && echo --no-such-flag >work/mine.c
    check 0 war @work/mine.c 0

    printf '#include <stdio.h>\nint main() { puts(__STDC_VERSION__ == 199901 ? "PAT" : "no"); }' >99.c
    check 1 war 99.c 0
    CC="cc -std=c99" check 0 war 99.c 0

    # Like tcc, this compiler takes a #! line. The line itself fails.
    printf '#!/bin/sh\nfor program; do :; done; exec cc mine.c -lm -o "$program"\n' >compiler
    echo '#!/usr/bin/env false' >script.c
    chmod +x compiler script.c
    CC=./compiler check 0 war script.c 0
    says '^Compiling once: '
}

cpp() {
    cp "$root/src/plain/war.cpp" "./-my war.cc"
    chmod +x "./-my war.cc" # As on a Windows drive.
    printf '#!/bin/sh\necho "$*" >>compiled; exec "%s" "$@"\n' "$CXX" >compiler && chmod +x compiler
    CXX=./compiler check 0 war "-my war.cc" 3
    says "^Compiling once: .*'./-my war.cc'$"
    answers 2 "grep -c war.cc compiled" # For the verdict, then the careful build.

    printf '#include <cstdio>\nint main() { std::puts(__cplusplus > 201703 ? "PAT" : "old"); }' >20.cxx
    cp 20.cxx MINE.CPP && cp 20.cxx mine.Cc
    for name in 20.cxx MINE.CPP mine.Cc; do check 0 war $name 0; done
    does_no_harm 0 short.cpp '#include "20.cxx"'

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

    printf '#include <cstdio>\nint main() { int unused; std::puts("PAT"); }\n' >mine.cpp
    CXX="$CXX -Wall -Werror" check 0 war mine.cpp 0
    never_says warning

    # GCC takes this line only without warnings, and Clang never does.
    echo 'int most[] = {1e9};' >>mine.cpp
    verdict=0
    "$CXX" -w -fsyntax-only mine.cpp 2>/dev/null || verdict=2
    for flags in "" -Wall -Wl,-O1; do CXX="$CXX $flags" check $verdict war mine.cpp 0; done
}

gnu_cpp() {
    cat >mine.cpp <<'END'
#include <iostream>
#include <string>
#define each(i, c) for (typeof((c).begin()) i = (c).begin(); i != (c).end(); ++i)
int main() {
    const std::string answer = "PAT\n";
    each(letter, answer) std::cout << *letter;
}
END
    check 0 war mine.cpp 0
    never_says warning # The careful build would warn of a compile error.
    CXX="$CXX -std=c++17" check 2 war mine.cpp 0
    says '^check: cannot compile mine.cpp$'

    sed s/PAT/wrong/ mine.cpp >wrong.cpp
    check 1 war wrong.cpp 0
    answers wrong "$(field rerun)"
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

    cp mine.py OTHER.PY && chmod -x OTHER.PY
    check 0 war OTHER.PY 0

    # The shell could parse this, but must not run it.
    write_program import PAT && write_program from PAT
    for line in 'import mine' 'from mine import *' 'x = 1; import mine'; do
        echo "$line" >short.py && chmod +x short.py
        PATH=$PWD:$PATH check 0 war short.py 0
        says '^Running: python3 short.py$'
    done

    # These #! lines start a Python, which then fails: on the CR, or without the user's modules.
    python=$(python3 -c 'import sys; print(sys.executable)')
    for line in "$python -u"$'\r' "$python -I"; do
        printf '#!%s\nimport helper\nprint(helper.answer)\n' "$line" >mine.py
        check 0 war mine.py 0
        says '^Running: python3 mine.py$'
    done

    printf '#!%s -O\nprint("python3" if __debug__ else "PAT")\n' "$python" >mine.py
    check 0 war mine.py 0
    says '^Running: ./mine.py, by its #! line$'
    write_program "my own.py" PAT # The system can start this one as it stands.
    check 0 war "my own.py" 0
    write_program "my own.py" wrong # It fails both ways, so its #! line stands.
    check 1 war "my own.py" 0
    says '^  got: *wrong$'
    printf '#!%s\nprint("wrong")\n' "$python" >saved.py # It is not executable.
    check 1 war saved.py 0
    says '^Running: python3 saved.py$'

    for first_line in "" "#!$python"; do
        echo "$first_line" >mine.py
        check 1 war mine.py 0
        says 'without printing'
        never_says 'freopen\|getline'
    done

    printf 'import sys\nfor n in range(99): print("error:", n, file=sys.stderr)\n[][0]\n' >mine.py
    check 1 war mine.py
    says 'IndexError'
    check 1 war "python3 mien.py"
    says "mien.py.*No such file"
    says 'It crashed: see its error'
}

javascript_needs_node() {
    needs node
    copy_samples war one_card_each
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

    cp mine.js mine.cjs && cp mine.js OTHER.JS
    { echo 'import "fs";' && cat mine.js; } | tee mine.mjs >OTHER.MJS
    for name in mine.cjs mine.mjs OTHER.JS OTHER.MJS; do check 0 war $name 0; done
    does_no_harm 0 short.mjs 'import "./mine.mjs"'
    does_no_harm 1 empty.js ''

    echo 'if (process.title == "mine") require("./mine.js");' >titled.js
    NODE_OPTIONS=--title=mine check 0 war titled.js 0

    echo 'for (let n = 0; n < 99; ++n) printErr(n); [].top.rank;' >throws.js
    check 1 war throws.js
    says 'TypeError'
}

"$1"
