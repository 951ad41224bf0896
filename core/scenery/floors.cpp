#include "core/scenery/mesh/outlines.h"
#include "core/scenery/scenery.h"
#include "core/stage/solids.h"

namespace troupe {
namespace {

constexpr double kSlabThickness = 0.28;
constexpr double kRiser = 0.175;
constexpr double kRailingHeight = 1;
constexpr double kRailingGrain = 0.25;
constexpr double kPostSpacing = 1.3;

/// A handrail on posts, with two thinner rails under it.
void addRailing(PiecewiseMesh& solids, Point3 from, Point3 to) {
    const Coat iron = solidCoat(rgb(0x4a525e));
    solids.addBar(from + kUp * kRailingHeight, to + kUp * kRailingHeight, 0.055, solidCoat(rgb(0xa9784a)));
    for (const double height : {0.36, 0.68}) {
        solids.addBar(from + kUp * height, to + kUp * height, 0.018, iron);
    }
    const int spans = std::clamp(static_cast<int>(std::lround(length(to - from) / kPostSpacing)), 1, 2000);
    for (int post = 0; post <= spans; ++post) {
        const Point3 foot = mixed(from, to, static_cast<double>(post) / spans);
        solids.addPrism(circleRing(inPlan(foot), 0.025, 4), std::max(foot.z - 0.1, 0.0), foot.z + kRailingHeight, iron);
    }
    solids.endPiece(kRailingGrain);
}

void append(Area& area, const Area& more) {
    area.insert(area.end(), more.begin(), more.end());
}

/// Where an edge needs no railing: at walls and doors, and where a flight sets out or arrives.
Area guardedPartsOf(const Tier& tier, Area walls) {
    for (const Building& building : tier.pieces.buildings) {
        append(walls, building.area);
    }
    for (const Door& door : tier.pieces.doors) {
        walls.push_back({stripRing(door.from, door.to, 0.2), {}});
    }
    Area guarded = grown(walls, {0.2});
    for (const Flight& flight : tier.pieces.flights) {
        if (flight.level == tier.level || flight.upper == tier.level) {
            const Point end = flight.level == tier.level ? flight.foot : flight.head;
            const Point ahead = unit(flight.head - flight.foot) * 0.15;
            guarded.push_back({stripRing(end - ahead, end + ahead, flight.width.value - 0.02), {}});
        }
    }
    return guarded;
}

/// The side has the floor on its left.
void addRailingsAlong(PiecewiseMesh& solids, Point from, Point to, const AreaIndex& guarded) {
    const Point inward = rightOf(unit(from - to)) * 0.04;
    const int steps = std::clamp(static_cast<int>(length(to - from) / 0.1), 1, 5000);
    const auto at = [&](double step) { return mixed(from, to, step / steps); };
    int start = 0;
    for (int step = 0; step <= steps; ++step) {
        if (step == steps || guarded.contains(at(step + 0.5))) {
            if (length(at(step) - at(start)) > 0.25) {
                addRailing(solids, raised(at(start) + inward, 0), raised(at(step) + inward, 0));
            }
            start = step + 1;
        }
    }
}

void addSteps(Scenery& scenery, const Flight& flight, double rise) {
    const int risers = std::clamp(static_cast<int>(std::lround(rise / kRiser)), 1, 1000);
    const Point half = rightOf(unit(flight.head - flight.foot)) * (flight.width.value / 2);
    const Colour colour = flight.colour.value_or(kTreadColour);
    // Each riser is halfway along its share of the slope, so that the treads lie about the line that people follow.
    const auto riserAt = [&](int riser) {
        return mixed(flight.foot, flight.head, std::clamp((riser + 0.5) / risers, 0.0, 1.0));
    };
    for (int step = -1; step < risers; ++step) {
        const Point front = riserAt(step);
        const Point back = riserAt(step + 1);
        const double top = std::max(rise * (step + 1) / risers, 0.01);
        addSurface(scenery,
                   std::array{raised(front + half, top), raised(back + half, top), raised(back - half, top),
                              raised(front - half, top)},
                   Surface::Gravel, colour);
        if (step >= 0) {
            scenery.solids.addSweep({front - half, front + half}, false, {{0, rise * step / risers}, {0, top}},
                                    solidCoat(shaded(colour, 0.86)));
            // From above, only its nosing tells one tread from the next.
            scenery.paint.addFlat(stripRing(front, front + unit(back - front) * 0.05, flight.width.value), top,
                                  {rgb(0x4a4640), 150});
        }
    }
}

} // namespace

void addSlab(Scenery& scenery, const Tier& tier) {
    Area walls;
    for (const WallBlock& block : wallBlocks(tier.pieces)) {
        append(walls, block.plan);
    }
    Area covered = walls;
    for (const Ground& ground : tier.stack) {
        append(covered, ground.area);
    }
    const Area slab = difference(covered, tier.openings);
    const Coat concrete = solidCoat(kConcrete);
    for (const auto& [first, second, third] : triangulate(slab)) {
        scenery.solids.addFlat({third, second, first}, -kSlabThickness, concrete);
    }
    // The land is level with the ground floor, so only its openings have edges.
    std::vector<Ring> edges = ringsOf(tier.level == Level::Ground ? united(tier.openings) : slab);
    for (Ring& edge : edges) {
        if (tier.level == Level::Ground) {
            std::ranges::reverse(edge);
        }
        scenery.solids.addSweep(edge, true, {{0, -kSlabThickness}, {0, 0}}, concrete);
    }
    scenery.solids.endPiece();
    const AreaIndex guarded(guardedPartsOf(tier, walls));
    for (const Ring& edge : edges) {
        forEachSide(edge, [&](Point from, Point to) { addRailingsAlong(scenery.solids, from, to, guarded); });
    }
}

void addFlight(Scenery& scenery, const Flight& flight, Metres rise) {
    const Point3 foot = raised(flight.foot, 0);
    const Point3 head = raised(flight.head, rise.value);
    const double half = flight.width.value / 2;
    const Point3 aside = raised(rightOf(unit(flight.head - flight.foot)), 0);
    if (flight.kind == FlightKind::Stairs) {
        addSteps(scenery, flight, rise.value);
    } else {
        addSurface(scenery,
                   std::array{foot + aside * half, head + aside * half, head - aside * half, foot - aside * half},
                   Surface::Floor, flight.colour.value_or(kTreadColour));
    }
    scenery.endSurfaces();
    // The underside and the two strings. They bend where the underside leaves the floor.
    constexpr double kDepth = 0.35;
    constexpr double kLip = 0.14;
    const std::vector line{foot, mixed(foot, head, kDepth / std::max(rise.value, 2 * kDepth)), head};
    scenery.solids.addSlopingSweep(line,
                                   {{-half + 0.06, -0.1},
                                    {-half + 0.06, kLip},
                                    {-half, kLip},
                                    {-half, -kDepth},
                                    {half, -kDepth},
                                    {half, kLip},
                                    {half - 0.06, kLip},
                                    {half - 0.06, -0.1}},
                                   solidCoat(kConcrete));
    scenery.solids.endPiece();
    for (const double side : {-1.0, 1.0}) {
        const Point3 out = aside * (side * (half - 0.03));
        addRailing(scenery.solids, foot + out, head + out);
    }
}

} // namespace troupe
