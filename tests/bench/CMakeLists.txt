# DetourCrowd is the peer that the crowd is measured against. Debian ships it with no CMake package.
find_path(RECAST_INCLUDE_DIR DetourCrowd.h PATH_SUFFIXES recastnavigation REQUIRED)
add_library(Recast INTERFACE)
target_include_directories(Recast SYSTEM INTERFACE "${RECAST_INCLUDE_DIR}")
foreach(part Recast Detour DetourCrowd)
    find_library(${part}_LIBRARY ${part} REQUIRED)
    target_link_libraries(Recast INTERFACE "${${part}_LIBRARY}")
endforeach()

file(GLOB files CONFIGURE_DEPENDS *.cpp *.h)
if(NOT TROUPE_STUDIO)
    list(FILTER files EXCLUDE REGEX "/(viewport|studio)_[^/]*$")
endif()
add_executable(troupe-bench ${files})
target_link_libraries(troupe-bench PRIVATE
    benchmark::benchmark_main
    Recast
    TBB::tbb
    troupe_exchange
    troupe_simulation
    troupe_study
)
if(TROUPE_STUDIO)
    target_link_libraries(troupe-bench PRIVATE troupe_window Qt6::Test)
endif()
