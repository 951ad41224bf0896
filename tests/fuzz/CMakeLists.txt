file(GLOB harnesses CONFIGURE_DEPENDS *.cpp *.h)
add_library(troupe_fuzzers STATIC ${harnesses})
target_link_libraries(troupe_fuzzers PUBLIC troupe_study PRIVATE fmt::fmt GTest::gmock)
set_property(SOURCE fuzzer.cpp PROPERTY COMPILE_DEFINITIONS TROUPE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

troupe_tests(fuzz tests troupe_fuzzers SQLite::SQLite3)

# Every build compiles this, so that it is linted and stays in step, but only Clang can link it.
add_library(troupe_fuzz_entry OBJECT libfuzzer/entry.cpp libfuzzer/word_mutation.cpp)
target_link_libraries(troupe_fuzz_entry PUBLIC troupe_fuzzers)
if(TROUPE_SANITIZE)
    add_executable(troupe-fuzz)
    target_link_libraries(troupe-fuzz PRIVATE troupe_fuzz_entry)
    target_link_options(troupe-fuzz PRIVATE -fsanitize=fuzzer)
endif()
