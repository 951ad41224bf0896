#include "core/motion/blocks.h"

namespace troupe {
namespace {

/// How long before a block gets somewhere people clear that spot.
constexpr double kWarningTime = 2.5;
/// A body is in danger once this much of its radius is all that parts it from a hazard. Strides keep it a little
/// farther.
constexpr double kDangerousShare = 0.8;

Obstacle sweptBy(Obstacle outline, Point travel) {
    const Point halfway = travel / 2;
    const Point local = outline.inOwnFrame(halfway);
    outline.centre = outline.centre + halfway;
    outline.half = outline.half + Point{std::abs(local.x), std::abs(local.y)};
    return outline;
}

bool isOnGround(const Obstacle& outline, const FreeSpace& ground) {
    const std::array<Point, 4> corners = outline.corners();
    const auto crosses = [&](const Segment& border) {
        return Segment{corners[0], corners[2]}.crossing(border) || Segment{corners[1], corners[3]}.crossing(border);
    };
    return ground.mesh().locate(outline.centre, outline.level) ||
           std::ranges::any_of(ground.borders(outline.level).all(), crosses);
}

/// Routes are planned on a new mesh whenever what is parked changes. So one that has only shifted a little, as a body
/// does while it sinks to the ground, stays where routes have it.
const Obstacle* sameAmong(const std::vector<Obstacle>& parked, const Obstacle& outline) {
    constexpr double kSmallShift = 0.25;
    const auto isNear = [](Point first, Point second) { return length(first - second) <= kSmallShift; };
    const auto exact = std::ranges::lower_bound(parked, outline);
    const auto found =
        exact != parked.end() && *exact == outline ? exact : std::ranges::find_if(parked, [&](const Obstacle& each) {
            return each.level == outline.level && std::ranges::equal(each.corners(), outline.corners(), isNear);
        });
    return found == parked.end() ? nullptr : &*found;
}

Box withinReachOf(const Hazard& hazard) {
    const Obstacle zone = hazard.inTraffic ? hazard.brakingZone() : hazard.zone;
    const Point along{std::abs(zone.ahead.x), std::abs(zone.ahead.y)};
    const Point half{dot(along, zone.half) + Blocks::kReach, dot({along.y, along.x}, zone.half) + Blocks::kReach};
    return {zone.centre - half, zone.centre + half};
}

} // namespace

Obstacle Hazard::brakingZone() const {
    constexpr double kReactionTime = 0.3;
    constexpr double kHardBraking = 6;
    return sweptBy(zone, velocity * (kReactionTime + length(velocity) / (2 * kHardBraking)));
}

bool Hazard::threatens(const Body& body) const {
    return shareAFloor(elevation, body.elevation) &&
           zone.distanceTo(widened(body.position)) < kDangerousShare * body.radius;
}

Vec Hazard::wayOut(const Body& body, const FreeSpace& space) const {
    constexpr double kWithoutRoom = 1000;
    constexpr double kAlongItsWay = 100;
    const Point position = widened(body.position);
    const auto here = space.mesh().locate(position, body.level);
    Point best;
    double least = std::numeric_limits<double>::max();
    for (const Point side : {Point{0, -1}, Point{0, 1}, Point{1, 0}, Point{-1, 0}}) {
        const Point way = zone.fromOwnFrame(side);
        const double extent = std::abs(dot(side, zone.half));
        const double distance = extent + body.radius - dot(way, position - zone.centre);
        const Point refuge = position + way * distance;
        const bool hasRoom =
            here && space.mesh().trace(*here, refuge, 0) && space.fits(refuge, 1.6 * body.radius, body.level);
        const double cost =
            distance + (hasRoom ? 0 : kWithoutRoom) + (dot(way, unit(velocity)) > 0.7 ? kAlongItsWay : 0);
        if (cost < least) {
            least = cost;
            best = way;
        }
    }
    return narrowed(best);
}

void Blocks::set(BlockId id, const Block& block, Point origin, float elevation) {
    constexpr double kThinnest = 0.01;
    const Point half{std::max(kThinnest, block.length.value / 2), std::max(kThinnest, block.width.value / 2)};
    const Entry entry{{block.centre.point - origin, direction(block.heading), half, block.centre.level},
                      block.velocity,
                      elevation,
                      block.inTraffic};
    if (!std::isfinite(length(entry.outline.centre) + entry.outline.ahead.x + length(half) + length(entry.velocity))) {
        remove(id);
        return;
    }
    entries_.resize(std::max<std::size_t>(entries_.size(), id.index() + 1));
    changed_ = changed_ || entries_[id.index()] != entry;
    entries_[id.index()] = entry;
}

void Blocks::remove(BlockId id) {
    if (id.index() < entries_.size()) {
        entries_[id.index()].reset();
        changed_ = true;
    }
}

bool Blocks::refresh(const FreeSpace& ground) {
    if (!std::exchange(changed_, false)) {
        return false;
    }
    hazards_.clear();
    std::vector<Obstacle> parked;
    for (const std::optional<Entry>& entry : entries_) {
        if (!entry) {
            continue;
        }
        hazards_.push_back({entry->inTraffic ? entry->outline : sweptBy(entry->outline, entry->velocity * kWarningTime),
                            entry->velocity, entry->elevation, entry->inTraffic});
        if (entry->inTraffic || entry->velocity != Point{}) {
            continue;
        }
        if (const Obstacle* same = sameAmong(parked_, entry->outline)) {
            parked.push_back(*same);
        } else if (isOnGround(entry->outline, ground)) {
            parked.push_back(entry->outline);
        }
    }
    // Sorted, so that nothing depends on the ids.
    std::ranges::stable_sort(hazards_, {}, &Hazard::zone);
    std::vector<Box> boxes(hazards_.size());
    std::ranges::transform(hazards_, boxes.begin(), withinReachOf);
    index_ = BoxIndex(boxes);
    std::ranges::sort(parked);
    return std::exchange(parked_, parked) != parked;
}

bool Blocks::anyWithin(double distance, Point point, Level level) const {
    return std::ranges::any_of(entries_, [&](const auto& entry) {
        return entry && entry->outline.level == level && entry->outline.distanceTo(point) <= distance;
    });
}

std::size_t Blocks::sizeInBytes() const {
    return index_.sizeInBytes() + entries_.size() * sizeof(entries_[0]) + hazards_.size() * sizeof(Hazard) +
           parked_.size() * sizeof(Obstacle);
}

} // namespace troupe
