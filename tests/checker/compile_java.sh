#!/bin/sh
# compile_java.sh CLASSES FILE: starts Compile.java in whichever way this machine's Java allows.
set -eu
helper=$(dirname "$0")/Compile.java
classes=$1
quick=-XX:TieredStopAtLevel=1 # A quarter less to wait.
refused=3                     # The helper's exit code for a fault in FILE.

# From JDK 11 on, the java that will run the solution can mostly do it alone. The helper speaks
# on stdout, so only java's own complaints are lost.
code=0
# shellcheck disable=SC2094 # FILE is only read.
java $quick "$helper" "$classes" "$2" <"$2" >&2 2>/dev/null || code=$?
if [ $code = 0 ] || [ $code = $refused ]; then exit $code; fi

# From a copy, because Java cannot open a file whose path the locale cannot spell.
tools=$classes.tools
mkdir -p "$tools"
cp -f "$helper" "$tools"
# The user's folder is for their code, not for ours.
said=$(javac -J$quick -J-XshowSettings:properties -cp "$tools" -d "$tools" \
    "$tools/Compile.java" 2>&1) ||
    { printf '%s\n' "$said" | grep -v '^    ' >&2 && exit 1; }

# With javac's own java, because the one on PATH may be a JRE's, which has no compiler.
home=$(printf '%s\n' "$said" | tr -d '\r' | sed -n 's/^ *java.home = //p')
# shellcheck disable=SC2094
exec "$home/bin/java" $quick -cp "$tools" checker.Compile "$classes" "$2" <"$2" >&2
