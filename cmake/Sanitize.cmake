# The `sanitize` preset. One build serves both the tests and the fuzzers.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    message(FATAL_ERROR "TROUPE_SANITIZE needs Clang, for libFuzzer. Use the preset 'sanitize'.")
endif()

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only -fno-omit-frame-pointer ${sanitizers})
# Clang warns of libstdc++ 12 itself, at every use of std::stable_sort.
add_compile_options(-Wno-deprecated-declarations)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(${sanitizers})

function(troupe_finish_sanitized_targets)
    # Coverage guides the fuzzers but slows everything, so only the layers that read input have it.
    foreach(layer base calendar models take scenario program authoring exchange study cli)
        target_compile_options(troupe_${layer} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()

    # Clang spends half of its time on these. With a time stamp in them, ccache could reuse nothing.
    set(headers <algorithm> <array> <charconv> <chrono> <cmath> <filesystem> <functional> <map> <memory> <numeric>
                <optional> <ranges> <set> <span> <string> <unordered_map> <variant> <vector>)
    get_directory_property(layers DIRECTORY core BUILDSYSTEM_TARGETS)
    foreach(layer IN LISTS layers ITEMS troupe_cli)
        target_precompile_headers(${layer} PRIVATE ${headers})
        target_compile_options(${layer} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
    endforeach()
    if(TROUPE_STUDIO)
        target_precompile_headers(troupe_viewport PRIVATE ${headers} <QWidget>)
        foreach(layer viewport editors window)
            target_compile_options(troupe_${layer} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
        endforeach()
        # These spend their time within Qt, so optimising them would only slow the build.
        foreach(layer editors window)
            target_precompile_headers(troupe_${layer} PRIVATE ${headers})
            target_compile_options(troupe_${layer} PRIVATE -O0)
        endforeach()
    endif()
    if(TROUPE_TESTS)
        get_directory_property(programs DIRECTORY tests BUILDSYSTEM_TARGETS)
        list(FILTER programs INCLUDE REGEX "^test-")
        foreach(program IN LISTS programs)
            target_precompile_headers(${program} PRIVATE ${headers} <gmock/gmock.h>)
            target_compile_options(${program} PRIVATE -O0 "SHELL:-Xclang -fno-pch-timestamp")
        endforeach()
    endif()

    # Clang leaves the sanitizers' runtime out of a shared library, so this one cannot be linked on its own.
    set_target_properties(Troupe PROPERTIES EXCLUDE_FROM_ALL ON)
endfunction()
cmake_language(DEFER CALL troupe_finish_sanitized_targets)
