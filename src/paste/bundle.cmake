# Joins a judge's main and the headers that it includes into one file, comments and all.
#   cmake -DMAIN=src/war/judge.cpp -DOUTPUT=FILE -P bundle.cmake
# The code goes through strings, never lists, which would split it at semicolons and brackets.
cmake_minimum_required(VERSION 3.16)
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)

# One puzzle in one file has no use for namespaces. Literals and comments stay as they are.
function(drop_namespaces line result)
    set(literal_or_comment [[^("([^"\]|\\.)*"|'([^'\]|\\.)*'|//.*)]])
    set(kept "")
    while(NOT line STREQUAL "")
        if(line MATCHES [[^((u8|[uUL])?R"|/\*)]])
            message(FATAL_ERROR "The bundler takes no raw strings or block comments: ${line}")
        elseif(line MATCHES "^(cards|war|candy|detail|cli)::")
            # Dropped.
        elseif(line MATCHES "${literal_or_comment}")
            string(APPEND kept "${CMAKE_MATCH_0}")
        elseif(line MATCHES "^([A-Za-z0-9_]+|[^\"'])")
            string(APPEND kept "${CMAKE_MATCH_0}")
        else()
            message(FATAL_ERROR "The bundler needs a literal to end on its line: ${line}")
        endif()
        string(LENGTH "${CMAKE_MATCH_0}" length)
        string(SUBSTRING "${line}" ${length} -1 line)
    endwhile()
    set(${result} "${kept}" PARENT_SCOPE)
endfunction()

# Adds a file to `bundle`, and its standard includes to `includes`. A header comes after those that
# it needs. The main's come where it includes them, which is under its banners.
function(add_file path)
    file(READ "${path}" rest)
    set(text "")
    while(rest MATCHES "^([^\n]*)\n(.*)")
        set(line "${CMAKE_MATCH_1}")
        set(rest "${CMAKE_MATCH_2}")
        if(line MATCHES "^#include <")
            list(APPEND includes "${line}")
        elseif(line MATCHES "^#include \"(.+)\"")
            set(header "${root}/include/${CMAKE_MATCH_1}")
            if(NOT EXISTS "${header}")
                set(header "${root}/src/${CMAKE_MATCH_1}")
            endif()
            if(path STREQUAL MAIN)
                string(APPEND bundle "${text}")
                set(text "")
            endif()
            if(NOT line IN_LIST seen)
                list(APPEND seen "${line}")
                add_file("${header}")
            endif()
        elseif(NOT line MATCHES "${dropped_lines}")
            drop_namespaces("${line}" line)
            string(APPEND text "${line}\n")
        endif()
    endwhile()
    # The blank line keeps two files' comments apart.
    set(bundle "${bundle}\n${text}\n" PARENT_SCOPE)
    set(includes "${includes}" PARENT_SCOPE)
    set(seen "${seen}" PARENT_SCOPE)
endfunction()

set(dropped_lines
    "^(#pragma once| *// clang-format |namespace |}+  // namespace|using (namespace )?cards[:;])")
add_file("${MAIN}")
list(REMOVE_DUPLICATES includes)
list(SORT includes)
list(JOIN includes "\n" includes)

string(REGEX REPLACE "\n\n\n+" "\n\n" bundle "${bundle}")
string(STRIP "${bundle}" bundle)
string(REGEX MATCH "^(//[^\n]*\n)*" opening_comment "${bundle}")
string(LENGTH "${opening_comment}" length)
string(SUBSTRING "${bundle}" ${length} -1 bundle)

file(WRITE "${OUTPUT}" "${opening_comment}\
// Generated from the project's headers by its update-paste target: make lasting changes there.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize(\"O3,inline\")  // A judge may compile without optimisation.
#endif
${includes}
${bundle}
")
