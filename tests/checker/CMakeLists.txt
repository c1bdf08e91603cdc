# tests/check builds this on demand, whether or not the tests are built. It is never installed.
add_executable(checker EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(checker PRIVATE cards_cli)
target_include_directories(checker PRIVATE ..)
set_target_properties(checker PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/check>")
if(NOT MSVC)
    target_compile_options(checker PRIVATE -O1) # A user waits for this build.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 9)
    target_link_libraries(checker PRIVATE stdc++fs)
endif()
