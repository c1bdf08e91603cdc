# Runs PROGRAM (with FLAG, if any) on SAMPLE.in. Passes on SAMPLE.out, exit code 0 and no stderr.
cmake_minimum_required(VERSION 3.16)
if(NOT EXISTS "${SAMPLE}.in" OR NOT EXISTS "${SAMPLE}.out")
    message(FATAL_ERROR "A sample is two files: ${SAMPLE}.in and ${SAMPLE}.out")
endif()

# However the expected line was saved, the program must print it with one plain newline.
file(STRINGS "${SAMPLE}.out" lines REGEX "[^ \t]")
string(STRIP "${lines}" expected)

# Through a file, because a variable would lose the CRs that must not be there.
string(MD5 name "${PROGRAM} ${SAMPLE}")
set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.out")
execute_process(COMMAND ${EMULATOR} "${PROGRAM}" ${FLAG} INPUT_FILE "${SAMPLE}.in" TIMEOUT 120
    OUTPUT_FILE "${output}" ERROR_VARIABLE errors RESULT_VARIABLE code)
file(READ "${output}" actual)
file(SIZE "${output}" actual_bytes)
file(REMOVE "${output}")
string(LENGTH "${expected}\n" expected_bytes)

if(NOT actual STREQUAL "${expected}\n" OR NOT actual_bytes EQUAL expected_bytes
        OR NOT errors STREQUAL "" OR NOT code STREQUAL "0")
    string(REPLACE "\n" "\\n" actual "${actual}")
    message(FATAL_ERROR "${SAMPLE}.in\n"
        "  expected:  ${expected}\\n (${expected_bytes} bytes)\n"
        "  actual:    ${actual} (${actual_bytes} bytes)\n"
        "  exit code: ${code}\n  stderr:    ${errors}")
endif()
