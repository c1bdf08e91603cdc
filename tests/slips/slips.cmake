# Turns each slip into a wrong solution, and a test that it is caught. The slips are edits of the
# plain solutions, so that they need no copy of the rules.
function(slip name sample)
    get_filename_component(folder "${sample}" DIRECTORY)
    string(REPLACE "_contest" "" puzzle "${folder}")
    set(plain "${PROJECT_SOURCE_DIR}/src/plain/${puzzle}.cpp")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${plain}")
    file(READ "${plain}" code)

    # By number, because a list would split the code at its semicolons.
    foreach(new RANGE 3 ${ARGC} 2)
        math(EXPR old "${new} - 1")
        string(FIND "${code}" "${ARGV${old}}" place)
        if(place EQUAL -1)
            string(PREPEND code "#error This slip no longer fits the plain solution\n")
        endif()
        string(REPLACE "${ARGV${old}}" "${ARGV${new}}" code "${code}")
    endforeach()

    set(wrong "${CMAKE_CURRENT_BINARY_DIR}/slips/${name}.cpp")
    file(WRITE "${wrong}" "${code}")
    add_script_test(slips/${puzzle}/${name} slips/caught.sh "${wrong}" "${sample}")
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/war.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/candy.cmake")
