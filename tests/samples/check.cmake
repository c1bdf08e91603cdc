# Runs PROGRAM (with FLAG, if any) on SAMPLE.in. Passes on SAMPLE.out, exit code 0 and no stderr.
cmake_minimum_required(VERSION 3.16)
if(NOT EXISTS "${SAMPLE}.in" OR NOT EXISTS "${SAMPLE}.out")
    message(FATAL_ERROR "A sample is two files: ${SAMPLE}.in and ${SAMPLE}.out")
endif()

# However the expected line was saved, the program must print it with one plain newline.
file(STRINGS "${SAMPLE}.out" lines REGEX "[^ \t]")
string(STRIP "${lines}" expected)
execute_process(COMMAND "${PROGRAM}" ${FLAG} INPUT_FILE "${SAMPLE}.in" TIMEOUT 120
    OUTPUT_VARIABLE actual ERROR_VARIABLE errors RESULT_VARIABLE code)

if(NOT actual STREQUAL "${expected}\n" OR NOT errors STREQUAL "" OR NOT code STREQUAL "0")
    string(REPLACE "\n" "\\n" actual "${actual}")
    message(FATAL_ERROR "${SAMPLE}.in\n"
        "  expected:  ${expected}\\n\n  actual:    ${actual}\n"
        "  exit code: ${code}\n  stderr:    ${errors}")
endif()
