# The shared library that other programs find as Troupe::Troupe, and what `cmake --install` copies.
include(CMakePackageConfigHelpers)
if(NOT CMAKE_INSTALL_DOCDIR)
    set(CMAKE_INSTALL_DOCDIR share/doc/troupe)
endif()
include(GNUInstallDirs)

set(embedding "${PROJECT_SOURCE_DIR}/core/embedding")
file(GLOB headers CONFIGURE_DEPENDS "${embedding}/include/troupe/*.h")

add_library(Troupe SHARED)
add_library(Troupe::Troupe ALIAS Troupe)
target_sources(Troupe PUBLIC FILE_SET HEADERS BASE_DIRS "${embedding}/include" FILES ${headers})
target_compile_features(Troupe INTERFACE cxx_std_17)
target_link_libraries(Troupe PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,troupe_embedding>")
target_link_options(Troupe PRIVATE "LINKER:--version-script=${embedding}/exported.map" LINKER:--no-undefined)
# A struct that gains a member changes its size, so a program must be compiled again for a new minor version.
set_target_properties(Troupe PROPERTIES
    OUTPUT_NAME troupe
    LINKER_LANGUAGE CXX
    LINK_DEPENDS "${embedding}/exported.map"
    VERSION "${PROJECT_VERSION}"
    SOVERSION "${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}")

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Troupe")
write_basic_package_version_file(TroupeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS Troupe EXPORT Troupe LIBRARY COMPONENT embedding FILE_SET HEADERS COMPONENT embedding
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT Troupe NAMESPACE Troupe:: FILE TroupeConfig.cmake DESTINATION "${package}" COMPONENT embedding)
install(FILES "${PROJECT_BINARY_DIR}/TroupeConfigVersion.cmake" DESTINATION "${package}" COMPONENT embedding)

install(TARGETS troupe COMPONENT programs)
if(TROUPE_STUDIO)
    install(TARGETS troupe-studio COMPONENT programs)
endif()
add_subdirectory(resources/install)

foreach(file IN LISTS TROUPE_MANUAL_TEXTS TROUPE_MANUAL_PICTURES)
    cmake_path(GET file PARENT_PATH folder)
    install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/${folder}" COMPONENT manual)
endforeach()
