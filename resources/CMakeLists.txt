# The library and the examples are compiled in, so that the programs run from anywhere.
file(GLOB bundled CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" library/*.trp examples/*.trp recipes/*.trp
     drafts/*.trp)
add_custom_command(
    OUTPUT bundled_files.cpp
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${CMAKE_CURRENT_SOURCE_DIR}" "-DFILES=${bundled}" -DOUTPUT=bundled_files.cpp
            -P "${PROJECT_SOURCE_DIR}/cmake/Bundle.cmake"
    DEPENDS ${bundled} "${PROJECT_SOURCE_DIR}/cmake/Bundle.cmake"
    COMMENT "Bundling the library and the examples"
    VERBATIM)
add_library(troupe_bundled_files STATIC "${CMAKE_CURRENT_BINARY_DIR}/bundled_files.cpp")
target_include_directories(troupe_bundled_files PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(troupe_bundled_files PRIVATE -Wno-overlength-strings)
