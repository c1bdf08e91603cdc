# Joins a judge's main and the headers that it includes into one file, comments and all.
#   cmake -DPUZZLE=war|candy -DOUTPUT=FILE -P bundle.cmake
cmake_minimum_required(VERSION 3.16)
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)

# Appends `text` to `bundle`, after whichever of its local includes are not in `seen` yet.
function(append_with_includes text)
    string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
    foreach(include IN LISTS includes)
        string(REGEX REPLACE "#include \"(.+)\"" "\\1" header "${include}")
        if(NOT header IN_LIST seen)
            list(APPEND seen "${header}")
            if(header MATCHES "^cards/")
                file(READ "${root}/include/${header}" included)
            else()
                file(READ "${root}/src/${header}" included)
            endif()
            append_with_includes("${included}")
        endif()
    endforeach()
    set(seen "${seen}" PARENT_SCOPE)
    set(bundle "${bundle}\n${text}" PARENT_SCOPE)
endfunction()

file(READ "${root}/src/${PUZZLE}/judge.cpp" main)
string(REGEX MATCH "^//[^\n]*\n" title "${main}")
string(REPLACE "${title}" "" main "${main}")
set(seen "")
set(bundle "")
append_with_includes("${main}")

string(REGEX MATCHALL "#include <[^>]+>\n" standard_includes "${bundle}")
list(REMOVE_DUPLICATES standard_includes)
list(REMOVE_ITEM standard_includes "#include <istream>\n") # <iostream> brings it.
list(SORT standard_includes)
list(JOIN standard_includes "" standard_includes)
string(REGEX REPLACE "(#include |#pragma once| *// clang-format )[^\n]*\n" "" bundle "${bundle}")

# One puzzle in one file has no use for namespaces.
string(REGEX REPLACE "\n(namespace |}+  // namespace |using cards::detail::)[^\n]*" "" bundle "${bundle}")
string(REGEX REPLACE "(cards|war|candy|detail|judge)::" "" bundle "${bundle}")

# Close the gaps that all this leaves, so that a file's opening comment sits on its code.
string(REGEX REPLACE "\n\n\n+" "\n\n" bundle "${bundle}")
string(REGEX REPLACE "(\n//[^\n]*\n)\n([^/])" "\\1\\2" bundle "${bundle}")

file(WRITE "${OUTPUT}" "${title}\
// Generated from the project's headers by its update-paste target: make lasting changes there.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize(\"O3,inline\")  // A judge may compile at -O0.
#endif
${standard_includes}${bundle}")
