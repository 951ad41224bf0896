#include "viewport/heat/heat_mesh.h"

#include "core/stage/flights.h"
#include "core/stage/solids.h"

namespace troupe {

TriangleMesh heatMeshOf(const HeatLayer& layer, const Cutaway& stage) {
    TriangleMesh mesh(stage.layout.origin);
    const Flights flights(stage.layout);
    for (const HeatLayer::Sheet& sheet : layer.sheets) {
        const auto add = [&](const Area& area, auto heightAt) {
            for (const Triangle& triangle : triangulate(area)) {
                std::array<std::uint32_t, 3> corners{};
                std::ranges::transform(triangle, corners.begin(), [&](Point corner) {
                    const Point place = layer.placeInAtlas(sheet, corner);
                    return mesh.addVertex(raised(corner, heightAt(corner)), kUp, {.detail = floats(place.x, place.y)});
                });
                mesh.addTriangle(corners[0], corners[1], corners[2]);
            }
        };
        const Area covered{{cornersOf(sheet.covers)}};
        if (stage.shows(sheet.level)) {
            const double elevation = stage.layout.elevationOf(sheet.level).value;
            add(difference(covered, flights.areaOn(sheet.level)), [elevation](Point /*corner*/) { return elevation; });
        }
        // A flight is shown with its lower level, though its top half is part of the upper.
        for (const Tread& tread : flights.all()) {
            if (stage.shows(tread.lower) && (tread.lower == sheet.level || tread.upper == sheet.level)) {
                add(intersection(covered, {{tread.partOn(sheet.level)}}),
                    [&tread](Point corner) { return tread.elevationAt(corner).value; });
            }
        }
    }
    return mesh;
}

} // namespace troupe
