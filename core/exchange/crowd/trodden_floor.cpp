#include "core/exchange/crowd/trodden_floor.h"

#include "core/stage/region.h"
#include "core/stage/survey.h"
#include "core/stage/walkable_floors.h"

#include <algorithm>

namespace troupe {
namespace {

// In metres.
/// A position that is nearer to an edge could fall on either side of it in another program.
constexpr double kClearance = 0.002;
constexpr double kSquare = 0.04;
/// Round a stray, this covers the whole of its square with room to spare.
constexpr double kPatch = kSquare + 0.01;
constexpr Metres kBridge{0.01};

Floor floorOf(const Layout& layout, Level level) {
    std::vector<Floor> floors = walkableFloorsOf(layout, Furniture::InTheWay);
    const auto found = std::ranges::find(floors, level, &Floor::level);
    return {Level::Ground, found == floors.end() ? Area{} : std::move(found->area)};
}

/// Nothing unless the point is on the floor, and at least `clearance` from its edges.
std::optional<Spot> spotWithin(const FreeSpace& space, Point point, double clearance) {
    return space.borders().nearest(point, clearance) ? std::nullopt : space.mesh().locate(point);
}

/// The shortest line from a corner of either to the other.
Segment gapBetween(const Polygon& part, const Area& rest) {
    Segment shortest;
    double least = std::numeric_limits<double>::max();
    const auto tryCorners = [&](const Area& from, const Area& to) {
        forEachRing(from, [&](const Ring& ring) {
            for (const Point corner : ring) {
                if (const Point nearest = nearestIn(to, corner); length(nearest - corner) < least) {
                    least = length(nearest - corner);
                    shortest = {corner, nearest};
                }
            }
        });
    };
    const Area own{part};
    tryCorners(own, rest);
    tryCorners(rest, own);
    return shortest;
}

/// Each round joins the smallest part to its nearest neighbour.
Polygon bridged(Area parts) {
    while (parts.size() > 1) {
        const auto smallest =
            std::ranges::min_element(parts, {}, [](const Polygon& part) { return signedArea(part.outline); });
        const Region whole = Region::ofValid(parts);
        const Polygon part = std::move(*smallest);
        parts.erase(smallest);
        Segment gap = gapBetween(part, parts);
        // Parts that touch at a corner have no direction between them.
        if (length(gap.to - gap.from) < kClearance) {
            gap.to = gap.from + Point{kClearance, 0};
        }
        gap = gap.lengthened(kBridge.value);
        parts = whole.plus(Region::along({gap.from, gap.to}, kBridge)).area();
    }
    return parts.front();
}

} // namespace

TroddenFloor::TroddenFloor(const Layout& layout, Level level)
    : layout_(&layout), level_(level), space_({floorOf(layout, level)}, {}) {}

void TroddenFloor::stepOn(std::size_t walker, Point point) {
    latest_.resize(std::max(latest_.size(), walker + 1));
    if (std::exchange(latest_[walker], point) == point) {
        return;
    }
    const Point local = point - layout_->origin;
    if (const std::optional<Spot> spot = spotWithin(space_, local, kClearance)) {
        trodden_.try_emplace(spot->triangle, local);
    } else {
        strays_.try_emplace({std::llround(local.x / kSquare), std::llround(local.y / kSquare)}, local);
    }
}

TroddenFloor::Joined TroddenFloor::joined() const {
    const Point origin = layout_->origin;
    Layout cleared = *layout_;
    const std::size_t seats = std::erase_if(cleared.props, [&](const Prop& prop) {
        return prop.level == level_ && std::ranges::any_of(strays_, [&](const auto& stray) {
                   return contains(prop.footprint, stray.second + origin);
               });
    });
    const FreeSpace space = seats == 0 ? space_ : FreeSpace({floorOf(cleared, level_)}, {});

    std::vector<Point> steps;
    std::ranges::transform(trodden_, std::back_inserter(steps), [&](const auto& step) { return step.second + origin; });
    std::vector<Region> pieces;
    pieces.emplace_back(shifted(space.area(), Point{} - origin));
    for (const auto& [square, stray] : strays_) {
        steps.push_back(stray + origin);
        if (!spotWithin(space, stray, 1.5 * kPatch)) {
            pieces.emplace_back(cornersOf(boxAround({stray + origin}, kPatch)));
        }
    }
    Area parts = Region::unionOf(std::move(pieces)).area();
    std::erase_if(parts, [&](const Polygon& part) {
        const Area own{part};
        const Box bounds = boundsOf(own);
        return std::ranges::none_of(steps,
                                    [&](Point step) { return overlap(bounds, {step, step}) && contains(own, step); });
    });
    const std::size_t count = parts.size();
    return {bridged(std::move(parts)), count};
}

} // namespace troupe
