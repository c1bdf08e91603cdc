#!/usr/bin/env bash
# The paste files type-check under every standard that a judge may use.
source "$(dirname "$0")/expect.sh"

for standard in c++11 c++14 c++17 c++2a; do
    # shellcheck disable=SC2086
    "$CXX" ${CXXFLAGS:-} -std=$standard -Wall -Wextra -fsyntax-only "$root"/src/paste/{war,candy}.cpp
done
