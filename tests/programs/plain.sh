#!/usr/bin/env bash
# The plain solutions, compiled alone as C++11, answer every sample.
source "$(dirname "$0")/expect.sh"

compile_and_run_samples plain -std=c++11 -O2
answers "1 1" "held_open '1\nAS\n1\nKS\n' ./war"
answers PAT "echo 0 0 | ./war"
answers "1 0" "echo 1 AS 0 | ./war"
answers "2 0" "echo 0 1 AS | ./war"
answers "1 0 1" "held_open '3\nK 2 J\n' ./candy"
