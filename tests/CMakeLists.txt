# Samples are listed when ctest starts, so a new pair needs no new build.
configure_file(samples/list.cmake.in list_samples.cmake @ONLY)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
    "${CMAKE_CURRENT_BINARY_DIR}/list_samples.cmake")

find_package(Catch2 QUIET)
if(Catch2_FOUND)
    message(STATUS "Unit tests use Catch2 ${Catch2_VERSION}")
    file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp properties/*.cpp)
    add_executable(unit_tests main.cpp ${sources})
    target_link_libraries(unit_tests PRIVATE cards_cli Catch2::Catch2)
    target_include_directories(unit_tests PRIVATE .)
    target_compile_definitions(unit_tests PRIVATE
        CATCH2_MAJOR=${Catch2_VERSION_MAJOR} SAMPLES="${PROJECT_SOURCE_DIR}/samples/")
    include(Catch)
    catch_discover_tests(unit_tests TEST_PREFIX unit/ PROPERTIES TIMEOUT 600)
else()
    # The reason is in the name, because that is all that ctest shows of a skipped test.
    set(skipped unit/Catch2_not_found_use_tests/run)
    add_test(NAME ${skipped} COMMAND "${CMAKE_COMMAND}" -E echo
        "Catch2 was not found. Install it, or use tests/run, which fetches it.")
    set_tests_properties(${skipped} PROPERTIES SKIP_REGULAR_EXPRESSION "not found")
endif()

function(add_script_test name script)
    add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/programs/${script}.sh" ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "BUILD=${PROJECT_BINARY_DIR};CMAKE=${CMAKE_COMMAND};CXX=${CMAKE_CXX_COMPILER}")
endfunction()

if(UNIX)
    foreach(script answers usage debugging terminal limits)
        add_script_test(programs/${script} ${script})
    endforeach()
    add_script_test(paste/up_to_date paste_text)
    foreach(year 11 14 17 20)
        add_script_test(paste/c++${year} paste "${CMAKE_CXX${year}_STANDARD_COMPILE_OPTION}")
    endforeach()
endif()
