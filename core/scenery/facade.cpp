#include "core/scenery/facade.h"

#include "core/scenery/mesh/outlines.h"

namespace troupe {
namespace {

constexpr double kBayWidth = 2.7;
/// The sides of a round building are about this wide.
constexpr double kNarrowestBay = 0.8;
constexpr double kAwningGrain = 0.6;
constexpr std::array kShopColours{rgb(0x1f8a80), rgb(0xe0a426), rgb(0xc4443a), rgb(0x2f5f96),
                                  rgb(0x3f7d4a), rgb(0xdb6f35), rgb(0x8a3d5c)};
/// What goes with each of those on the woodwork.
constexpr std::array kJoineryColours{rgb(0x24524f), rgb(0x34405a), rgb(0x71302d), rgb(0x2b4262),
                                     rgb(0x2f4f38), rgb(0x3c4148), rgb(0x522d40)};
constexpr std::array kFlowerColours{rgb(0xe0566b), rgb(0xf08fa8), rgb(0x6fa545), rgb(0xe8b13c)};

/// Places things on a side by the bay, the distance out from the wall and the height.
struct Frontage {
    BuildingSide side;
    int bays = 1;

    [[nodiscard]] double bayWidth() const { return length(side.to - side.from) / bays; }
    [[nodiscard]] Point plan(double bay, double out = 0) const {
        return mixed(side.from, side.to, bay / bays) + rightOf(unit(side.to - side.from)) * out;
    }
    [[nodiscard]] Point3 at(double bay, double out, double height) const { return raised(plan(bay, out), height); }
    /// The plan of something that stands out from the wall.
    [[nodiscard]] Ring ledge(double bay, double width, double depth) const {
        const double half = width / 2 / bayWidth();
        return {plan(bay - half), plan(bay - half, depth), plan(bay + half, depth), plan(bay + half)};
    }
};

/// A stretch of wall on which a shader draws openings.
struct Panel {
    int firstBay = 0;
    int bays = 1;
    double bottom = 0;
    double top = 0;
    int storeys = 1;
};

/// The details count bays and storeys, and give their sizes. The count starts at random, to vary the rooms behind.
void addPanel(TriangleMesh& mesh, const Frontage& front, const Panel& panel, Coat coat, RandomStream& random) {
    const auto start = static_cast<double>(6 * random.below(40));
    const Point3 normal = raised(front.plan(0, 1) - front.plan(0), 0);
    const auto corner = [&](int right, int up) {
        coat.detail = floats(start + right * panel.bays, up * panel.storeys, front.bayWidth(),
                             (panel.top - panel.bottom) / panel.storeys);
        return mesh.addVertex(front.at(panel.firstBay + right * panel.bays, 0, up == 0 ? panel.bottom : panel.top),
                              normal, coat);
    };
    const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
    mesh.addTriangle(corners[0], corners[1], corners[2]);
    mesh.addTriangle(corners[0], corners[2], corners[3]);
}

void addAwning(TriangleMesh& mesh, const Frontage& front, const Panel& shop, Colour colour, bool striped) {
    const double margin = 0.35 / front.bayWidth();
    const double from = shop.firstBay + margin;
    const double to = shop.firstBay + shop.bays - margin;
    const int stripes = striped ? 2 * static_cast<int>((to - from) * front.bayWidth() / 0.75) + 1 : 1;
    const double top = 0.76 * shop.top;
    const double lip = top - 0.62;
    const double hem = lip - 0.2;
    constexpr double kOut = 1.35;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const double left = mixed(from, to, static_cast<double>(stripe) / stripes);
        const double right = mixed(from, to, (stripe + 1.0) / stripes);
        mesh.addSweep({front.plan(left), front.plan(right)}, false, {{kOut, hem}, {kOut, lip}, {0, top}},
                      solidCoat(stripe % 2 == 0 ? colour : rgb(0xf6f1e6)));
    }
    const Coat lining = solidCoat(shaded(colour, 0.85));
    mesh.addSweep({front.plan(from), front.plan(to)}, false,
                  {{0, top - 0.03}, {kOut - 0.02, lip - 0.02}, {kOut - 0.02, hem}}, lining);
    for (const double end : {from, to}) {
        const std::array gusset{front.at(end, 0, lip), front.at(end, kOut, lip), front.at(end, 0, top)};
        mesh.addFace(gusset, lining);
        mesh.addFace({gusset[2], gusset[1], gusset[0]}, lining);
    }
}

void addSign(Scenery& scenery, const Frontage& front, const Panel& shop, const std::string& text) {
    if (scenery.lettering == nullptr) {
        return;
    }
    PiecewiseMesh& solids = scenery.solids;
    const auto onFascia = [&](Point point) {
        return front.at(shop.firstBay + shop.bays / 2.0 + point.x / front.bayWidth(), 0.03, 0.862 * shop.top + point.y);
    };
    const Coat gilt = solidCoat(rgb(0xe3d2a4), Finish::Glow);
    solids.endPiece(kAwningGrain);
    for (const Triangle& triangle : scenery.lettering(text, {shop.bays * front.bayWidth() - 1.2, 0.38})) {
        solids.addFace({onFascia(triangle[0]), onFascia(triangle[1]), onFascia(triangle[2])}, gilt);
    }
    solids.endPiece(0.1);
}

void addShops(Scenery& scenery, const Architecture& architecture, const Frontage& front, bool awnings,
              RandomStream& random) {
    const Coat pier = solidCoat(blended(architecture.colour, kTrimStone, 0.45));
    const double inset = 0.2 / front.bayWidth();
    std::size_t colour = random.below(kShopColours.size());
    for (int bay = 0; bay < front.bays;) {
        const int left = front.bays - bay;
        const Panel shop{bay, left == 4 ? 2 : std::min(left, 3), 0, architecture.firstFloor};
        colour = (colour + 1 + random.below(3)) % kShopColours.size();
        addPanel(scenery.shopFronts, front, shop, {kJoineryColours[colour]}, random);
        if (awnings && random.uniform() < 0.85) {
            addAwning(scenery.solids, front, shop, kShopColours[colour], random.uniform() < 0.8);
        }
        if (bay % 12 == 0 && !architecture.sign.empty()) {
            addSign(scenery, front, shop, architecture.sign);
        }
        bay += shop.bays;
        for (const double end : {shop.firstBay + inset, bay - inset}) {
            scenery.solids.addPrism(front.ledge(end, 0.4, 0.08), 0, architecture.firstFloor, pier);
        }
    }
    scenery.shopFronts.endPiece();
    scenery.solids.endPiece(kAwningGrain);
}

void addFlowerBoxes(PiecewiseMesh& solids, const Frontage& front, const Panel& panel, double share,
                    RandomStream& random) {
    const double storeyHeight = (panel.top - panel.bottom) / panel.storeys;
    const Radians along = headingOf(front.side.to - front.side.from);
    for (int window = 0; window < panel.bays * std::min(panel.storeys, 3); ++window) {
        if (random.uniform() > share) {
            continue;
        }
        const auto [storey, bay] = std::div(window, panel.bays);
        const double sill = panel.bottom + (storey + 0.25) * storeyHeight;
        solids.addPrism(front.ledge(bay + 0.5, 1.2, 0.28), sill - 0.2, sill, solidCoat(rgb(0x8f5238)));
        const Colour flowers = kFlowerColours[random.below(kFlowerColours.size())];
        for (const double aside : {-0.3, 0.3}) {
            addPart(solids,
                    {Shape::Foliage,
                     front.at(bay + 0.5 + aside / front.bayWidth(), 0.17, sill + 0.08),
                     {0.72, 0.36, 0.36},
                     {Radians{}, Radians{}, along},
                     flowers},
                    Detail::Low);
        }
    }
    solids.endPiece(0.3);
}

/// A plinth and pilasters, without which a church or a warehouse would be a featureless slab.
void addPilasters(PiecewiseMesh& solids, const Architecture& architecture, const BuildingSide& side) {
    const Frontage front{side, std::max(1, static_cast<int>(length(side.to - side.from) / (1.5 * kBayWidth)))};
    const Coat stone = solidCoat(blended(architecture.colour, kTrimStone, 0.4));
    const double inset = 0.3 / front.bayWidth();
    for (int bay = 0; bay <= front.bays; ++bay) {
        solids.addPrism(front.ledge(std::clamp<double>(bay, inset, front.bays - inset), 0.6, 0.14), 0,
                        architecture.eaves, stone);
    }
    solids.addSweep({side.from, side.to}, false, {{0.08, 0}, {0.08, 1}, {0, 1.1}},
                    solidCoat(blended(architecture.colour, rgb(0x8d8880), 0.6)));
    solids.endPiece(kAwningGrain);
}

} // namespace

