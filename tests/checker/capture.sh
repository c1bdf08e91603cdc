#!/bin/sh
# Runs $SOLUTION on $INPUT, and leaves its stdout, stderr and status in the folder $WORK. A wrong
# solution may print for ever, so only the start of stdout and the end of stderr are kept.

# In a shell of its own, whose process tests/check can stop.
run_solution() {
    sh -c 'echo $$ >"$WORK/pid"; sh -c "$SOLUTION" <"$INPUT"; echo $? >"$WORK/status"' 3>&-
}

# dd writes each piece as it comes, so a time-out loses nothing. It keeps from 0.1 to 1.6 MB.
keep_start() {
    dd bs=16 count=100000 >"$WORK/stdout" 2>/dev/null
    cat >/dev/null
}

{ run_solution 2>&3 | keep_start; } 3>&1 | tail -c 4000 >"$WORK/stderr"
