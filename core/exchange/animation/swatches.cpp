// Plainer likenesses of what ground.frag, windows.frag and shop_front.frag draw.
#include "core/exchange/animation/patchwork.h"

namespace troupe {
namespace {

constexpr int kPixelsInACell = 64;
/// A shop front repeats after this many bays, of which the second has a door.
constexpr int kBays = 6;
constexpr Colour kStone = rgb(0xf2ecde);
constexpr Colour kGlass = rgb(0x47607d);
constexpr Colour kShopGlass = rgb(0x6a675f);
constexpr Colour kShutter = rgb(0x3d6661);
constexpr Colour kStripe = rgb(0xf0ede6);

bool isWithin(Point here, Point middle, Point halfSize) {
    return std::abs(here.x - middle.x) < halfSize.x && std::abs(here.y - middle.y) < halfSize.y;
}

Colour slabAt(Point here, Colour colour, bool staggered) {
    constexpr double kJoint = 1.0 / kPixelsInACell;
    const double along = fractionOf(here.x + (staggered ? 0.5 * std::floor(here.y) : 0));
    return along < kJoint || fractionOf(here.y) < kJoint ? shaded(colour, 0.87) : colour;
}

Colour windowAt(Point here, const Coating& coating) {
    const bool isOffice = coating.motif == Motif::OfficeWindows;
    const Point middle{0.5, 0.54};
    const Point opening = isOffice ? Point{0.44, 0.3} : Point{0.19, 0.28};
    const double margin = isOffice ? 0.015 : 0.04;
    if (isWithin(here, middle, opening)) {
        const bool isBar = std::abs(here.x - middle.x) < 0.012 || (!isOffice && std::abs(here.y - 0.66) < 0.008);
        return isBar ? shaded(kStone, 0.88) : shaded(kGlass, 0.75 + 0.5 * here.y);
    }
    if (coating.motif == Motif::Shutters &&
        isWithin({std::abs(here.x - middle.x), here.y}, {0.3, middle.y}, {0.085, 0.28})) {
        return blended(kShutter, coating.colour, 0.2);
    }
    return isWithin(here, middle, opening + Point{margin, margin}) ? kStone : coating.colour;
}

Colour shopFrontAt(Point here, Colour joinery) {
    const double fromMiddle = std::abs(fractionOf(here.x) - 0.5);
    const bool hasDoor = std::floor(here.x) == 1;
    const double sill = hasDoor && fromMiddle < 0.18 ? 0.05 : 0.13;
    const bool isFrame = std::abs(here.y - 0.55) < 0.01 || (hasDoor && std::abs(fromMiddle - 0.18) < 0.02);
    const bool isGlazed = fromMiddle < 0.46 && here.y > sill && here.y < 0.73 && !isFrame;
    return isGlazed ? shaded(kShopGlass, 0.7 + 0.6 * here.y) : joinery;
}

/// `here` is in cells, from the lower left.
Colour colourAt(Point here, const Coating& coating) {
    switch (coating.motif) {
    case Motif::Slabs:
    case Motif::StaggeredSlabs: return slabAt(here, coating.colour, coating.motif == Motif::StaggeredSlabs);
    case Motif::Zebra: return std::abs(here.x - 0.5) < 0.26 ? kStripe : coating.colour;
    case Motif::Windows:
    case Motif::Shutters:
    case Motif::OfficeWindows: return windowAt(here, coating);
    case Motif::ShopFront: return shopFrontAt(here, coating.colour);
    case Motif::None: break;
    }
    return coating.colour;
}

} // namespace

Point cellsIn(Motif motif) {
    return {motif == Motif::ShopFront ? kBays : 1.0, motif == Motif::StaggeredSlabs ? 2.0 : 1.0};
}

Swatch swatchOf(const Coating& coating) {
    const Point size = cellsIn(coating.motif) * kPixelsInACell;
    Swatch swatch{static_cast<int>(size.x), static_cast<int>(size.y)};
    for (int row = swatch.height - 1; row >= 0; --row) {
        for (int column = 0; column < swatch.width; ++column) {
            const Colour colour = colourAt(Point{column + 0.5, row + 0.5} / kPixelsInACell, coating);
            swatch.pixels.insert(swatch.pixels.end(), {colour.red, colour.green, colour.blue});
        }
    }
    return swatch;
}

} // namespace troupe
