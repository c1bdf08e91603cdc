cmake_minimum_required(VERSION 3.16)
project(cards VERSION 1.0.0 DESCRIPTION "Reference solvers for two card puzzles" LANGUAGES CXX)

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
if(NOT MSVC)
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
        COMMAND "${CMAKE_COMMAND}" -DPUZZLE=${puzzle}
                "-DOUTPUT=${PROJECT_SOURCE_DIR}/src/paste/${puzzle}.cpp"
                -P "${PROJECT_SOURCE_DIR}/src/paste/bundle.cmake")
endforeach()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(cardsConfigVersion.cmake
    COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(TARGETS war candy)
install(DIRECTORY include/cards DESTINATION include)
install(TARGETS cards_core EXPORT cardsConfig INCLUDES DESTINATION include)
install(EXPORT cardsConfig NAMESPACE cards:: DESTINATION share/cmake/cards)
install(FILES "${PROJECT_BINARY_DIR}/cardsConfigVersion.cmake" DESTINATION share/cmake/cards)
set(CPACK_GENERATOR TGZ)
include(CPack)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
