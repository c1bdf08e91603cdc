#!/usr/bin/env bash
# java.sh PART: tests/check runs Java as its author saved it. Each check compiles for two seconds.
source "$(dirname "$0")/checking.sh"
needs javac
keep_only tie_on_last_cards # Its answer is PAT.

main='public static void main(String[] words)'
prints() { echo "$main { System.out.println($1); }"; }
right=$(prints '"PAT"')
wrong=$(prints '"wrong"')
cp949=$'// \xc7\xd1\xb1\xdb'

any_names() {
    printf '\xef\xbb\xbf%s\n' "$cp949 public class Main {" >"-내 풀이.java"
    echo "public final class Game { $right } class Test { $wrong }" >>"-내 풀이.java"
    echo "this is not java.util.Queue" >Queue.java
    LC_ALL=C check 0 war "-내 풀이.java" 0

    echo "import java.util.*; class A { Queue<A> hand; static class B { $right } }" >mine.java
    check 0 war mine.java 0
}

the_judges_class_wins() {
    echo "public class mine { $wrong } class Solution { $right } class Main {}" >mine.java
    check 0 war mine.java 0
    echo "class Solution { $wrong } public class Main { $right }" >mine.java
    check 0 war mine.java 0
}

packages() {
    mkdir -p src/puzzles/{medium,cards}
    echo "package puzzles.cards; public class Word { public static String PAT = \"PAT\"; }" \
        >src/puzzles/cards/Word.java
    echo "package puzzles.medium; class Rank { static String tie = puzzles.cards.Word.PAT; }" \
        >src/puzzles/medium/Rank.java
    echo "package puzzles.medium; class Solution { $(prints Rank.tie) }" \
        >src/puzzles/medium/Solution.java
    check 0 war src/puzzles/medium/Solution.java 0

    mv src/puzzles/medium/Solution.java .
    echo "package puzzles.medium; class Rank { static String tie = \"PAT\"; }" >Rank.java
    check 0 war Solution.java 0
    answers "" "find . -name '*.class'"
}

neighbours() {
    echo "class Game { $(prints Main.tie) }" >Game.java
    printf '%s\n' "$cp949" "class Main { static String tie = \"PAT\"; $wrong }" >Main.java
    echo stale >Main.class
    echo "unfinished" >Other.java
    mkdir stubs
    printf '#!/bin/sh\necho >>started; exec "%s" "$@"\n' "$(command -v java)" >stubs/java
    chmod +x stubs/java
    PATH=$PWD/stubs:$PATH check 0 war Game.java 0
    answers 3 "grep -c '' started" # To compile, and for each game.
    answers "./Main.class stale" "echo \$(find . -name '*.class') \$(cat Main.class)"

    echo "class Solution { $main { main(words); } }" >mine.java
    check 1 war mine.java
    says 'StackOverflowError'
    says '(mine.java:1)'
}

errors() {
    echo "class Solution { $main { missing(); } }" >mine.java
    check 2 war mine.java
    says '^mine.java:1: error: cannot find symbol'
    echo "class Solution { void play() {} }" >mine.java
    check 2 war mine.java
    says '^mine.java: error: no class has .* main'
    echo "class A { $right } class B { $right }" >mine.java
    check 2 war mine.java
    says '^mine.java: error: each of \[A, B\] has a main'
}

"$1"
