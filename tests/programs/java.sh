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
    says 'runs alone'

    echo "class String {}" >String.java # With it, main takes another kind of String.
    echo "class Solution { $right }" >Solution.java
    check 0 war Solution.java 0
    says 'runs alone'
}

the_judges_class_wins() {
    echo "public class mine { $wrong } class Solution { $right } class Main {}" >mine.java
    check 0 war mine.java 0
    echo "class Solution { $wrong } public class Main { $right }" >mine.java
    check 0 war mine.java 0
    echo "class Main { $wrong } public class Solution { $right }" >mine.java
    check 0 war mine.java 0
    echo "class Solution { $wrong } class Main { $right }" >mine.java
    check 0 war mine.java 0
    echo "class Game { $wrong } class mine { $right }" >mine.java
    check 0 war mine.java 0
}

only_a_real_main_counts() {
    echo "class Solution { public static void main(int round) {} private void main() {} }
        class Main { public static int main(String[] words) { return 0; } }
        class Game { $right }" >mine.java
    check 0 war mine.java 0

    version=$(javac -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
    echo 'class Solution { void main() { System.out.println("PAT"); } }' >mine.java
    check $((version >= 25 ? 0 : 2)) war mine.java 0
}

packages() {
    mkdir -p src/puzzles/{medium,cards}
    echo "package puzzles.cards; public class Word { public static String PAT = \"PAT\"; }" \
        >src/puzzles/cards/Word.java
    echo "package puzzles.medium; class Rank { static String tie = puzzles.cards.Word.PAT; }" \
        >src/puzzles/medium/Rank.java
    echo "package puzzles.medium; import static puzzles.medium.Rank.tie;
        class Solution { $(prints tie) }" >src/puzzles/medium/Solution.java
    check 0 war src/puzzles/medium/Solution.java 0
    says '^Also compiled: src/puzzles/cards/Word.java, src/puzzles/medium/Rank.java\.'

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
    says '^Also compiled: Main.java\.'
    answers "./Main.class stale" "echo \$(find . -name '*.class') \$(cat Main.class)"

    echo "class Solution { $main { main(words); } }" >mine.java
    check 1 war mine.java
    says 'StackOverflowError'
    says '(mine.java:1)'
}

the_authors_class_wins() {
    top='new LinkedList<>(Arrays.asList("PAT", "last")).poll()'
    echo "import java.util.*; class Solution { $(prints "$top") }" >Solution.java
    check 0 war Solution.java 0
    never_says 'Also compiled\|alone'

    echo 'class LinkedList<T> extends java.util.LinkedList<T> {
        LinkedList(java.util.List<T> cards) { super(cards); }
        public T poll() { return pollLast(); } }' >LinkedList.java
    check 1 war Solution.java 0
    says '^Also compiled: LinkedList.java\.'
    says '^  got: *last$'

    javac LinkedList.java && rm LinkedList.java
    CLASSPATH=. check 0 war Solution.java 0 # A stale class is not the author's code.
}

korean_folders() {
    mkdir 풀이 && cd 풀이
    echo "class Solution { $right }" >mine.java
    LC_ALL=C check 0 war mine.java 0

    cd .. && mv 풀이/mine.java .
    mv "$project/build" ../build
    mv "$project" ../카드
    BUILD=$scratch/build LC_ALL=C launcher=../카드/tests/check check 0 war mine.java 0
}

# With only this module, a java is a JRE's. JDK 8's cannot run a source file in any case.
a_jre_comes_first() {
    modules=--limit-modules=java.base
    java $modules -version 2>/dev/null || modules=''
    mkdir jre
    printf '#!/bin/sh\nexec "%s" %s "$@"\n' "$(command -v java)" "$modules" >jre/java
    chmod +x jre/java
    mkdir checker && echo unfinished >checker/Set.java # It is no part of our own package.
    echo "class Solution { $right }" >mine.java
    PATH=$PWD/jre:$PATH check 0 war mine.java 0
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
    does_no_harm 2 short.java 'class Solution {}'

    echo "class Solution { $main { for (String word : \"a b c\".split(\" \")) System.err.println(word);
        new java.util.LinkedList<String>().remove(); } }" >mine.java
    check 1 war mine.java
    says NoSuchElementException
    says '(mine.java:2)'
}

"$1"
