# Runs the Python example of docs/files.md on a small take, and checks that the docs have all of its columns.
# It is given TROUPE, DOCS and FOLDER.
file(REMOVE_RECURSE "${FOLDER}")
file(WRITE "${FOLDER}/hall.trp" [[
scenario "Hall" { lasts 30 s  ends when empty  seed 5 }
use library.people
ground Floor { area rectangle((0, 0), (12, 4)) }
place Middle { area rectangle((4, 0), (8, 4)) }
place East: Exit { area rectangle((11, 0), (12, 4)) }
actor Ann: Pedestrian at (1, 2) { routine LeaveBy(East) }
measure Full { occupancy of Middle }
]])
execute_process(COMMAND "${TROUPE}" run hall.trp -o hall.take WORKING_DIRECTORY "${FOLDER}" COMMAND_ERROR_IS_FATAL ANY)

cmake_path(GET TROUPE PARENT_PATH programs)
set(ENV{PATH} "${programs}:$ENV{PATH}")
execute_process(COMMAND python3 "${DOCS}/read_take.py" hall.take WORKING_DIRECTORY "${FOLDER}" OUTPUT_VARIABLE printed
                COMMAND_ERROR_IS_FATAL ANY)
foreach(line "Hall, seed 5" "Ann left at [0-9.]+ s" "Full peaked at 1.0" "Full has 1 observations" "Ann went 10 m")
    if(NOT printed MATCHES "${line}")
        message(FATAL_ERROR "'${line}' is not in:\n${printed}")
    endif()
endforeach()

execute_process(COMMAND python3 "${CMAKE_CURRENT_LIST_DIR}/documented_tables.py" hall.take "${DOCS}/files.md" "${DOCS}/take-format.md"
                WORKING_DIRECTORY "${FOLDER}" COMMAND_ERROR_IS_FATAL ANY)
