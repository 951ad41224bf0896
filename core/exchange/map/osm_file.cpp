// libosmium is slow to compile, so only this file includes it.
#include "core/exchange/map/osm_file.h"

#include "core/base/file_limits.h"
#include "core/base/files.h"
#include "core/exchange/map/messages.h"

#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>
#include <osmium/visitor.hpp>

#include <fstream>

namespace troupe::osm {
namespace {

/// A dense city of the largest size that can be imported has fewer.
constexpr std::size_t kMostPoints = 1'500'000;
/// Of all nodes, ways and relations, since a small file may unpack to any size. That many points take about a third.
constexpr std::size_t kLargestUnpacked = 300 * kMegabyte;

const char* formatOf(const std::filesystem::path& path) {
    std::string start(3, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    if (start.starts_with("\x1f\x8b")) {
        return "osm.gz";
    }
    if (start == "BZh") {
        return "osm.bz2";
    }
    return start == std::string(3, '\0') ? "pbf" : "osm";
}

Point pointOf(osmium::Location location) {
    return {location.lon(), location.lat()};
}

/// libosmium tells keys from values by the zero bytes that end them. One within a text would lead it past the last tag.
void requirePairs(const osmium::TagList& tags) {
    if (std::count(tags.data() + sizeof(osmium::TagList), tags.data() + tags.byte_size(), 0) % 2 != 0) {
        throw osmium::pbf_error("zero byte in a tag");
    }
}

class Collector : public osmium::handler::Handler {
public:
    explicit Collector(Map& map) : map_(map) {}

    void node(const osmium::Node& node) {
        if (node.visible() && node.location().valid()) {
            map_.points[node.id()] = pointOf(node.location());
            if (!node.tags().empty()) {
                map_.nodes.push_back(elementOf("node", node));
            }
        }
    }

    void way(const osmium::Way& way) {
        if (!way.visible()) {
            return;
        }
        Element& element = map_.ways.emplace_back(elementOf("way", way));
        for (const osmium::NodeRef& node : way.nodes()) {
            element.members.push_back(node.ref());
            // Overpass can give a way its points in place of listing the nodes.
            if (node.location().valid()) {
                map_.points[node.ref()] = pointOf(node.location());
            }
        }
    }

    void relation(const osmium::Relation& relation) {
        Element element = elementOf("relation", relation);
        if (!relation.visible() || element.tags["type"] != "multipolygon") {
            return;
        }
        for (const osmium::RelationMember& member : relation.members()) {
            if (member.type() == osmium::item_type::way) {
                (std::string_view(member.role()) == "inner" ? element.inner : element.members).push_back(member.ref());
            }
        }
        map_.multipolygons.push_back(std::move(element));
    }

private:
    Element elementOf(std::string_view kind, const osmium::OSMObject& object) {
        Element element{kind, object.id()};
        requirePairs(object.tags());
        for (const osmium::Tag& tag : object.tags()) {
            element.tags.add(tag.key(), tag.value());
        }
        if (element.tags.is("driving_side", {"left", "right"}) && !element.tags.has("highway")) {
            map_.drivingSide = element.tags["driving_side"];
        }
        return element;
    }

    Map& map_;
};

/// Files that have been joined can list an element twice.
void putInOrder(std::vector<Element>& elements) {
    std::ranges::stable_sort(elements, {}, &Element::id);
    const auto repeats = std::ranges::unique(elements, {}, &Element::id);
    elements.erase(repeats.begin(), repeats.end());
}

/// libosmium never closes a PBF file in which it finds a fault, so one that could be within the limits is read for it.
/// `bytes` must outlive the result.
osmium::io::File sourceOf(const std::filesystem::path& path, std::string& bytes) {
    constexpr std::uintmax_t kLargestHeld = 20 * kMegabyte;
    // An absolute path, since libosmium takes "-" for standard input and fetches what looks like an address.
    osmium::io::File named(std::filesystem::absolute(path).string(), formatOf(path));
    std::error_code unknown;
    if (named.format() != osmium::io::file_format::pbf || std::filesystem::file_size(path, unknown) > kLargestHeld) {
        return named;
    }
    bytes = readFile(path);
    return osmium::io::File(bytes.data(), bytes.size(), "pbf");
}

Map readAll(const std::filesystem::path& path) {
    std::string bytes;
    osmium::io::Reader reader(sourceOf(path, bytes), osmium::osm_entity_bits::nwr);
    Map map;
    if (const osmium::Box box = reader.header().joined_boxes(); box.valid()) {
        map.bounds = {pointOf(box.bottom_left()), pointOf(box.top_right())};
    }
    Collector collector(map);
    std::size_t unpacked = 0;
    while (const osmium::memory::Buffer buffer = reader.read()) {
        unpacked += buffer.committed();
        if (unpacked > kLargestUnpacked) {
            throw Failure({path.string()},
                          messages::kMapUnpacksHugely(kLargestUnpacked / kMegabyte, messages::kMapHowToGet()));
        }
        osmium::apply(buffer, collector);
        if (map.points.size() > kMostPoints) {
            const Point centre = map.bounds.empty() ? map.points.begin()->second : map.bounds.centre();
            throw Failure({path.string()}, messages::kMapTooManyNodes(kMostPoints, howToCrop(centre)));
        }
    }
    reader.close();
    return map;
}

} // namespace

std::string_view Tags::operator[](std::string_view key) const {
    const auto found = std::ranges::find(pairs_, key, &std::pair<std::string, std::string>::first);
    return found == pairs_.end() ? std::string_view() : found->second;
}

bool Tags::is(std::string_view key, std::initializer_list<std::string_view> values) const {
    return std::ranges::find(values, (*this)[key]) != values.end();
}

std::string Element::label() const {
    const std::string_view name = tags["name"];
    return std::string(kind) + " " + std::to_string(id) + (name.empty() ? "" : " '" + std::string(name) + "'");
}

const Element* Map::way(ElementId id) const {
    const auto found = std::ranges::lower_bound(ways, id, {}, &Element::id);
    return found != ways.end() && found->id == id ? &*found : nullptr;
}

Map readMap(const std::filesystem::path& path) {
    requireReadable(path);
    try {
        Map map = readAll(path);
        putInOrder(map.nodes);
        putInOrder(map.ways);
        putInOrder(map.multipolygons);
        return map;
    } catch (const Failure&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const osmium::xml_error& error) {
        throw Failure({path.string(), static_cast<int>(error.line)},
                      messages::kMapUnreadable(error.error_string, messages::kMapHowToGet()));
    } catch (const std::exception& error) {
        throw Failure({path.string()}, messages::kMapUnreadable(error.what(), messages::kMapHowToGet()));
    }
}

Message howToCrop(Point centre) {
    constexpr double kHalfKilometre = 0.0045;
    const Point half{kHalfKilometre / std::max(0.1, std::cos(fromDegrees(centre.y).value)), kHalfKilometre};
    const auto spell = [](Point point) { return formatNumber(point.x, 4) + "," + formatNumber(point.y, 4); };
    return messages::kMapHowToCrop(spell(centre - half) + "," + spell(centre + half));
}

} // namespace troupe::osm
