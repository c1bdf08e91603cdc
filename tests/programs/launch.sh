#!/usr/bin/env bash
# launch.sh PART: how tests/check builds and starts itself, and the help of tests/run.
source "$(dirname "$0")/checking.sh"

builds_and_leaves_no_files() {
    mv "$project/build" "../other build"
    rm "../other build"/{candy,check/checker,tests/read_answer}
    find "$project" | sort >before
    export BUILD="../other build"
    check 1 war "echo PAT"
    says '^Building candy checker'
    answers "0 1" "echo 2 J | '$BUILD/candy'"
    check 0 candy candy 2
    never_says Building
    find "$project" | sort | diff before - || fail "it left files in the project"
    answers $'actual.err\nactual.out\nbefore\nreport' ls
    answers $'./candy\n./check/checker\n./war' "cd '$BUILD' && find . ! -type d | sort"
}

builds_again_after_an_edit() {
    mkdir stubs
    printf '#!/bin/sh\necho no compiler; exit 1\n' >stubs/cmake && chmod +x stubs/cmake
    PATH=$PWD/stubs:$PATH
    touch -t 203701010000 "$project"/src/{plain,plain/candy.cpp,paste/war.cpp}
    check 0 war war 0

    for source in tests/checker/{main.cpp,report.hpp} include/cards/war.hpp src/war/random.hpp; do
        touch -t 203701010000 "$project/$source"
        check 2 war war
        says '^no compiler$'
        touch -t 200001010000 "$project/$source"
    done
}

generator_needs_ninja() {
    needs ninja
    "$CMAKE" -S "$project" -B "$project/build" -G Ninja -DBUILD_TESTING=OFF >log
    rm "$project/build/war"
    mkdir stubs
    for tool in make gmake; do ln -s "$(type -P false)" stubs/$tool; done
    CXX=false PATH=$PWD/stubs:$PATH check 0 war "$project/build/war" 0
    says '^Building war,'
}

tools_that_are_gone() {
    for tool in CXX_COMPILER:FILEPATH=/removed/g++ "GENERATOR:INTERNAL=Visual Studio 17 2022"; do
        echo "CMAKE_$tool" >"$project/build/CMakeCache.txt"
        rm "$project/build/war"
        check 0 war "'$project/build/war'" 0
        says '^Building war,'
        answers "CMAKE_$tool" "cat '$project/build/CMakeCache.txt'"
    done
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
    says '^Set BUILD '

    chmod -R a+rX "$scratch"
    chmod a-w "$project/build/check"
    check_as_user 2 war war
    chmod u+w "$project/build/check"
    says '^check: cannot write to .*Permission denied$'
    says '^Set BUILD '
}

help_of_tests_run() {
    mkdir stubs
    printf '#!/bin/sh\n: >started; exit 1\n' >stubs/cmake && chmod +x stubs/cmake
    for words in --help -h '-G Ninja --help'; do
        # shellcheck disable=SC2086
        BUILD=unmade PATH=$PWD/stubs:$PATH launcher=$project/tests/run check 0 $words
        says '^Usage: tests/run '
        answers $'actual.err\nactual.out\nreport\nstubs' ls
    done
}

tools_need_busybox() {
    needs busybox
    mkdir tools
    for tool in $(busybox --list); do ln -s "$(command -v busybox)" "tools/$tool"; done
    ln -s "$launcher" link
    PATH=$PWD/tools sh link war "'$project/build/war'" 3 >report 2>&1 || fail "$(cat report)"
}

"$1"
