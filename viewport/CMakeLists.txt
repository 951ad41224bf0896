set(CMAKE_AUTOMOC ON)
troupe_layer(viewport FOLDER . USES scenery PUBLIC Qt6::Widgets PRIVATE Qt6::3DCore Qt6::3DRender Eigen3::Eigen)

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/shaders/*")
qt_add_resources(troupe_viewport shaders PREFIX /shaders BASE "${PROJECT_SOURCE_DIR}/resources/shaders" FILES ${shaders})
