#include "core/scenery/facade.h"
#include "core/scenery/mesh/outlines.h"
#include "core/stage/solids.h"

namespace troupe {
namespace {

constexpr std::array kWallColours{rgb(0xc9714f), rgb(0xe9dcc3), rgb(0xa3bdb0), rgb(0xe3b865),
                                  rgb(0xdba392), rgb(0xefe9df), rgb(0x9db0c2), rgb(0xb9805f)};
constexpr std::uint8_t kOfficeWindows = 3;

Colour wallColour(const Building& building, RandomStream& random) {
    const Colour drawn = kWallColours[random.below(kWallColours.size())];
    return building.colour.value_or(building.facade == Facade::Offices ? blended(drawn, rgb(0xc9d0d8), 0.75) : drawn);
}

/// Such as "Building 12", which no shop would write over its door.
bool isNumbered(const std::string& name) {
    return !name.empty() && name.back() >= '0' && name.back() <= '9';
}

Architecture architectureOf(const Building& building, RandomStream& random) {
    Architecture made{.facade = building.height.value < 2.8 ? Facade::Plain : building.facade,
                      .colour = wallColour(building, random),
                      .height = building.height.value,
                      .sign = isNumbered(building.name) ? "" : building.name};
    made.eaves = made.height - std::min(0.8, made.height * 0.12);
    const double groundFloor = made.facade == Facade::Shops ? 4.2 : 3.4;
    made.storeys = made.eaves < groundFloor + 2.5 ? 0 : static_cast<int>(std::lround((made.eaves - groundFloor) / 3.1));
    made.firstFloor = made.storeys > 0 ? groundFloor : made.eaves;
    made.windowStyle = made.facade == Facade::Offices ? kOfficeWindows : static_cast<std::uint8_t>(random.below(3));
    return made;
}

template <typename Piece>
AreaIndex indexOf(const std::vector<Piece>& pieces) {
    Area area;
    for (const Piece& piece : pieces) {
        area.insert(area.end(), piece.area.begin(), piece.area.end());
    }
    return AreaIndex(area);
}

/// What lies round the buildings of one level.
struct Surroundings {
    AreaIndex grounds;
    AreaIndex buildings;

    [[nodiscard]] bool opensOnStreet(Point from, Point to) const {
        return std::ranges::any_of(std::array{0.15, 0.5, 0.85}, [&](double share) {
            const auto before = [&](double out) { return mixed(from, to, share) + rightOf(unit(to - from)) * out; };
            return (grounds.contains(before(1)) || grounds.contains(before(6))) && !buildings.contains(before(1));
        });
    }

    [[nodiscard]] bool opensOnAlley(Point from, Point to) const {
        constexpr double kWidestAlley = 4.5;
        return std::ranges::any_of(std::array{0.15, 0.5, 0.85}, [&](double share) {
            const auto before = [&](double out) { return mixed(from, to, share) + rightOf(unit(to - from)) * out; };
            return !buildings.contains(before(1)) && buildings.contains(before(kWidestAlley));
        });
    }
};

void addMouldings(PiecewiseMesh& solids, const Architecture& architecture, const Ring& border) {
    const double top = architecture.height;
    const double parapet = top - architecture.eaves;
    const double out = architecture.facade == Facade::Plain || architecture.facade == Facade::Offices ? 0.05 : 0.32;
    const Coat stone = solidCoat(kTrimStone);
    solids.addSweep(border, true, {{0, architecture.eaves}, {0, top}}, solidCoat(architecture.colour));
    solids.endPiece();
    solids.addSweep(border, true, {{0, top}, {-0.25, top}, {-0.25, architecture.eaves}}, stone);
    solids.endPiece(1.5);
    solids.addSweep(border, true, {{0, top - 0.7 * parapet}, {out, top - 0.35 * parapet}, {out, top}, {0, top}}, stone);
    solids.endPiece(0.6);
    if (architecture.storeys > 0 && architecture.facade != Facade::Plain) {
        const double course = architecture.firstFloor;
        solids.addSweep(border, true,
                        {{0, course - 0.12}, {0.14, course - 0.06}, {0.14, course + 0.1}, {0, course + 0.14}}, stone);
        solids.endPiece(0.3);
    }
}

void addRoof(TriangleMesh& solids, const Architecture& architecture, const Polygon& plan, RandomStream& random) {
    const double deck = mixed(architecture.eaves, architecture.height, 0.4);
    const Area roof{plan};
    addArea(solids, roof, deck, solidCoat(blended(rgb(0x9a9aa0), architecture.colour, 0.18)));
    if (architecture.facade == Facade::Plain) {
        return;
    }
    const Box bounds = boundsOf(roof);
    const Point along = unit(plan.outline[1] - plan.outline[0]);
    for (int attempt = 0; attempt < 4; ++attempt) {
        const Point centre{random.uniform(bounds.low.x, bounds.high.x), random.uniform(bounds.low.y, bounds.high.y)};
        const double size = attempt == 0 ? 1.7 : random.uniform(0.4, 0.9);
        const auto onRoof = [&](Point corner) { return contains(roof, corner); };
        if (std::ranges::all_of(circleRing(centre, 1.5 * size + 1, 8), onRoof)) {
            solids.addPrism(stripRing(centre - along * size, centre + along * size, 1.3 * size), deck,
                            deck + 1.1 + 0.5 * size + 0.05 * attempt,
                            solidCoat(blended(architecture.colour, rgb(0xd9d5cf), 0.6)));
        }
    }
}

} // namespace

Colour colourOf(const Building& building) {
    RandomStream random(Seed{}, keyOf(building.name), Key{});
    return wallColour(building, random);
}

void addBuildings(Scenery& scenery, const Tier& tier) {
    const Surroundings surroundings{indexOf(tier.stack), indexOf(tier.pieces.buildings)};
    // Flower boxes are most of the triangles of a house, so a whole town has fewer to each.
    const double flowers = std::clamp(5.0 / static_cast<double>(1 + tier.pieces.buildings.size()), 0.02, 0.13);
    for (const Building& building : tier.pieces.buildings) {
        RandomStream random(Seed{}, keyOf(building.name), Key{});
        for (const Polygon& plan : united(building.area)) {
            Architecture architecture = architectureOf(building, random);
            architecture.flowerShare = flowers;
            for (const Ring& border : ringsOf({plan})) {
                forEachSide(border, [&](Point from, Point to) {
                    const BuildingSide side{from, to, surroundings.opensOnStreet(from, to),
                                            surroundings.opensOnAlley(from, to)};
                    addFacade(scenery, architecture, side, random);
                });
                addMouldings(scenery.solids, architecture, border);
            }
            addRoof(scenery.solids, architecture, plan, random);
            scenery.solids.endPiece();
            scenery.footings.push_back(plan);
        }
    }
}

} // namespace troupe
