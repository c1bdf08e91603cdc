#!/usr/bin/env bash
# The bundler drops namespaces from code alone, and keeps each file's comments apart.
source "$(dirname "$0")/expect.sh"

mkdir -p src/paste include/cards
cp "$root/src/paste/bundle.cmake" src/paste/
printf '%s\n' '// One.' '#pragma once' '#include <string>' '// The end of one.' >include/cards/one.hpp
cat >include/cards/two.hpp <<'END'
// Two.
#include "cards/one.hpp"
namespace cards { namespace war {
auto a = f("war::pat; [ \" cards::x // ${y} @z@", '"', cards::war::b, "#include <c>");  // war::b
auto d = steward::e[cli::f];
}}  // namespace cards::war
END
printf '%s\n' '// Main.' '#include <string>' '#include "cards/two.hpp"' 'int main() {}' >main.cpp
cat >expected <<'END'
#include <string>

// One.
// The end of one.

// Two.
auto a = f("war::pat; [ \" cards::x // ${y} @z@", '"', b, "#include <c>");  // war::b
auto d = steward::e[f];

int main() {}
END

bundle() { "$CMAKE" -DMAIN=main.cpp -DOUTPUT=bundled -P src/paste/bundle.cmake; }
bundle
answers "// Main." "head -n 1 bundled"
sed -n '/^#include/,$p' bundled | diff expected - || fail "the bundle differs"

# What it cannot read safely, it refuses.
for line in 'auto s = R"(' 'auto s = u8R"(a)";' '/* "war::x */' "auto s = \"a\\"; do
    printf '%s\n' "$line" >main.cpp
    ! bundle 2>errors || fail "it took $line"
    grep -q 'The bundler' errors || fail "$(cat errors)"
done
