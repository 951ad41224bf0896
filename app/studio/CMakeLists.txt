# The window is a library so that tests can drive it.
troupe_layer(window FOLDER window USES editors viewport exchange report)
set_target_properties(troupe_window PROPERTIES AUTOMOC ON)
target_precompile_headers(troupe_window PRIVATE
    <QAction> <QBoxLayout> <QCoreApplication> <QLabel> <QPushButton> <QTimer> <QWidget> <filesystem>)

# In two parts, so that an edit to a page does not compile the pictures again.
foreach(part TEXTS PICTURES)
    list(TRANSFORM TROUPE_MANUAL_${part} PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE files)
    qt_add_resources(troupe_window manual_${part} PREFIX /manual BASE "${PROJECT_SOURCE_DIR}" FILES ${files})
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(troupe-studio ${sources})
target_link_libraries(troupe-studio PRIVATE troupe_window troupe_translations CLI11::CLI11)
