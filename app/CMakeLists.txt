troupe_layer(cli FOLDER cli USES agenda sequencing store report PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
add_executable(troupe troupe_main.cpp)
target_link_libraries(troupe PRIVATE troupe_cli)


if(TROUPE_STUDIO)
    add_subdirectory(studio)
endif()
