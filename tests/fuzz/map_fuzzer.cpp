#include "core/exchange/map/map_import.h"
#include "core/exchange/map/town.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tiny_map.h"

#include <protozero/pbf_writer.hpp>

#include <fstream>

namespace troupe::fuzz {
namespace {

/// An input that starts with this is only tags, a line for each, which are read a thousand times faster than a map.
constexpr char kOnlyTags = '=';

std::string messageOf(FunctionRef<void(protozero::pbf_writer&)> fill) {
    std::string bytes;
    protozero::pbf_writer writer(bytes);
    fill(writer);
    return bytes;
}

/// Not compressed, so that mutations reach what is in it. The numbers are those of the format's fields.
std::string pbfBlock(const char* type, const std::string& content) {
    const std::string blob = messageOf([&](auto& writer) { writer.add_bytes(1, content); });
    const std::string header = messageOf([&](auto& writer) {
        writer.add_string(1, type);
        writer.add_int32(3, static_cast<int>(blob.size()));
    });
    return std::string(3, '\0') + static_cast<char>(header.size()) + header + blob;
}

std::string oneStreetAsPbf() {
    const auto addPacked = [](protozero::pbf_writer& writer, unsigned field, std::int64_t first, std::int64_t step) {
        const std::array steps{first, step};
        writer.add_packed_sint64(field, steps.begin(), steps.end());
    };
    const std::string strings = messageOf([](auto& writer) {
        for (const char* text : {"", "highway", "residential"}) {
            writer.add_string(1, text);
        }
    });
    const std::string nodes = messageOf([&](auto& writer) {
        addPacked(writer, 1, 1, 1);
        addPacked(writer, 8, 500'000'000, 0);
        addPacked(writer, 9, 100'000'000, 15'000);
    });
    const std::string way = messageOf([&](auto& writer) {
        writer.add_int64(1, 1);
        writer.add_bytes(2, "\x01");
        writer.add_bytes(3, "\x02");
        addPacked(writer, 8, 1, 1);
    });
    return pbfBlock("OSMHeader", messageOf([](auto& writer) { writer.add_string(4, "DenseNodes"); })) +
           pbfBlock("OSMData", messageOf([&](auto& writer) {
                        writer.add_message(1, strings);
                        writer.add_message(2, messageOf([&](auto& group) { group.add_message(2, nodes); }));
                        writer.add_message(2, messageOf([&](auto& group) { group.add_message(3, way); }));
                    }));
}

Seeds seeds() {
    TinyMap street;
    street.way({{0, 0}, {40, 0}, {160, 5}}, {{"highway", "tertiary"}, {"width", "7 m"}, {"sidewalk", "both"}});
    street.way({{10, 9}, {20, 9}, {20, 19}, {10, 9}}, {{"building", "yes"}, {"height", "12.5"}});
    street.way({{140, 15}, {150, 15}, {150, 25}, {140, 15}}, {{"building", "roof"}});
    return {crossroadsMap().xml(), street.xml(), oneStreetAsPbf(),
            "=\nhighway=primary\nlanes=3\nlanes:forward=2\nmaxspeed=20 mph\nwidth=9,5 m\noneway=no\nlayer=1",
            "=\nbuilding=yes\nheight=30 ft\nbuilding:levels=4;5\nmin_height=3\nbuilding:colour=#a0b0c0"};
}

void readTags(std::string_view lines) {
    osm::Tags tags;
    for (; !lines.empty(); lines = splitAt("\n", lines).second) {
        const auto [key, value] = splitAt("=", splitAt("\n", lines).first);
        tags.add(std::string(key), std::string(value));
    }
    if (osm::isRoad(tags)) {
        const Road road = osm::roadOf(tags);
        require(std::isfinite(road.laneWidth.value) && std::isfinite(road.speedLimit.value), "a road is finite");
    }
    require(std::isfinite(osm::buildingOf(tags).height.value), "a building is finite");
    osm::isOffTheGround(tags);
}

bool read(std::string_view bytes) {
    if (bytes.starts_with(kOnlyTags)) {
        readTags(bytes);
        return true;
    }
    static const ScratchFolder folder;
    std::ofstream(folder / "fuzzed.osm", std::ios::binary) << bytes;
    const ImportedMap map = importMap(folder / "fuzzed.osm", {});
    requireScript(map.text);
    return areOnlyWarnings(map.diagnostics);
}

} // namespace

const Fuzzer kMap{"map", seeds, read};

} // namespace troupe::fuzz
