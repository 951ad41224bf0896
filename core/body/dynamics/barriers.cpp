#include "core/body/dynamics/barriers.h"

#include "core/stage/doorways.h"
#include "core/stage/router.h"
#include "core/stage/solids.h"

namespace troupe::dynamics {
namespace {

constexpr double kCellSize = 2;
constexpr std::size_t kMostCells = 1U << 14U;
/// No body is asked about from farther away than this, in metres.
constexpr double kDoorReach = 2;
/// What has sunk less deep than this into a side, or into the top of a block, still counts as outside it.
constexpr double kSkin = 0.02;

double heightOf(const Prop& prop, const Layout& layout) {
    constexpr double kWithoutModel = 1;
    if (prop.model.index() >= layout.models.size()) {
        return kWithoutModel;
    }
    const Model& model = layout.models[prop.model.index()];
    double top = 0;
    for (const ModelPart& part : model.parts) {
        top = std::max(top, part.centre.z + part.size.z / 2);
    }
    for (const ModelMesh& mesh : model.meshes) {
        for (const Point3 corner : mesh.corners) {
            top = std::max(top, corner.z);
        }
    }
    return top * prop.scale;
}

CellLists cellsOf(const std::vector<Box>& boxes) {
    return {boxes, 0, kCellSize, kMostCells, [](std::size_t, Point) { return 0.0; }};
}

/// The side stops only what comes from its left.
Point wayOutOf(const Segment& side, Point from, Point to, double radius) {
    const Point normal = side.leftNormal();
    if (dot(from - side.from, normal) < -kSkin) {
        return {};
    }
    if (const double before = dot(to - side.from, normal); before <= 0) {
        return side.crossing({from + normal * kSkin, to}) ? normal * (radius - before) : Point{};
    }
    const Point away = to - side.nearestTo(to);
    const double gap = length(away);
    return gap < radius ? away * ((radius - gap) / gap) : Point{};
}

} // namespace

Barriers::Barriers(std::shared_ptr<const Stage> stage, const Layout& layout) {
    Fixed fixed{.stage = std::move(stage), .origin = layout.origin};
    for (const Prop& prop : layout.props) {
        if (!prop.footprint.empty()) {
            fixed.blocks.push_back({{Polygon{prop.footprint}}, prop.level, heightOf(prop, layout)});
        }
    }
    const Doorways doorways(layout);
    for (const Wall& wall : layout.walls) {
        // Only what a ball may well clear is worth an outline. The rest counts as endlessly high.
        if (constexpr Metres kLowWall{2}; wall.height < kLowWall) {
            fixed.blocks.push_back({wallOutline(wall, doorways.doorsIn(wall)), wall.level, wall.height.value});
        }
    }
    std::erase_if(fixed.blocks, [](const Block& block) { return block.area.empty(); });
    std::vector<Box> boxes(fixed.blocks.size());
    std::ranges::transform(fixed.blocks, boxes.begin(), [](const Block& block) { return boundsOf(block.area); });
    fixed.blockCells = cellsOf(boxes);
    boxes.clear();
    for (const Door& door : layout.doors) {
        boxes.push_back(boxAround({door.from - layout.origin, door.to - layout.origin}, kDoorReach));
        closed_.push_back(!door.open);
    }
    fixed.doorCells = cellsOf(boxes);
    fixed_ = std::make_shared<const Fixed>(std::move(fixed));
}

void Barriers::setDoorOpen(DoorId door, bool open) {
    if (door.index() < closed_.size()) {
        closed_[door.index()] = !open;
    }
}

Footing Barriers::footingAt(const Footing& near, Point point) const {
    const Terrain& terrain = fixed_->stage->router().terrain();
    if (terrain.flights().empty()) {
        return {{point, near.position.level}, near.elevation};
    }
    const Position from{near.position.point - fixed_->origin, near.position.level};
    const Position to{point - fixed_->origin, terrain.flights().levelAfter(from, point - fixed_->origin)};
    return {{point, to.level}, near.elevation + (terrain.elevationAt(to) - terrain.elevationAt(from)).value};
}

template <typename Visit>
void Barriers::forEachBlockAt(Position position, Visit visit) const {
    for (const CellLists::Entry& entry : fixed_->blockCells.at(position.point)) {
        const Block& block = fixed_->blocks[entry.shape];
        if (block.level == position.level && contains(block.area, position.point)) {
            visit(block);
        }
    }
}

double Barriers::supportAt(const Footing& footing, double below) const {
    double support = footing.elevation;
    forEachBlockAt(footing.position, [&](const Block& block) {
        const double top = footing.elevation + block.height;
        support = top <= below + kSkin ? std::max(support, top) : support;
    });
    return support;
}

bool Barriers::passesOver(Position position, double height) const {
    std::optional<double> highest;
    forEachBlockAt(position, [&](const Block& block) { highest = std::max(highest.value_or(0), block.height); });
    return highest && *highest <= height + kSkin;
}

bool Barriers::anyWithin(Position position, double distance) const {
    const Point point = position.point - fixed_->origin;
    bool found = false;
    fixed_->stage->router().openSpace().borders(position.level).forEachNear(point, distance, [&](std::uint32_t) {
        found = true;
    });
    return found || std::ranges::any_of(fixed_->doorCells.at(point),
                                        [&](const CellLists::Entry& entry) { return closed_[entry.shape]; });
}

Point Barriers::wayOut(const Footing& footing, Point from, Point3 to, double radius) const {
    const Router& router = fixed_->stage->router();
    const Level storey = footing.position.level;
    const Point start = from - fixed_->origin;
    const Point wanted = Point{to.x, to.y} - fixed_->origin;
    Point end = wanted;
    const Borders& borders = router.openSpace().borders(storey);
    borders.forEachNear(start, length(end - start) + radius, [&](std::uint32_t index) {
        const Segment& side = borders.all()[index];
        const auto [left, right] = std::minmax(side.from.x, side.to.x);
        const auto [low, high] = std::minmax(side.from.y, side.to.y);
        if (std::min(start.x, end.x) - radius > right || std::max(start.x, end.x) + radius < left ||
            std::min(start.y, end.y) - radius > high || std::max(start.y, end.y) + radius < low) {
            return;
        }
        if (const Point way = wayOutOf(side, start, end, radius); way != Point{}) {
            const Point behind = side.at(std::clamp(side.shareAbreast(end), 0.05, 0.95)) - side.leftNormal() * 0.005;
            end = passesOver({behind + fixed_->origin, storey}, to.z - radius - footing.elevation) ? end : end + way;
        }
    });
    for (const CellLists::Entry& entry : fixed_->doorCells.at(start)) {
        const Door& door = router.survey().doors[entry.shape];
        if (closed_[entry.shape] && door.level == storey) {
            const bool onLeft = cross(door.to - door.from, start - door.from) >= 0;
            end =
                end + wayOutOf(onLeft ? Segment{door.from, door.to} : Segment{door.to, door.from}, start, end, radius);
        }
    }
    return end - wanted;
}

} // namespace troupe::dynamics
