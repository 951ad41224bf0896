#include "core/base/files.h"
#include "core/exchange/calendar/icalendar.h"
#include "core/exchange/map/map_import.h"
#include "core/exchange/model/model_import.h"
#include "core/exchange/pddl/pddl_import.h"
#include "core/models/gltf.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/failure_of.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

TEST(ImportFinds, AnEndWithoutABeginLosesNoLaterEvent) {
    Diagnostics warnings;
    const std::vector<CalendarEntry> entries = readIcalendar(
        "a.ics",
        "BEGIN:VCALENDAR\nSUMMARY:Lost\nEND:VEVENT\n"
        "BEGIN:VEVENT\nSUMMARY:Kept\nDTSTART:20260302T090000Z\nEND:VEVENT\nEND:VCALENDAR\nEND:VCALENDAR\n",
        warnings);
    ASSERT_EQ(entries.size(), 1U);
    EXPECT_EQ(entries.front().title, "Kept");
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_THAT(describe(warnings.front()), testing::StartsWith("a.ics:3: warning: this END has no BEGIN"));
}

TEST(ImportFinds, ACostThatNoScriptCanSpellIsRefusedWhereItStands) {
    const SourceFile domain{"d.pddl", "(define (domain d) (:predicates (done)) (:functions (total-cost))\n"
                                      "(:action work :effect (and (done) (increase (total-cost) 1e308))))"};
    const SourceFile problem{"p.pddl", "(define (problem p) (:domain d) (:init) (:goal (done)))"};
    EXPECT_THAT(failureOf([&] { importPddl(domain, problem); }),
                testing::AllOf(testing::StartsWith("d.pddl:2:"), testing::EndsWith("1e308 is too large")));
}

TEST(ImportFinds, ALongitudeThatOverflowsIsRefused) {
    const ScratchFolder folder;
    replaceFile(folder / "a.osm", "<osm version='0.6'><node id='1' lon='1e15' lat='50'/></osm>");
    EXPECT_THAT(failureOf([&] { importMap(folder / "a.osm", {}); }), testing::HasSubstr("coordinate: '1e15'"));
}

TEST(ImportFinds, ABlockOfAMapWithoutATypeIsRefusedAndTheFileIsClosed) {
    using namespace std::string_literals;
    const auto openFiles = [] { return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {}); };
    const std::ptrdiff_t before = openFiles();
    const ScratchFolder folder;
    replaceFile(folder / "a.osm.pbf",
                "\0\0\0\x0d\x0a\x09OSMHeader\x18\x0e\x0a\x0c\x22\x0a"s + "DenseNodes\0\0\0\x02\x18\x01"s);
    EXPECT_THAT(failureOf([&] { importMap(folder / "a.osm.pbf", {}); }),
                testing::HasSubstr("not a whole OpenStreetMap"));
    EXPECT_EQ(openFiles(), before);
}

TEST(ImportFinds, AZeroByteInATagOfAMapIsRefused) {
    const fuzz::Seeds seeds = fuzz::kMap.seeds();
    std::string map = *std::ranges::find_if(seeds, [](const std::string& seed) { return seed.front() == 0; });
    map[map.find("highway") + 3] = 0;
    const ScratchFolder folder;
    replaceFile(folder / "a.osm.pbf", map);
    EXPECT_THAT(failureOf([&] { importMap(folder / "a.osm.pbf", {}); }), testing::HasSubstr("zero byte in a tag"));
}

TEST(ImportFinds, AModelWithABufferOfNoLengthIsRefused) {
    const std::string json = R"({"asset":{"version":"2.0"},"buffers":[{"byteLength":0}]})";
    const auto number = [](std::size_t small) { return std::string{static_cast<char>(small), 0, 0, 0}; };
    const std::string chunks = number(json.size()) + "JSON" + json + number(4) + "BIN" + '\0' + "data";
    const std::string model = "glTF" + number(2) + number(12 + chunks.size()) + chunks;
    EXPECT_THAT(failureOf([&] { readHeldModel("a.glb", model); }),
                testing::StartsWith("a.glb: the model cannot be read: a buffer is empty"));
}

TEST(ImportFinds, ASetOfWhichOnlySliversAreBelowTheRoofIsRefused) {
    ModelMesh mesh{.corners = {{0, 0, 5}, {1, 0, 5}, {0, 1, 5}}};
    for (const double side : {-10.0, 10.0}) {
        mesh.corners.insert(mesh.corners.end(), {{0, side, 0}, {1, side, 0}, {0, side + 1e-12, 0}});
    }
    EXPECT_EQ(triangleCount(fitModel("a.glb", {mesh}, {.use = ModelUse::Set}).held), 3U);
    EXPECT_THAT(failureOf([&] { fitModel("a.glb", {mesh}, {.use = ModelUse::Set, .roofless = true}); }),
                testing::StartsWith("a.glb: only slivers"));
}

} // namespace
} // namespace troupe
