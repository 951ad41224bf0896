# The Debian package that `cpack` makes of what is installed.
set(TROUPE_MAINTAINER "The Troupe project <troupe@example.invalid>" CACHE STRING "Who answers for the Debian package")

# dpkg-shlibdeps finds the libraries that are linked, and Debian ships Qt's plugins with those: X11 and JPEG with
# libqt6gui6, icons with libqt6svg6, and the OpenGL renderer with libqt63drender6. These lists hold what it cannot see.
set(depends tzdata)
set(suggests cmake g++ slurm-client)
if(TROUPE_STUDIO)
    set(CPACK_PACKAGE_NAME troupe)
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS troupe-cli)
    list(APPEND depends fonts-inter fonts-jetbrains-mono hicolor-icon-theme libgl1-mesa-dri libglx-mesa0
         qt6-translations-l10n)
    # Each serves one command, which says so if it is missing: MP4, opening a report, and rendering with no display.
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, xdg-utils, xvfb")
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio for authoring living places")
    set(contents "the studio, the command line")
else()
    set(CPACK_PACKAGE_NAME troupe-cli)
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS troupe)
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "simulator of living places, without the studio")
    set(contents "the command line")
endif()
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN suggests ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Describe a street or a building and cast it. Troupe works out what everyone
does, and can say why anyone did anything. It is made for previsualisation
artists, architects and emergency planners, and teachers of game AI.

This package holds ${contents}, the manual and the C++
library for embedding.")

# What only a package has. `cmake --install` leaves this component out.
set(debian "${PROJECT_SOURCE_DIR}/resources/install/debian")
set(written "${PROJECT_BINARY_DIR}/debian")
string(TIMESTAMP TROUPE_PACKAGE_DATE "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(file changelog overrides shlibs)
    configure_file("${debian}/${file}.in" "${written}/${file}" @ONLY NO_SOURCE_PERMISSIONS)
endforeach()
execute_process(COMMAND gzip --best --no-name --force "${written}/changelog" COMMAND_ERROR_IS_FATAL ANY)
install(FILES "${debian}/copyright" "${written}/changelog.gz" DESTINATION "share/doc/${CPACK_PACKAGE_NAME}"
        COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES "${written}/overrides" DESTINATION share/lintian/overrides RENAME "${CPACK_PACKAGE_NAME}"
        COMPONENT debian EXCLUDE_FROM_ALL)
# These libraries are compiled in, so their notices must travel with the programs.
foreach(library libcgal libcli11 libeigen3 libosmium2 libprotozero nlohmann-json3)
    install(FILES "/usr/share/doc/${library}-dev/copyright" DESTINATION "share/doc/${CPACK_PACKAGE_NAME}/notices"
            RENAME ${library} COMPONENT debian EXCLUDE_FROM_ALL)
endforeach()
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Troupe;ALL;/;${PROJECT_BINARY_DIR};Troupe;debian;/")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${written}/shlibs;${debian}/triggers")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${TROUPE_MAINTAINER}")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
# Otherwise the umask of whoever builds would decide who may enter /usr.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
