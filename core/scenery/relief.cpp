#include "core/scenery/relief.h"

namespace troupe {

Relief::Relief(const Layout& layout, const RoadNetwork& network) : storeys_(layout.storeys) {
    for (const Flight& flight : layout.flights) {
        strips_.push_back({raised(flight.foot, layout.elevationOf(flight.level).value),
                           raised(flight.head, layout.elevationOf(flight.upper).value), flight.width.value / 2 + 0.1});
    }
    for (const Lane& lane : network.lanes) {
        for (std::size_t end = 1; end < lane.line.size(); ++end) {
            if (std::max(lane.line[end - 1].z, lane.line[end].z) > 0) {
                strips_.push_back({lane.line[end - 1], lane.line[end], 1.5 * lane.width.value});
            }
        }
    }
    std::erase_if(strips_, [](const Strip& strip) { return inPlan(strip.from) == inPlan(strip.to); });
}

Underfoot Relief::under(const ActorPose& pose) const {
    const auto storey = std::ranges::find(storeys_, pose.position.level, &Storey::level);
    Underfoot surface{storey == storeys_.end() ? 0 : storey->elevation.value};
    if (std::abs(pose.elevation.value - surface.height) < 0.006) {
        return surface;
    }
    constexpr double kHighestSeat = 1.4;
    double nearest = std::numeric_limits<double>::infinity();
    for (const Strip& strip : strips_) {
        const Point foot = nearestOnSegment(pose.position.point, inPlan(strip.from), inPlan(strip.to));
        const double away = length(foot - pose.position.point);
        if (away > std::min(strip.reach, nearest)) {
            continue;
        }
        const Point run = inPlan(strip.to - strip.from);
        const Point slope = run * ((strip.to.z - strip.from.z) / dot(run, run));
        const double height = strip.from.z + dot(slope, foot - inPlan(strip.from));
        if (pose.elevation.value > height - 0.3 && pose.elevation.value < height + kHighestSeat) {
            nearest = away;
            surface = {height, slope};
        }
    }
    return surface;
}

} // namespace troupe
