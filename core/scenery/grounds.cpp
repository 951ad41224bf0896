#include "core/scenery/depths.h"
#include "core/scenery/fitted_grounds.h"
#include "core/scenery/mesh/outlines.h"
#include "core/scenery/scenery.h"
#include "core/stage/solids.h"

#include <map>

namespace troupe {
namespace {

struct SurfaceLook {
    Colour colour;
    GroundPattern pattern;
    /// The size of one repeat of the pattern, in metres.
    Point cell;
    std::uint8_t contrast;
    /// How far each row of slabs is shifted along the last.
    double stagger = 0;
};

SurfaceLook lookOf(Surface surface) {
    switch (surface) {
    case Surface::Paving: return {rgb(0xd6c9b8), GroundPattern::Slabs, {1.2, 0.8}, 255, 0.5};
    case Surface::Floor: return {rgb(0xdac9ad), GroundPattern::Slabs, {1, 1}, 190};
    case Surface::Asphalt: return {rgb(0x6b6c76), GroundPattern::Mottled, {4, 4}, 80};
    case Surface::Grass: return {rgb(0x86b055), GroundPattern::Mottled, {2.5, 2.5}, 170};
    case Surface::Gravel: return {rgb(0xd3bd98), GroundPattern::Mottled, {0.7, 0.7}, 110};
    case Surface::Crossing: return {rgb(0x6b6c76), GroundPattern::Zebra, {1, 1}, 255};
    case Surface::Water: break;
    }
    return {rgb(0x4f9fc4), GroundPattern::Ripples, {1, 1}, 255};
}

bool isAsphalt(const Layout& layout, Point point) {
    return std::ranges::any_of(layout.grounds, [&](const Ground& ground) {
        return ground.surface == Surface::Asphalt && contains(ground.area, point);
    });
}

/// The way that a pattern runs: along the longest side. On a crossing, sides that face the traffic come first.
Point grainOf(const Layout& layout, const Ground& ground, const Polygon& polygon) {
    Point grain{1, 0};
    double best = 0;
    forEachSide(ringsOf({polygon}).front(), [&](Point from, Point to) {
        const Point along = unit(to - from);
        const bool facesTraffic =
            ground.surface == Surface::Crossing && isAsphalt(layout, (from + to) / 2 + rightOf(along) * 0.5);
        const double weight = length(to - from) * (facesTraffic ? 100 : 1);
        if (weight > best) {
            best = weight;
            grain = along;
        }
    });
    return grain;
}

/// The side of the squares by which the triangles of a large ground are gathered into pieces.
constexpr double kTile = 120;
/// How far the land reaches round a stage with a cellar, which it has to hide.
constexpr double kApron = 3000;
/// The size of one repeat of the land's pattern, as in `ground.vert`.
constexpr Point kLandCell{22, 22};
/// In place of the depth of a layer: the ground is as far away as it really is.
constexpr double kTrueDepth = 0;

/// The details are the place in the pattern, the depth of the layer and the stagger; the alpha is the contrast.
struct Covering {
    SurfaceLook look;
    Point anchor;
    Point grain{1, 0};
    double depth = kTrueDepth;

    [[nodiscard]] PiecewiseMesh& meshIn(Scenery& scenery) const {
        return scenery.grounds[static_cast<std::size_t>(look.pattern)];
    }

    void addFace(Scenery& scenery, std::span<const Point3> corners) const {
        TriangleMesh& mesh = meshIn(scenery);
        const auto first = static_cast<std::uint32_t>(mesh.vertices().size());
        for (std::uint32_t corner = 0; corner < corners.size(); ++corner) {
            const Point offset = inPlan(corners[corner]) - anchor;
            const Floats4 detail =
                floats(dot(offset, grain) / look.cell.x, cross(grain, offset) / look.cell.y, depth, look.stagger);
            mesh.addVertex(corners[corner], kUp, {look.colour, look.contrast, detail});
            if (corner >= 2) {
                mesh.addTriangle(first, first + corner - 1, first + corner);
            }
        }
    }

