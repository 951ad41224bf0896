find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

# In seconds, for one test.
set(patience 300)
if(TROUPE_SANITIZE)
    set(patience 3600)
endif()

# troupe_tests(NAME FOLDER LIBRARY...) makes the program test-NAME from every source file under FOLDER.
# A program with a main() of its own keeps it: the linker takes GoogleTest's only when there is none.
function(troupe_tests name folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    if(NOT files)
        return()
    endif()
    add_executable(test-${name} ${files})
    target_link_libraries(test-${name} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main rapidcheck)
    set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    gtest_discover_tests(test-${name} TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES TIMEOUT ${patience})
endfunction()

troupe_tests(base core/base troupe_base)
target_compile_definitions(test-base PRIVATE TROUPE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

troupe_tests(decision core/decision troupe_decision)

troupe_tests(stage core/stage troupe_stage)

troupe_tests(motion core/motion troupe_motion TBB::tbb)

troupe_tests(take core/take troupe_take SQLite::SQLite3)

troupe_tests(body core/body troupe_body)

troupe_tests(scenario core/scenario troupe_scenario)

troupe_tests(program core/program troupe_program)

troupe_tests(authoring core/authoring troupe_authoring troupe_simulation)

troupe_tests(simulation core/simulation troupe_simulation)
target_compile_definitions(test-simulation PRIVATE TROUPE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

troupe_tests(sequencing core/sequencing troupe_sequencing troupe_simulation)

troupe_tests(store core/store troupe_store SQLite::SQLite3)

troupe_tests(exchange core/exchange troupe_exchange)

troupe_tests(agenda core/agenda troupe_agenda)

troupe_tests(study core/study troupe_study)
target_compile_definitions(test-study PRIVATE TROUPE_PROGRAM="$<TARGET_FILE:troupe>")
add_dependencies(test-study troupe)

troupe_tests(report core/report troupe_cli pugixml::pugixml)

troupe_tests(embedding core/embedding troupe_embedding)
add_test(NAME embedding.TheInstalledLibraryRunsTheExample
         COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DEXAMPLE=${PROJECT_SOURCE_DIR}/docs/embedding"
                 "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DGENERATOR=${CMAKE_GENERATOR}" "-DTROUPE=$<TARGET_FILE:troupe>"
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/core/embedding/installed_example.cmake")

troupe_tests(limits limits troupe_cli fmt::fmt)
add_test(NAME limits.ItKeepsWithinACapOnMemory
         COMMAND "${CMAKE_COMMAND}" "-DTROUPE=$<TARGET_FILE:troupe>" "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/memory_cap"
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/limits/memory_cap.cmake")
set_tests_properties(limits.ItKeepsWithinACapOnMemory PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:")

troupe_tests(files files troupe_cli nlohmann_json::nlohmann_json SQLite::SQLite3)
target_compile_definitions(test-files PRIVATE TROUPE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

troupe_tests(app app troupe_cli nlohmann_json::nlohmann_json TinyGLTF::TinyGLTF)
add_test(NAME app.MeasuresAgreeWithTheExportedTracks
         COMMAND python3 "${PROJECT_SOURCE_DIR}/scripts/verify-measures" "$<TARGET_FILE:troupe>")
add_test(NAME app.PythonReadsATakeAsDocumented
         COMMAND "${CMAKE_COMMAND}" "-DTROUPE=$<TARGET_FILE:troupe>" "-DDOCS=${PROJECT_SOURCE_DIR}/docs"
                 "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/read_take" -P "${CMAKE_CURRENT_SOURCE_DIR}/app/read_take.cmake")

foreach(part Blocks Prose Checks)
    add_test(NAME manual.${part} COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/manual/manual_test.py" ${part})
    set_tests_properties(manual.${part} PROPERTIES TIMEOUT 300
                         ENVIRONMENT "TROUPE_PROGRAMS=$<TARGET_FILE_DIR:troupe>;CXX=${CMAKE_CXX_COMPILER}")
endforeach()

add_test(NAME install.TheInstalledProgramsRunAnExample
         COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DVERSION=${PROJECT_VERSION}"
                 "-DSTUDIO=${TROUPE_STUDIO}" -P "${CMAKE_CURRENT_SOURCE_DIR}/install/installed_programs.cmake")

add_subdirectory(bench)
add_subdirectory(fuzz)

if(TROUPE_STUDIO)
    troupe_tests(viewport viewport troupe_viewport Qt6::Test)
    target_compile_definitions(test-viewport PRIVATE TROUPE_STUDIO_PROGRAM="$<TARGET_FILE:troupe-studio>")
    add_dependencies(test-viewport troupe-studio)
    troupe_tests(editors editors troupe_editors Qt6::Test)
    troupe_tests(studio studio troupe_window troupe_translations Qt6::Test)
    set_property(SOURCE studio/language_test.cpp PROPERTY COMPILE_DEFINITIONS
                 TROUPE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" TROUPE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
                 TROUPE_LUPDATE_ARGUMENTS="${TROUPE_LUPDATE_ARGUMENTS}")
    # These spend their time in the widgets, so optimising the tests themselves would only slow the build.
    foreach(program test-editors test-studio)
        target_precompile_headers(${program} PRIVATE <QApplication> <QTest> <gmock/gmock.h>)
        target_compile_options(${program} PRIVATE -O0)
    endforeach()
endif()
