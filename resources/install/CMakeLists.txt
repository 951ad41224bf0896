# What a system needs beside the programs: their manual pages, and the studio's place on the desktop.
find_program(PYTHON_PROGRAM python3 REQUIRED)
set(programs troupe)
if(TROUPE_STUDIO)
    list(APPEND programs troupe-studio)
endif()

# The options in a page come from the program's own --help, so they cannot go stale.
set(writer "${PROJECT_SOURCE_DIR}/scripts/write_manual_page.py")
string(TIMESTAMP TROUPE_PAGE_DATE "%Y-%m-%d" UTC)
foreach(program IN LISTS programs)
    configure_file(${program}.1.in ${program}.1.in @ONLY)
    set(page "${CMAKE_CURRENT_BINARY_DIR}/${program}.1")
    add_custom_command(
        OUTPUT "${page}.gz"
        COMMAND "${PYTHON_PROGRAM}" "${writer}" "$<TARGET_FILE:${program}>" "${page}.in" "${page}.gz"
        DEPENDS ${program} "${writer}" "${page}.in"
        COMMENT "Writing the manual page of ${program}"
        VERBATIM)
    install(FILES "${page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT programs)
    list(APPEND made "${page}.gz")
endforeach()

if(TROUPE_STUDIO)
    find_program(RSVG_CONVERT_PROGRAM rsvg-convert REQUIRED)
    set(share "${CMAKE_INSTALL_DATAROOTDIR}")
    set(logo "${PROJECT_SOURCE_DIR}/resources/icons/logo.svg")
    install(FILES "${logo}" DESTINATION "${share}/icons/hicolor/scalable/apps" RENAME troupe.svg COMPONENT programs)
    foreach(size 16 24 32 48 64 128 256)
        set(icon "${CMAKE_CURRENT_BINARY_DIR}/troupe-${size}.png")
        add_custom_command(
            OUTPUT "${icon}"
            COMMAND "${RSVG_CONVERT_PROGRAM}" --width ${size} --height ${size} --output "${icon}" "${logo}"
            DEPENDS "${logo}"
            VERBATIM)
        install(FILES "${icon}" DESTINATION "${share}/icons/hicolor/${size}x${size}/apps" RENAME troupe.png
                COMPONENT programs)
        list(APPEND made "${icon}")
    endforeach()

    configure_file(metainfo.xml.in org.example.troupe.metainfo.xml @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/org.example.troupe.metainfo.xml" DESTINATION "${share}/metainfo"
            COMPONENT programs)
    install(FILES troupe.desktop DESTINATION "${share}/applications" COMPONENT programs)
    install(FILES file_types.xml DESTINATION "${share}/mime/packages" RENAME troupe.xml COMPONENT programs)
endif()

add_custom_target(troupe_installed_files ALL DEPENDS ${made})
