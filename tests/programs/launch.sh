#!/usr/bin/env bash
# launch.sh PART: how tests/check builds and starts itself, and a FILE in each language.
source "$(dirname "$0")/checking.sh"

needs() { command -v "$1" >/dev/null || skip "$1 is not on PATH"; }

builds_and_leaves_no_files() {
    mv "$project/build" "../other build"
    rm "../other build"/{candy,check/checker}
    find "$project" | sort >before
    export BUILD="../other build"
    check 1 war "echo PAT"
    says '^Building candy checker'
    answers "0 1" "echo 2 J | '$BUILD/candy'"
    check 0 candy candy 2
    never_says Building
    find "$project" | sort | diff before - || fail "it left files in the project"
    answers $'actual.err\nactual.out\nbefore\nreport\nstubs' "mkdir stubs; ls"
    answers $'./candy\n./check/checker\n./war' "cd '$BUILD' && find . ! -type d | sort"

    # A checker that is older than its source is built again, and a failed build says why.
    touch -t 200001010000 "$BUILD/check/checker"
    printf '#!/bin/sh\necho no compiler; exit 1\n' >stubs/cmake && chmod +x stubs/cmake
    PATH=$PWD/stubs:$PATH check 2 war war
    says '^no compiler$'
}

build_folders() {
    mkdir links
    ln -s "$launcher" links/absolute
    ln -s absolute links/relative
    launcher=links/relative check 0 war war 1

    BUILD=x86_64-conda-linux-gnu CONDA_TOOLCHAIN_BUILD=x86_64-conda-linux-gnu check 0 war war 1
    [[ ! -e x86_64-conda-linux-gnu ]] || fail "it took conda's BUILD for a folder"

    BUILD=report/build check 2 war war
    says 'Not a directory'

    # Permissions do not bind root, so it runs the check as someone else.
    chmod -R a+rX "$scratch"
    chmod a-w "$project/build/check"
    if ((EUID != 0)); then
        check 2 war war
    else
        needs setpriv
        rm "$project/build"/{war,candy}
        cp "$(command -v war)" "$(command -v candy)" "$project/build"
        launcher=setpriv check 2 --reuid 65534 "$project/tests/check" war war
    fi
    chmod u+w "$project/build/check"
    says '^check: cannot write to .*Permission denied$'
}

tools_need_busybox() {
    needs busybox
    mkdir tools
    for tool in $(busybox --list); do ln -s "$(command -v busybox)" "tools/$tool"; done
    ln -s "$launcher" link
    PATH=$PWD/tools sh link war "'$project/build/war'" 3 >report 2>&1 || fail "$(cat report)"
}

cpp() {
    cp "$root/src/plain/war.cpp" "my war.cc"
    chmod +x "my war.cc" # As on a Windows drive.
    printf '#!/bin/sh\necho >>compiled; exec "%s" "$@"\n' "$CXX" >compiler && chmod +x compiler
    CXX=./compiler check 0 war "my war.cc" 3
    says "^Compiling once: .*'my war.cc'$"
    answers 1 "grep -c '' compiled"

    { echo 'int main() {'; seq 100 | sed 's/.*/missing_&();/'; echo '}'; } >broken.cpp
    check 2 war broken.cpp
    says '^broken.cpp:2:.*error: .*missing_1[^0-9]'
}

python_needs_python3() {
    needs python3
    keep_only one_card_each
    echo 'answer = "2 1"' >helper.py
    printf '#!/no/such/python\nimport helper\nprint(helper.answer)\n' >mine.py
    chmod +x mine.py
    for name in mine.py ./mine.py; do
        check 0 war $name 0
        says "^Running: python3 $name$"
    done
    [[ ! -e __pycache__ ]] || fail "it left files in the caller's folder"

    printf '#!/bin/sh\nwar\n' >mine.py # The shell can run this one as it stands.
    check 0 war ./mine.py 0

    printf 'import sys\nfor n in range(99): print("error:", n, file=sys.stderr)\n[][0]\n' >mine.py
    check 1 war mine.py
    says 'IndexError'
    check 1 war "python3 mien.py"
    says "mien.py.*No such file"
    says 'fails before it answers'
}

javascript_needs_node() {
    needs node
    keep_only one_card_each
    cat >mine.js <<'END'
const hand = () => Array.from({length: +readline()}, () => readline());
const [one, two] = [hand(), hand()];
printErr("debug");
print(one[0] > two[0] ? 1 : 2, one.length);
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

java_needs_javac() {
    needs javac
    keep_only one_card_each
    main='public static void main(String[] words)'
    for class in "class Solution" "class Solution {} public class Main" "public class mine"; do
        echo "$class{ $main { System.out.println(\"2 1\"); } }" >mine.java
        check 0 war mine.java 0
    done
    answers mine.java "find . -name '*.java' -o -name '*.class' | cut -c 3-"

    echo "class Solution { $main { main(words); } }" >mine.java
    check 1 war mine.java
    says 'StackOverflowError'
    echo "class Solution { $main { missing(); } }" >mine.java
    check 2 war mine.java
    says 'error: cannot find symbol'
}

"$1"
