#include "core/scenery/mesh/outlines.h"
#include "core/scenery/scenery.h"
#include "core/scenery/streets/sloping_line.h"
#include "core/stage/solids.h"

namespace troupe {
namespace {

constexpr double kDeckThickness = 0.7;
constexpr double kParapetHeight = 0.9;
constexpr double kPierSpacing = 16;
/// Long enough to hide a bus until it is no longer drawn.
constexpr double kHoodLength = 15;
constexpr double kHeadroom = 4.1;

/// Between two distances to the right of the line.
void addBand(Scenery& scenery, const std::vector<Point3>& line, double left, double right, Surface surface) {
    const std::vector<Point> mitres = mitresOf(inPlan(line), false);
    const auto edge = [&](std::size_t index, double out) { return line[index] + raised(mitres[index] * out, 0); };
    for (std::size_t end = 1; end < line.size(); ++end) {
        addSurface(scenery, std::array{edge(end - 1, right), edge(end, right), edge(end, left), edge(end - 1, left)},
                   surface);
    }
}

/// All that lies to the right of the line, which is half of the bridge.
void addHalfDeck(Scenery& scenery, const std::vector<Point3>& line, double kerb, double edge) {
    addBand(scenery, line, 0, kerb, Surface::Asphalt);
    addBand(scenery, line, kerb, edge, Surface::Paving);
    const Coat concrete = solidCoat(kConcrete);
    scenery.solids.addSlopingSweep(line, {{kerb + 0.24, 0}, {kerb + 0.2, 0.07}, {kerb, 0.07}, {kerb, 0}}, concrete);
    scenery.solids.addSlopingSweep(
        line, {{0, -kDeckThickness}, {edge - 0.4, -kDeckThickness}, {edge + 0.25, -0.25}, {edge + 0.25, 0}},
        solidCoat(shaded(kConcrete, 0.85)));
    scenery.solids.addSlopingSweep(
        line, {{edge + 0.25, 0}, {edge + 0.2, kParapetHeight}, {edge, kParapetHeight}, {edge, 0}}, concrete);
}

void addPiers(TriangleMesh& solids, const SlopingLine& road, double edge, const AreaIndex& paved) {
    const int count = std::clamp(static_cast<int>(road.plan.length() / kPierSpacing), 1, 1000);
    for (int pier = 0; pier < count; ++pier) {
        const double along = road.plan.length() * (pier + 0.5) / count;
        const Ring plan = stripRing(inPlan(road.at(along, -0.6 * edge)), inPlan(road.at(along, 0.6 * edge)), 1);
        const double top = road.at(along).z - kDeckThickness + 0.1;
        const bool inTheWay = paved.contains(road.plan.at(along)) ||
                              std::ranges::any_of(plan, [&](Point corner) { return paved.contains(corner); });
        if (top > 0.3 && !inTheWay) {
            solids.addPrism(plan, 0, top, solidCoat(shaded(kConcrete, 0.9)));
        }
    }
}

void addBridge(Scenery& scenery, const Road& road, const Stretch& stretch, const AreaIndex& paved) {
    const double kerb = stretch.width.value / 2;
    const double edge = kerb + std::max(road.sidewalk.value, 0.3);
    addHalfDeck(scenery, stretch.line, kerb, edge);
    addHalfDeck(scenery, {stretch.line.rbegin(), stretch.line.rend()}, kerb, edge);
    addPiers(scenery.solids, SlopingLine(stretch.line), edge, paved);
    scenery.solids.endPiece();
    scenery.endSurfaces();
}

void addRaisedJunction(Scenery& scenery, const Junction& junction) {
    const double top = junction.elevation.value;
    const double bottom = std::max(top - kDeckThickness, 0.0);
    const Coat concrete = solidCoat(shaded(kConcrete, 0.85));
    for (const auto& [first, second, third] : triangulate({junction.area})) {
        addSurface(scenery, std::array{raised(first, top), raised(second, top), raised(third, top)}, Surface::Asphalt);
        scenery.solids.addFlat({third, second, first}, bottom, concrete);
    }
    for (const Ring& border : ringsOf({junction.area})) {
        scenery.solids.addSweep(border, true, {{0, bottom}, {0, top - 0.02}}, concrete);
    }
    scenery.solids.endPiece();
    scenery.endSurfaces();
}

/// A portal at the start of the line, with a turfed roof that comes down to the ground behind it.
void addMouth(PiecewiseMesh& solids, const SlopingLine& road, double half) {
    const double reach = std::min(kHoodLength, road.plan.length() / 2);
    const double tail = std::min(reach + 5, road.plan.length() / 2);
    const double outer = half + 0.5;
    const double top = kHeadroom + 0.3;
    const double back = top - 0.6;
    const auto at = [&](double along, double out, double up) { return raised(inPlan(road.at(along, out)), up); };
    const Coat concrete = solidCoat(kConcrete);
    for (const double side : {-1.0, 1.0}) {
        const Point corner = inPlan(road.at(0, side * (half + 0.35)));
        const Point depth = road.plan.directionAt(0) * 0.4;
        solids.addPrism(stripRing(corner - depth, corner + depth, 0.7), 0, top + 0.55, concrete);
        std::array wall{at(0, side * outer, 0), at(tail, side * outer, 0), at(reach, side * outer, back),
                        at(0, side * outer, top)};
        if (side < 0) {
            std::ranges::reverse(wall);
        }
        solids.addFace(wall, solidCoat(shaded(kConcrete, 0.9)));
    }
    solids.addBar(at(0, -half, top + 0.1), at(0, half, top + 0.1), 0.7, concrete);
    const Coat turf = solidCoat(rgb(0x8fa868));
    solids.addFace({at(0, outer, top), at(reach, outer, back), at(reach, -outer, back), at(0, -outer, top)}, turf);
    solids.addFace({at(reach, outer, back), at(tail, outer, 0), at(tail, -outer, 0), at(reach, -outer, back)}, turf);
    solids.addFace({at(0, -half, 0), at(0, half, 0), at(0, half, top), at(0, -half, top)},
                   solidCoat(rgb(0x14161b), Finish::Glow));
    solids.endPiece();
}

} // namespace

void addBridgesAndTunnels(Scenery& scenery, const Layout& layout, const RoadNetwork& network) {
    const AreaIndex paved(network.paved);
    for (const Stretch& stretch : network.stretches) {
        const Road& road = layout.roads[stretch.road.index()];
        if (road.grade == Grade::Bridge) {
            addBridge(scenery, road, stretch, paved);
        }
        if (road.grade == Grade::Tunnel && stretch.line.front().z > -0.02) {
            addMouth(scenery.solids, SlopingLine(stretch.line), stretch.width.value / 2);
        }
        if (road.grade == Grade::Tunnel && stretch.line.back().z > -0.02) {
            addMouth(scenery.solids, SlopingLine({stretch.line.rbegin(), stretch.line.rend()}),
                     stretch.width.value / 2);
        }
    }
    for (const Junction& junction : network.junctions) {
        if (junction.elevation.value > 0.05) {
            addRaisedJunction(scenery, junction);
        }
    }
}

} // namespace troupe
