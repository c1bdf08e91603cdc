add_executable(read_answer samples/read_answer.cpp)
target_link_libraries(read_answer PRIVATE cards_cli)
target_include_directories(read_answer PRIVATE .)
set_target_properties(read_answer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests>")
foreach(puzzle war candy) # To build just these is enough for ctest to run the samples.
    add_dependencies(${puzzle} read_answer)
endforeach()

# Samples are listed when ctest starts, so a new pair needs no new build.
configure_file(samples/list.cmake.in list_samples.cmake @ONLY)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
    "${CMAKE_CURRENT_BINARY_DIR}/list_samples.cmake")

include(glob.cmake)
find_package(Catch2 QUIET)
set(CARDS_HAS_CATCH2 "${Catch2_FOUND}" CACHE INTERNAL "Tells tests/run whether to fetch Catch2")
if(Catch2_FOUND)
    message(STATUS "Unit tests use Catch2 ${Catch2_VERSION}")
    locate_catch2_libraries()
    add_executable(unit_tests main.cpp)
    escape_for_glob("${CMAKE_CURRENT_SOURCE_DIR}" here)
    foreach(folder unit properties)
        file(GLOB sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
            "${here}/${folder}/*.cpp")
        if(NOT sources)
            message(FATAL_ERROR "Found no sources in ${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
        endif()
        target_sources(unit_tests PRIVATE ${sources})
    endforeach()
    target_link_libraries(unit_tests PRIVATE cards_cli Catch2::Catch2)
    target_include_directories(unit_tests PRIVATE .)
    target_compile_definitions(unit_tests PRIVATE CATCH2_MAJOR=${Catch2_VERSION_MAJOR})
    if(NOT MSVC)
        target_compile_options(unit_tests PRIVATE $<$<CONFIG:Release>:-O1>) # Half the build time.
    endif()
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
    add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
    set_property(TEST ${name} PROPERTY ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR}"
        "CMAKE=${CMAKE_COMMAND}" "CXX=${CMAKE_CXX_COMPILER}" "CXXFLAGS=${CMAKE_CXX_FLAGS}")
endfunction()

if(UNIX)
    add_executable(feed programs/feed.cpp)
    set_target_properties(feed PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests>")
    foreach(script answers bytes usage trace random terminal limits largest saved_answers)
        add_script_test(programs/${script} programs/${script}.sh)
    endforeach()
    add_script_test(programs/memory_needs_ulimit_-v programs/memory.sh)
    add_script_test(paste/bundler programs/bundler.sh)
    set_target_properties(checker PROPERTIES EXCLUDE_FROM_ALL OFF)
    foreach(part right_solutions games_keep_to_the_limits wrong_answers redirections swapped_hands
            crashes size size_samples_come_last time_outs default_time_limit ctrl_c closed_output
            last_output_needs_linux_and_python3 children usage)
        add_script_test(check/${part} programs/check.sh ${part})
    endforeach()
    foreach(part war_in_any_form candy_in_any_form ours_are_given_as_they_are refused
            failures outside_the_judges_limits answer_differs names broken_links many_warnings_fit_a_screen
            linked_folders_are_left_alone linked_sources_are_left_alone look_alikes_are_not_ours
            unreadable_answer under_ctest answer_by_the_other_rule solution_by_the_other_rule
            advice_ends_in_a_right_submission)
        add_script_test(own_samples/${part} programs/own_samples.sh ${part})
    endforeach()
    foreach(part builds_and_leaves_no_files builds_again_after_an_edit generator_needs_ninja
            tools_that_are_gone build_folders tools_need_busybox help_of_tests_run)
        add_script_test(launch/${part} programs/launch.sh ${part})
    endforeach()
    foreach(part names names_stay_text other_kinds known_causes_stand_alone
            bare_names_need_a_dot_slash text_is_never_started first_bytes_are_spelled_out commands
            c cpp cpp_flags gnu_cpp python_needs_python3 javascript_needs_node)
        add_script_test(files/${part} programs/files.sh ${part})
    endforeach()
    foreach(part any_names the_judges_class_wins only_a_real_main_counts packages neighbours
            the_authors_class_wins korean_folders a_jre_comes_first errors)
        add_script_test(java/${part}_needs_javac programs/java.sh ${part})
    endforeach()
    foreach(part programs_and_commands c_needs_sanitizers cpp_needs_sanitizers without_sanitizers
            python_needs_python3 javascript_needs_node java_needs_javac)
        add_script_test(rerun/${part} programs/rerun.sh ${part})
    endforeach()
    foreach(part c_needs_sanitizers cpp_needs_sanitizers inputs_need_sanitizers
            empty_queue_needs_sanitizers_and_assertions libcxx_is_hardened
            size_samples_need_sanitizers only_small_samples_run_again missing_returns two_faults_need_sanitizers
            narrowing_needs_gcc_that_lets_it_pass unset_variable_needs_gcc_12_or_clang
            recursion_needs_sanitizers without_sanitizers bare_assertion_needs_libstdcxx_12
            junk_needs_sanitizers a_time_is_no_fault warnings_are_counted report_comes_first
            main_with_no_type unreachable_code_needs_sanitizers own_allocator_needs_sanitizers
            headers_with_extensions_need_sanitizers our_own_files)
        add_script_test(careful/${part} programs/careful.sh ${part})
    endforeach()
    add_script_test(plain/samples programs/plain.sh)
    add_script_test(paste/up_to_date programs/paste_text.sh)
    add_script_test(paste/standards programs/paste_standards.sh)
    foreach(year 11 20) # The oldest that goorm may use, and CodinGame's.
        add_script_test(paste/c++${year} programs/paste.sh
            "${CMAKE_CXX${year}_STANDARD_COMPILE_OPTION}")
    endforeach()
    include(slips/slips.cmake)
endif()
