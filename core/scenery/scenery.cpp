#include "core/scenery/scenery.h"

#include "core/scenery/mesh/outlines.h"
#include "core/stage/solids.h"

namespace troupe {
namespace {

constexpr Colour kEarth = rgb(0x77706a);

template <typename Piece>
std::vector<Piece> piecesOn(Level level, const std::vector<Piece>& pieces) {
    std::vector<Piece> chosen;
    std::ranges::copy_if(pieces, std::back_inserter(chosen), [&](const Piece& piece) { return piece.level == level; });
    return chosen;
}

std::vector<Ground> smallestFirst(const std::vector<Ground>& grounds) {
    std::vector<std::pair<double, std::size_t>> sized;
    sized.reserve(grounds.size());
    for (const Ground& ground : grounds) {
        sized.emplace_back(squareMetresOf(ground.area), sized.size());
    }
    std::ranges::sort(sized);
    std::vector<Ground> stack;
    stack.reserve(sized.size());
    for (const auto& entry : sized) {
        stack.push_back(grounds[entry.second]);
    }
    return stack;
}

/// A wall as high as the floor above would flicker through it.
void keepUnder(Metres& height, const Layout& layout, Level level) {
    for (const Level other : stackedLevels(layout)) {
        const Metres rise = layout.elevationOf(other) - layout.elevationOf(level);
        if (other > level && std::abs(height.value - rise.value) < 0.1) {
            height = rise - Metres{0.1};
        }
    }
}

void addTier(Scenery& scenery, const Layout& layout, const Tier& tier) {
    addGrounds(scenery, tier);
    addEdgings(scenery, tier);
    addBuildings(scenery, tier);
    addWalls(scenery, tier.pieces);
    addRails(scenery, tier.pieces);
    if (!tier.lowest) {
        addSlab(scenery, tier);
    }
    for (const Flight& flight : piecesOn(tier.level, layout.flights)) {
        addFlight(scenery, flight, layout.elevationOf(flight.upper) - layout.elevationOf(flight.level));
    }
    for (const Prop& prop : layout.props) {
        if (!prop.footprint.empty() && prop.level == tier.level) {
            scenery.footings.push_back({prop.footprint, {}});
        }
    }
}

} // namespace

Tier::Tier(const Layout& layout, Level which, const RoadNetwork& network)
    : level(which),
      pieces{.origin = layout.origin,
             .grounds = piecesOn(level, layout.grounds),
             .buildings = piecesOn(level, layout.buildings),
             .walls = piecesOn(level, layout.walls),
             .doors = piecesOn(level, layout.doors),
             .places = piecesOn(level, layout.places),
             .paths = piecesOn(level, layout.paths),
             .flights = layout.flights},
      stack(smallestFirst(pieces.grounds)),
      hasRoads(level == Level::Ground && !network.paved.empty()),
      lowest(level == stackedLevels(layout).front()),
      openings(openingsIn(layout, level)) {
    if (hasRoads) {
        stack.insert(stack.begin(), {Ground{{}, network.carriageway, Surface::Asphalt},
                                     Ground{{}, difference(network.paved, network.carriageway), Surface::Paving}});
    }
    for (Wall& wall : pieces.walls) {
        keepUnder(wall.height, layout, level);
    }
    for (Ground& ground : pieces.grounds) {
        keepUnder(ground.wallHeight, layout, level);
    }
    for (Building& building : pieces.buildings) {
        keepUnder(building.height, layout, level);
    }
}

Scenery::Scenery(const Layout& layout, const Streetscape& streets, Level top, Lettering writing)
    : lettering(writing),
      grounds(kGroundPatterns.size(), PiecewiseMesh(layout.origin)),
      paint(layout.origin),
      solids(layout.origin),
      windows(layout.origin),
      shopFronts(layout.origin),
      footingsElevation(layout.elevationOf(std::min(top, Level::Ground))),
      baseElevation(layout.elevationOf(stackedLevels(layout).front())),
      land(top < Level::Ground ? kEarth : landColour(layout)) {
    Area chosenFootings;
    for (const Level level : stackedLevels(layout)) {
        if (level > top) {
            break;
        }
        setElevation(layout.elevationOf(level));
        addTier(*this, layout, Tier(layout, level, streets.network));
        if (level == Level::Ground) {
            addStreets(*this, streets);
            addBridgesAndTunnels(*this, layout, streets.network);
        }
        if (level <= Level::Ground) {
            chosenFootings = footings;
        }
        footings.clear();
        endSurfaces();
    }
    footings = std::move(chosenFootings);
}

void Scenery::setElevation(Metres elevation) {
    for (PiecewiseMesh* mesh : {&paint, &solids, &windows, &shopFronts}) {
        mesh->setElevation(elevation.value);
    }
    for (PiecewiseMesh& mesh : grounds) {
        mesh.setElevation(elevation.value);
    }
}

void Scenery::endSurfaces() {
    paint.endPiece();
    for (PiecewiseMesh& mesh : grounds) {
        mesh.endPiece();
    }
}

double squareMetresOf(const Area& area) {
    double total = 0;
    for (const Ring& ring : ringsOf(area)) {
        total += signedArea(ring);
    }
    return total;
}

void addArea(TriangleMesh& mesh, const Area& area, double height, const Coat& coat) {
    for (const Triangle& triangle : triangulate(area)) {
        mesh.addFlat({triangle.begin(), triangle.end()}, height, coat);
    }
}

} // namespace troupe
