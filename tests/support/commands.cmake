# For tests that are CMake scripts. Commands run in the folder `scratch`, and leave what they print in `output`.
function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${scratch}" RESULT_VARIABLE status OUTPUT_VARIABLE output
                    ERROR_VARIABLE output)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "'${ARGN}' ended with ${status}:\n${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect text)
    string(FIND "${output}" "${text}" place)
    if(place LESS 0)
        message(FATAL_ERROR "'${text}' is missing from:\n${output}")
    endif()
endfunction()
