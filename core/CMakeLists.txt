# The engine, from the bottom up. None of it knows Qt.
troupe_layer(base FOLDER base PRIVATE fmt::fmt)
target_compile_definitions(troupe_base PRIVATE TROUPE_VERSION="${PROJECT_VERSION}")

troupe_layer(decision FOLDER decision USES base)

troupe_layer(calendar FOLDER calendar USES base PRIVATE fmt::fmt ICU::i18n ICU::uc ical)

troupe_layer(stage FOLDER stage USES base PRIVATE GEOS::geos_c CGAL::CGAL)

troupe_layer(motion FOLDER motion USES stage PRIVATE TBB::tbb)
# These let the compiler use vector instructions for loops with conditions. Neither changes any result.
target_compile_options(troupe_motion PRIVATE -fno-trapping-math $<$<CONFIG:Release>:-O3>)

troupe_layer(models FOLDER models USES stage PRIVATE TinyGLTF::TinyGLTF Eigen3::Eigen)

troupe_layer(take FOLDER take USES stage PRIVATE SQLite::SQLite3 zstd::libzstd_shared nlohmann_json::nlohmann_json)

troupe_layer(body FOLDER body USES take PRIVATE Eigen3::Eigen)
target_compile_options(troupe_body PRIVATE -fno-trapping-math)

troupe_layer(scenery FOLDER scenery USES body models PRIVATE Eigen3::Eigen)

troupe_layer(scenario FOLDER scenario USES calendar decision PRIVATE troupe_bundled_files fmt::fmt)

troupe_layer(program FOLDER program USES scenario take models PRIVATE fmt::fmt)

troupe_layer(authoring FOLDER authoring USES program)

troupe_layer(sequencing FOLDER sequencing USES program)

troupe_layer(world FOLDER world USES program motion body)

troupe_layer(planner FOLDER planner USES world sequencing)

troupe_layer(mind FOLDER mind USES world PRIVATE TBB::tbb)

troupe_layer(simulation FOLDER simulation USES mind planner PRIVATE TBB::tbb)

troupe_layer(store FOLDER store USES scenario take PRIVATE SQLite::SQLite3)

troupe_layer(exchange FOLDER exchange USES scenario scenery PRIVATE GEOS::geos_c Osmium fmt::fmt ical ICU::uc
             pugixml::pugixml dxflib)
# libosmium lets a coordinate such as 1e15 overflow before it checks the range, and compares no bytes at a null pointer if a
# block has no type. So there the compiler may assume neither away.
set_source_files_properties(exchange/map/osm_file.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
                            "-fwrapv;-fno-delete-null-pointer-checks;-fno-sanitize=signed-integer-overflow,nonnull-attribute")

troupe_layer(agenda FOLDER agenda USES simulation authoring exchange)

# Boost.Math comes with CGAL.
troupe_layer(study FOLDER study USES simulation store authoring exchange PRIVATE Boost::boost fmt::fmt
             nlohmann_json::nlohmann_json Threads::Threads)

troupe_layer(report FOLDER report USES study PRIVATE fmt::fmt ICU::uc TinyGLTF::TinyGLTF)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/report.css")
file(READ "${PROJECT_SOURCE_DIR}/resources/report.css" style_sheet)
configure_file(report/page/style_sheet.cpp.in style_sheet.cpp @ONLY)
target_sources(troupe_report PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/style_sheet.cpp")

troupe_layer(embedding FOLDER embedding USES simulation store PRIVATE TBB::tbb)
target_include_directories(troupe_embedding PUBLIC embedding/include)

# In position-independent code, g++ otherwise inlines no function that another library could replace. These layers
# spend their time in many small ones.
foreach(layer decision stage motion body world planner mind)
    target_compile_options(troupe_${layer} PRIVATE -fno-semantic-interposition)
endforeach()
