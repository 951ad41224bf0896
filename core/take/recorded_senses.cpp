#include "core/take/recorded_senses.h"

#include "core/stage/segment.h"
#include "core/stage/sightlines.h"

#include <algorithm>

namespace troupe {
namespace {

/// What is this close is noticed from any side.
constexpr double kAtHand = 0.7;
/// Farther than any picture shows.
constexpr double kFarthest = 5000;

SenseRanges rangesOf(const Take& take, ActorId actor, Ticks time) {
    SenseRanges ranges;
    for (const MetricChange& change : take.metricsOf(actor, time)) {
        const auto* quantity = std::get_if<Quantity>(&change.value);
        if (double* range = ranges.named(change.metric); range != nullptr && quantity != nullptr) {
            *range = std::clamp(quantity->value, 0.0, kFarthest);
        }
    }
    ranges.fieldOfView = std::min(ranges.fieldOfView, Radians{2 * kPi});
    return ranges;
}

} // namespace

std::shared_ptr<const Sightlines> sightlinesOf(const Layout& layout) {
    return std::make_shared<const Sightlines>(layout);
}

RecordedSenses::RecordedSenses(const Take& take, const Sightlines& sightlines, const ActorPose& pose, Ticks time)
    : sightlines_(sightlines),
      here_(pose.position),
      facing_(pose.heading + pose.gaze),
      ranges_(rangesOf(take, pose.actor, time)) {
    const std::vector<Door>& doors = take.header().layoutAt(time).doors;
    for (std::size_t index = 0; index < doors.size(); ++index) {
        const Door& door = doors[index];
        const bool isNear = distance(here_.point, door.from) < ranges_.sight + distance(door.from, door.to);
        if (isNear && door.level == here_.level && !take.doorIsOpen(DoorId(index), time)) {
            closedDoors_.push_back(&door);
        }
    }
}

bool RecordedSenses::isInTheOpen(Point point) const {
    const auto hides = [&](const Door* door) {
        return static_cast<bool>(Segment{here_.point, point}.crossing({door->from, door->to}));
    };
    return std::ranges::none_of(closedDoors_, hides) && sightlines_.clear(here_.point, point, here_.level);
}

bool RecordedSenses::sees(Position there) const {
    const Point offset = there.point - here_.point;
    const double away = length(offset);
    const bool isAhead = dot(offset, direction(facing_)) >= std::cos(ranges_.fieldOfView.value / 2) * away;
    return there.level == here_.level && (away <= kAtHand || (away <= ranges_.sight.value && isAhead)) &&
           isInTheOpen(there.point);
}

Point RecordedSenses::farthestSeen(Radians aside) const {
    constexpr double kCloseEnough = 0.03;
    const Point way = direction(facing_ + aside);
    double hidden = ranges_.sight.value;
    double seen = isInTheOpen(here_.point + way * hidden) ? hidden : 0;
    while (hidden - seen > kCloseEnough) {
        const double middle = (seen + hidden) / 2;
        (isInTheOpen(here_.point + way * middle) ? seen : hidden) = middle;
    }
    return here_.point + way * seen;
}

} // namespace troupe
