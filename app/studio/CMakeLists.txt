# The window is a library so that tests can drive it.
troupe_layer(window FOLDER window USES editors viewport exchange report)
set_target_properties(troupe_window PROPERTIES AUTOMOC ON)
target_precompile_headers(troupe_window PRIVATE
    <QAction> <QBoxLayout> <QCoreApplication> <QLabel> <QPushButton> <QTimer> <QWidget> <filesystem>)

file(GLOB tutorials CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/tutorials/*")
qt_add_resources(troupe_window tutorials PREFIX / BASE "${PROJECT_SOURCE_DIR}/docs" FILES ${tutorials})

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(troupe-studio ${sources})
target_link_libraries(troupe-studio PRIVATE troupe_window troupe_translations CLI11::CLI11)
