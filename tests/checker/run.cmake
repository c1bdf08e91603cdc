# Waits at most 5 seconds for capture.sh. macOS has no `timeout`, and CMake is needed anyway.
execute_process(COMMAND sh "${CMAKE_CURRENT_LIST_DIR}/capture.sh" TIMEOUT 5 OUTPUT_QUIET ERROR_QUIET)
