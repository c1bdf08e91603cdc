cmake_minimum_required(VERSION 3.16)
project(cards VERSION 1.1.0 DESCRIPTION "Reference solvers for two card puzzles" LANGUAGES CXX)

add_library(cards_core INTERFACE)
add_library(cards::core ALIAS cards_core)
set_target_properties(cards_core PROPERTIES EXPORT_NAME core)
target_compile_features(cards_core INTERFACE cxx_std_11)
target_include_directories(cards_core INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")

# A parent project gets the library and nothing else.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(MSVC)
    add_compile_options(/utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
endif()

add_library(cards_cli INTERFACE)
target_link_libraries(cards_cli INTERFACE cards::core)
target_include_directories(cards_cli INTERFACE src)
target_compile_definitions(cards_cli INTERFACE CARDS_VERSION="${PROJECT_VERSION}")

add_custom_target(update-paste)
foreach(puzzle war candy)
    add_executable(${puzzle} src/${puzzle}/main.cpp)
    target_link_libraries(${puzzle} PRIVATE cards_cli)
    # The generator expression keeps them at build/war and build/candy in every configuration.
    set_target_properties(${puzzle} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
    add_custom_command(TARGET update-paste POST_BUILD VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DMAIN=${PROJECT_SOURCE_DIR}/src/${puzzle}/judge.cpp"
                "-DOUTPUT=${PROJECT_SOURCE_DIR}/src/paste/${puzzle}.cpp"
                -P "${PROJECT_SOURCE_DIR}/src/paste/bundle.cmake")
endforeach()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_DATADIR}/cmake/cards")
write_basic_package_version_file(cardsConfigVersion.cmake
    COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(TARGETS war candy)
install(DIRECTORY include/cards DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(TARGETS cards_core EXPORT cardsConfig INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT cardsConfig NAMESPACE cards:: DESTINATION "${package_folder}")
install(FILES "${PROJECT_BINARY_DIR}/cardsConfigVersion.cmake" DESTINATION "${package_folder}")
set(CPACK_GENERATOR TGZ)
# CPack reads its own folder's path as a pattern, and would pack nothing without a word.
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_BINARY_DIR}/check_package_folder.cmake")
file(WRITE "${CPACK_PROJECT_CONFIG_FILE}" [=[
if(CPACK_PACKAGE_DIRECTORY MATCHES "\\[")
    message(FATAL_ERROR "cpack cannot work under a path with brackets: use cpack -B OTHER_FOLDER")
endif()
]=])
include(CPack)

add_subdirectory(tests/checker)
option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