    void fill(Scenery& scenery, const Area& area) const {
        std::map<std::pair<long, long>, std::vector<Triangle>> tiles;
        for (const Triangle& triangle : triangulate(area)) {
            tiles[{std::lround(triangle[0].x / kTile), std::lround(triangle[0].y / kTile)}].push_back(triangle);
        }
        for (const auto& [tile, triangles] : tiles) {
            for (const auto& [first, second, third] : triangles) {
                addFace(scenery, std::array{raised(first, 0), raised(second, 0), raised(third, 0)});
            }
            meshIn(scenery).endPiece();
        }
    }
};

void addGround(Scenery& scenery, const Layout& layout, const Ground& ground, const Area& area, double depth) {
    Covering covering{.look = lookOf(ground.surface), .depth = depth};
    covering.look.colour = colourOf(ground);
    const GroundPattern pattern = covering.look.pattern;
    for (const Polygon& polygon : area) {
        if (pattern == GroundPattern::Slabs || pattern == GroundPattern::Zebra) {
            covering.grain = grainOf(layout, ground, polygon);
        }
        covering.anchor = pattern == GroundPattern::Zebra ? boundsOf({polygon}).centre() : layout.origin;
        covering.fill(scenery, {polygon});
    }
}

/// Each is given one depth behind every solid, so none flickers through another.
void addLayers(Scenery& scenery, const Tier& tier) {
    for (std::size_t rank = 0; rank < tier.stack.size(); ++rank) {
        const double share = static_cast<double>(rank) / static_cast<double>(tier.stack.size());
        const Ground& ground = tier.stack[rank];
        addGround(scenery, tier.pieces, ground, united(ground.area), kDeepestSolid + 0.04 + 0.12 * share);
    }
}

bool overlap(const Box& first, const Box& second) {
    return first.low.x < second.high.x && second.low.x < first.high.x && first.low.y < second.high.y &&
           second.low.y < first.high.y;
}

/// These have to hide the levels under them, so they lie at their true depth, and are cut to fit each other.
void addInlay(Scenery& scenery, const Tier& tier) {
    const Area covered = addFittedGrounds(scenery, tier);
    if (tier.level == Level::Ground) {
        const Point origin = tier.pieces.origin;
        const Covering land{{scenery.land, GroundPattern::Mottled, kLandCell, kLandContrast}, origin};
        land.fill(scenery, difference({{circleRing(origin, kApron, 16), {}}}, covered));
    }
}

void addMarking(TriangleMesh& paint, const Area& whole, Colour colour) {
    const double border = std::clamp(0.03 * std::sqrt(squareMetresOf(whole)), 0.07, 0.6);
    addArea(paint, whole, 0, {colour, 105});
    addArea(paint, difference(whole, grown(whole, {-border})), 0, {colour, 235});
}

} // namespace

Colour colourOf(const Ground& ground) {
    return ground.colour.value_or(lookOf(ground.surface).colour);
}

bool isFloorPlan(const Layout& layout) {
    return std::ranges::any_of(layout.grounds, [](const Ground& ground) { return ground.wallHeight.value > 0; });
}

Colour landColour(const Layout& layout) {
    return isFloorPlan(layout) ? rgb(0x94969b) : rgb(0xa3b088);
}

std::optional<Colour> markingOf(const Place& place) {
    return !place.colour && place.role == "Exit" ? rgb(0x22b573) : place.colour;
}

Area addFittedGrounds(Scenery& scenery, const Tier& tier) {
    Area covered = tier.openings;
    for (const Ground& ground : tier.stack) {
        const Box bounds = boundsOf(ground.area);
        Area above;
        std::ranges::copy_if(covered, std::back_inserter(above),
                             [&](const Polygon& polygon) { return overlap(boundsOf({polygon}), bounds); });
        addGround(scenery, tier.pieces, ground, difference(ground.area, above), kTrueDepth);
        covered.insert(covered.end(), ground.area.begin(), ground.area.end());
    }
    return covered;
}

void addGrounds(Scenery& scenery, const Tier& tier) {
    if (tier.lowest) {
        addLayers(scenery, tier);
    } else {
        addInlay(scenery, tier);
    }
    for (const Place& place : tier.pieces.places) {
        if (const auto colour = markingOf(place)) {
            addMarking(scenery.paint, difference(place.area, tier.openings), *colour);
            scenery.paint.endPiece();
        }
    }
}

void addSurface(Scenery& scenery, std::span<const Point3> corners, Surface surface, std::optional<Colour> colour) {
    Covering covering{lookOf(surface), inPlan(corners[0]), unit(inPlan(corners[1] - corners[0]))};
    covering.look.colour = colour.value_or(covering.look.colour);
    covering.addFace(scenery, corners);
}

} // namespace troupe
