#include "core/take/measures/heat_floors.h"

#include "core/stage/walkable_floors.h"

#include <algorithm>

namespace troupe {
namespace {

/// Enough to get an area right to about one part in a hundred.
constexpr int kRays = 96;
/// Walls often run exactly through the middles of cells. From a hair to the side, each is clearly on one side of them.
constexpr Point kHair{1e-5, 1.7e-5};

/// Where a ray meets a side, as a share of its length, and whether it was on the floor until then.
struct RayHit {
    double share = 0;
    bool leaves = false;
};

std::map<Level, Borders> bordersByLevel(const std::vector<Floor>& floors) {
    std::map<Level, Borders> borders;
    for (const Floor& floor : floors) {
        borders.emplace(floor.level, Borders(floor, {}));
    }
    return borders;
}

void gatherSides(const std::map<Level, Borders>& levels, Position local, Metres radius, std::vector<Segment>& sides) {
    sides.clear();
    if (const auto found = levels.find(local.level); found != levels.end()) {
        const Borders& borders = found->second;
        borders.forEachNear(local.point, radius.value, [&](std::uint32_t index) {
            if (const Segment& side = borders.all()[index];
                distance(side.nearestTo(local.point), local.point) <= radius) {
                sides.push_back(side);
            }
        });
    }
}

/// The nearest first.
void cast(const Segment& ray, const std::vector<Segment>& sides, std::vector<RayHit>& hits) {
    hits.clear();
    for (const Segment& side : sides) {
        if (const auto share = ray.crossing(side)) {
            hits.push_back({*share, cross(side.to - side.from, ray.from - side.from) > 0});
        }
    }
    std::ranges::sort(hits, {}, &RayHit::share);
}

/// The share of a thin sector that is floor, if the view along it ends at `limit`. There is at least one hit.
double floorShareOf(const std::vector<RayHit>& hits, double limit) {
    double covered = 0;
    double from = 0;
    for (const RayHit& hit : hits) {
        const double to = std::min(hit.share, limit);
        covered += hit.leaves ? to * to - from * from : 0;
        from = to;
    }
    return covered + (hits.back().leaves ? 0 : limit * limit - from * from);
}

const std::array<Point, kRays>& rayDirections() {
    static const std::array<Point, kRays> directions = [] {
        std::array<Point, kRays> made;
        for (int ray = 0; ray < kRays; ++ray) {
            made[ray] = direction(Radians{2 * kPi * (ray + 0.5) / kRays});
        }
        return made;
    }();
    return directions;
}

} // namespace

bool NearWalls::hide(Point point) const {
    const Segment sight{eye_, point - origin_ + kHair};
    // From right on a side, such as the seam of a flight, every line of sight meets it.
    return std::ranges::any_of(sides_, [&](const Segment& side) {
        return cross(side.to - side.from, sight.to - side.from) < 0 && sight.crossing(side).has_value();
    });
}

HeatFloors::HeatFloors(const Layout& layout)
    : origin_(layout.origin), bare_(bordersByLevel(walkableFloorsOf(layout, Furniture::TakenAway))) {
    const bool anyFurniture =
        std::ranges::any_of(layout.props, [](const Prop& prop) { return !prop.footprint.empty(); });
    furnished_ = anyFurniture ? bordersByLevel(walkableFloorsOf(layout, Furniture::InTheWay)) : bare_;
}

void HeatFloors::gatherWalls(Position eye, Metres radius, NearWalls& walls) const {
    walls.origin_ = origin_;
    walls.eye_ = eye.point - origin_;
    gatherSides(bare_, {walls.eye_, eye.level}, radius, walls.sides_);
    // Rounding can put somebody on a flight a little beyond its seam. A side that is seen from behind hides nothing.
    std::erase_if(walls.sides_,
                  [&](const Segment& side) { return cross(side.to - side.from, walls.eye_ - side.from) < 0; });
}

std::optional<double> HeatFloors::freeFloorAround(Position spot, Metres radius) const {
    const Position local{spot.point - origin_ + kHair, spot.level};
    const double disc = kPi * radius.value * radius.value;
    std::vector<Segment> walls;
    std::vector<Segment> edges;
    gatherSides(bare_, local, radius, walls);
    gatherSides(furnished_, local, radius, edges);
    if (walls.empty() && edges.empty()) {
        return disc;
    }
    std::vector<RayHit> hits;
    double floor = 0;
    // Rays that meet no edge are floor all the way, unless the spot is under furniture, which only the others can tell.
    double unbroken = 0;
    bool underFurniture = false;
    for (const Point ahead : rayDirections()) {
        const Segment ray{local.point, local.point + ahead * radius.value};
        cast(ray, walls, hits);
        if (!hits.empty() && !hits.front().leaves) {
            return std::nullopt;
        }
        const double limit = hits.empty() ? 1 : hits.front().share;
        cast(ray, edges, hits);
        if (hits.empty()) {
            unbroken += limit * limit;
        } else {
            floor += floorShareOf(hits, limit);
            underFurniture = !hits.front().leaves;
        }
    }
    return disc * (floor + (underFurniture ? 0 : unbroken)) / kRays;
}

} // namespace troupe