void addFacade(Scenery& scenery, const Architecture& architecture, const BuildingSide& side, RandomStream& random) {
    const double width = length(side.to - side.from);
    if (architecture.facade == Facade::Plain || width < kNarrowestBay) {
        scenery.solids.addSweep({side.from, side.to}, false, {{0, 0}, {0, architecture.eaves}},
                                solidCoat(architecture.colour));
        scenery.solids.endPiece();
        if (width > kBayWidth && architecture.height > 6) {
            addPilasters(scenery.solids, architecture, side);
        }
        return;
    }
    const Frontage front{side, std::max(1, static_cast<int>(std::lround(width / kBayWidth)))};
    const bool frontsStreet = side.onStreet && width > 2.2;
    if (architecture.facade == Facade::Shops && frontsStreet && architecture.firstFloor > 3.5) {
        addShops(scenery, architecture, front, !side.onAlley, random);
    } else {
        addPanel(scenery.windows, front, {0, front.bays, 0, architecture.firstFloor},
                 {blended(architecture.colour, rgb(0xb9b0a3), 0.4), architecture.windowStyle}, random);
    }
    if (architecture.storeys > 0) {
        const Panel upper{0, front.bays, architecture.firstFloor, architecture.eaves, architecture.storeys};
        addPanel(scenery.windows, front, upper, {architecture.colour, architecture.windowStyle}, random);
        if (architecture.facade != Facade::Offices && frontsStreet) {
            addFlowerBoxes(scenery.solids, front, upper, architecture.flowerShare, random);
        }
    }
    scenery.windows.endPiece();
}

} // namespace troupe
