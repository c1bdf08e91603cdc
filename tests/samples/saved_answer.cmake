# Reads a NAME.out by the rule of tests/checker/saved_answer.hpp, which ctest cannot call: it may
# have only war and candy built. The table in tests/programs/saved_answers.sh holds both to it.

# The spaces of src/cli/decoder.hpp become blanks, and all else outside ASCII a question mark.
# Not file(STRINGS): it drops a lone CR, and of 출력 1 in UTF-16 it leaves the 1 as an answer.
function(read_as_ascii file result)
    file(READ "${file}" hex HEX)
    if(hex MATCHES "^fffe") # UTF-16, with the low byte first.
        string(REGEX REPLACE "(..)(..)" "\\2\\1" hex "${hex}")
    endif()
    if(hex MATCHES "^feff")
        set(odd_space "00a0|200[0-9a-d]|202f|2060|3000|feff")
        string(REGEX MATCHALL "...." characters "${hex}")
    else()
        set(odd_space "a0|c2a0|e2808[0-9a-d]|e280af|e281a0|e38080|efbbbf")
        string(REGEX MATCHALL "${odd_space}|.." characters "${hex}")
    endif()

    set(text "")
    foreach(character IN LISTS characters)
        math(EXPR code "0x${character}")
        if(character MATCHES "^(${odd_space})$")
            set(letter " ")
        elseif(code GREATER 0 AND code LESS 128)
            string(ASCII ${code} letter)
        else()
            set(letter "?")
        endif()
        string(APPEND text "${letter}")
    endforeach()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# What is left without titles, and without whatever stands before a colon on its line.
function(read_saved_answer file result)
    read_as_ascii("${file}" text)
    string(TOUPPER "${text}" text)
    string(REGEX REPLACE "[][(){},;\t]" " " text "${text}")
    # A backslash would join two lines of a list, and a control character steer the terminal.
    string(REGEX REPLACE "[^ -~\r\n]|\\\\" "?" text "${text}")
    string(REGEX MATCHALL "[^\r\n]+" lines "${text}")

    set(items "")
    foreach(line IN LISTS lines)
        string(REGEX REPLACE "^.*:" "" line "${line}")
        string(REGEX MATCHALL "[^ ]+" words "${line}")
        # Any other line is a title.
        if(words MATCHES "^[-+]?[0-9]" OR words MATCHES "^PAT(;PAT|;[-+]?[0-9]+)*$")
            list(APPEND items ${words})
        endif()
    endforeach()
    list(JOIN items " " answer)
    set(${result} "${answer}" PARENT_SCOPE)
endfunction()
