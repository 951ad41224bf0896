find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(SQLite3 REQUIRED)
find_package(zstd REQUIRED)
find_package(GEOS REQUIRED)
find_package(TBB REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(pugixml REQUIRED)
find_library(ICAL_LIBRARY ical REQUIRED)
add_library(ical UNKNOWN IMPORTED)
set_target_properties(ical PROPERTIES IMPORTED_LOCATION "${ICAL_LIBRARY}")
find_package(TinyGLTF REQUIRED)
find_library(DXFLIB_LIBRARY dxflib REQUIRED)
add_library(dxflib UNKNOWN IMPORTED)
set_target_properties(dxflib PROPERTIES IMPORTED_LOCATION "${DXFLIB_LIBRARY}")
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON)
set(CGAL_DATA_DIR "${PROJECT_BINARY_DIR}")
find_package(CGAL REQUIRED)

# libosmium is headers only, and ships no CMake package.
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
add_library(Osmium INTERFACE IMPORTED)
target_include_directories(Osmium INTERFACE "${OSMIUM_INCLUDE_DIR}")
target_link_libraries(Osmium INTERFACE BZip2::BZip2 EXPAT::EXPAT Threads::Threads ZLIB::ZLIB)

if(TROUPE_STUDIO)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg OpenGL 3DCore 3DRender LinguistTools Test)

    # QScintilla ships neither a CMake package nor a pkg-config file.
    get_target_property(qt_includes Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
    find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h HINTS ${qt_includes} REQUIRED)
    find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
    add_library(QScintilla UNKNOWN IMPORTED)
    set_target_properties(QScintilla PROPERTIES
        IMPORTED_LOCATION "${QSCINTILLA_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${QSCINTILLA_INCLUDE_DIR}"
        INTERFACE_LINK_LIBRARIES Qt6::Widgets)
endif()

# moc 6.4 cannot parse GCC's <concepts> unless some other standard header came first, so it is told to skip it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
