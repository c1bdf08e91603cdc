# Runs PROGRAM (with FLAG, if any) on SAMPLE.in. Passes on SAMPLE.out, exit code 0 and no stderr.
# For candy, OTHER_RULE is the rule that FLAG does not choose, and OTHER_FOLDER holds its samples.
cmake_minimum_required(VERSION 3.16)
include("${CMAKE_CURRENT_LIST_DIR}/../glob.cmake")
escape_for_glob("${SAMPLE}" pattern)
file(GLOB input LIST_DIRECTORIES false "${pattern}.[iI][nN]")
file(GLOB answer LIST_DIRECTORIES false "${pattern}.[oO][uU][tT]")
if(NOT input)
    message(FATAL_ERROR "A sample is a file named NAME.in, and there is no ${SAMPLE}.in")
elseif(NOT answer)
    message("Skipped: there is no ${SAMPLE}.out to compare with")
    return()
endif()

# These fail on a file that cannot be read, for which a program would get the blame below.
file(READ "${input}" ignored LIMIT 1)
file(READ "${answer}" ignored LIMIT 1)
if(NOT EXISTS "${PROGRAM}")
    message(FATAL_ERROR " ${PROGRAM} is missing: build war and candy first")
endif()

# The saved answer may be in any form. The program must print it as one plain line.
execute_process(COMMAND ${EMULATOR} "${READER}" INPUT_FILE "${answer}"
    OUTPUT_VARIABLE expected RESULT_VARIABLE code)
if(expected MATCHES "^is unclear")
    message(FATAL_ERROR " ${answer} ${expected}") # CMake does not wrap an indented line.
elseif(NOT code STREQUAL "0")
    message(FATAL_ERROR " ${READER} did not run (${code}): build war and candy first")
endif()

# Through a file, because a variable would lose the CRs that must not be there.
string(RANDOM LENGTH 16 name) # Another ctest may be on the same sample.
set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.out")
execute_process(COMMAND ${EMULATOR} "${PROGRAM}" ${FLAG} INPUT_FILE "${input}" TIMEOUT 120
    OUTPUT_FILE "${output}" ERROR_VARIABLE errors RESULT_VARIABLE code)
file(READ "${output}" actual)
file(SIZE "${output}" actual_bytes)
file(REMOVE "${output}")
string(LENGTH "${expected}\n" expected_bytes)

if(NOT actual STREQUAL "${expected}\n" OR NOT actual_bytes EQUAL expected_bytes
        OR NOT errors STREQUAL "" OR NOT code STREQUAL "0")
    set(advice "")
    if(OTHER_RULE AND code STREQUAL "0" AND NOT actual STREQUAL "${expected}\n")
        execute_process(COMMAND ${EMULATOR} "${PROGRAM}" --rule=${OTHER_RULE} INPUT_FILE "${input}"
            TIMEOUT 120 OUTPUT_VARIABLE by_other_rule ERROR_QUIET)
        if(by_other_rule STREQUAL "${expected}\n")
            set(advice "  It holds the answer by the other rule, ${OTHER_RULE}.\n"
                "  Move the sample to samples/${OTHER_FOLDER}/. "
                "Your solution must follow that rule too.\n")
            if(OTHER_RULE STREQUAL "contest")
                list(APPEND advice
                    "  In our own files, replace every Rule::once with Rule::contest.\n")
            endif()
        endif()
    endif()
    string(REPLACE "\n" "\\n" actual "${actual}")
    message(FATAL_ERROR " ${answer}\n"
        "  reads as:  ${expected}\\n (${expected_bytes} bytes)\n" ${advice}
        " ${PROGRAM} on ${input}\n"
        "  printed:   ${actual} (${actual_bytes} bytes)\n"
        "  exit code: ${code}\n  stderr:    ${errors}")
endif()
