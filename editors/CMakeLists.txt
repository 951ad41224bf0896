troupe_layer(editors FOLDER . USES agenda authoring store PUBLIC Qt6::Widgets Qt6::Charts QScintilla PRIVATE Qt6::Svg)
set_target_properties(troupe_editors PROPERTIES AUTOMOC ON)
target_precompile_headers(troupe_editors PRIVATE
    <QAction> <QBoxLayout> <QCoreApplication> <QDateTime> <QLabel> <QPainter> <QPushButton> <QTimer> <QUndoStack> <QWidget>
    <algorithm> <filesystem> <map> <span> <variant>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(troupe_editors icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})
# Icons are drawn in the dark theme's greys. Their copies for the light theme have that theme's.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icons})
foreach(icon ${icons})
    file(READ "${icon}" picture)
    string(REGEX REPLACE "#c9ced8|#e4e7ed" "#333b49" picture "${picture}")
    string(REPLACE "#939bab" "#5b6577" picture "${picture}")
    cmake_path(GET icon FILENAME name)
    file(CONFIGURE OUTPUT "light/icons/${name}" CONTENT "${picture}" @ONLY)
    list(APPEND light_icons "${CMAKE_CURRENT_BINARY_DIR}/light/icons/${name}")
endforeach()
qt_add_resources(troupe_editors light_icons PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${light_icons})
qt_add_resources(troupe_editors drawing_kit PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES "${PROJECT_SOURCE_DIR}/resources/drawing_kit.json")
qt_add_resources(troupe_editors theme PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES "${PROJECT_SOURCE_DIR}/resources/studio.qss")
qt_add_resources(troupe_editors new_network PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES "${PROJECT_SOURCE_DIR}/resources/new_network.trp")
file(GLOB start_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/start/*.jpg"
     "${PROJECT_SOURCE_DIR}/resources/templates/*.trp")
qt_add_resources(troupe_editors start PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${start_files})
