# Runs the program under a cap on its address space, as a cluster's scheduler would.
file(REMOVE_RECURSE "${FOLDER}")
file(MAKE_DIRECTORY "${FOLDER}")

function(run_capped kilobytes)
    execute_process(COMMAND sh -c "ulimit -v ${kilobytes} && exec \"$0\" \"$@\"" "${TROUPE}" ${ARGN}
                    WORKING_DIRECTORY "${FOLDER}" RESULT_VARIABLE status ERROR_VARIABLE errors OUTPUT_QUIET)
    set(status "${status}" PARENT_SCOPE)
    set(errors "${errors}" PARENT_SCOPE)
endfunction()

run_capped(2097152 run plaza --duration 1s --threads 1024 -o a.take)
if(errors MATCHES "Sanitizer")
    message("Skipped: a sanitizer reserves more than any cap allows")
    return()
endif()
if(NOT status EQUAL 0)
    message(FATAL_ERROR "The threads did not fit (${status}): ${errors}")
endif()
file(SHA256 "${FOLDER}/a.take" earlier)

file(WRITE "${FOLDER}/many.trp" "cast Many: 250000 Actor { routine wait 1 s }")
run_capped(300000 run many.trp -o a.take)
file(SHA256 "${FOLDER}/a.take" later)
if(NOT status EQUAL 1 OR NOT errors MATCHES "memory" OR NOT later STREQUAL earlier)
    message(FATAL_ERROR "Running out of memory was not reported, or cost the earlier take (${status}): ${errors}")
endif()
