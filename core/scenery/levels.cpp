#include "core/scenery/levels.h"

#include "core/scenery/mesh/outlines.h"

namespace troupe {
namespace {

bool opens(const Flight& flight, Level level) {
    return flight.level < level && level <= flight.upper;
}

/// Null unless the actor is on the upper half of one, and so is lower than their level.
const Flight* flightUnder(const Layout& layout, const ActorPose& pose) {
    if (pose.elevation.value > layout.elevationOf(pose.position.level).value - 0.02) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(layout.flights, [&](const Flight& flight) {
        return opens(flight, pose.position.level) && contains(planOf(flight, 0.3), pose.position.point);
    });
    return found == layout.flights.end() ? nullptr : &*found;
}

bool hasFloorAt(const Layout& layout, Level level, Point point) {
    // The land lies over a cellar wherever no ground does.
    const bool covered = level == Level::Ground || std::ranges::any_of(layout.grounds, [&](const Ground& ground) {
                             return ground.level == level && contains(ground.area, point);
                         });
    return covered && !contains(openingsIn(layout, level), point);
}

} // namespace

std::vector<Level> stackedLevels(const Layout& layout) {
    std::vector<Level> levels{Level::Ground};
    for (const Storey& storey : layout.storeys) {
        if (storey.level != Level::Ground) {
            levels.push_back(storey.level);
        }
    }
    std::ranges::sort(levels);
    return levels;
}

Level levelAt(const Layout& layout, double height) {
    const std::vector<Level> levels = stackedLevels(layout);
    Level found = levels.front();
    for (const Level level : levels) {
        found = layout.elevationOf(level).value < height + 0.3 ? level : found;
    }
    return found;
}

Level levelToSee(const Layout& layout, const ActorPose& pose) {
    return flightUnder(layout, pose) != nullptr ? levelAt(layout, pose.elevation.value + 0.5) : pose.position.level;
}

Ring planOf(const Flight& flight, double margin) {
    const Point beyond = unit(flight.head - flight.foot) * margin;
    return stripRing(flight.foot - beyond, flight.head + beyond, flight.width.value + 2 * margin);
}

Area openingsIn(const Layout& layout, Level level) {
    Area openings;
    for (const Flight& flight : layout.flights) {
        if (opens(flight, level)) {
            openings.push_back({planOf(flight), {}});
        }
    }
    return openings;
}

bool Cutaway::shows(const ActorPose& pose) const {
    if (const Flight* flight = flightUnder(layout, pose)) {
        return shows(flight->level);
    }
    const bool buried = pose.position.level == Level::Ground && pose.elevation.value < -kTunnelCover;
    return shows(pose.position.level) && !buried;
}

double Cutaway::distanceToFloors(const Ray& ray) const {
    double nearest = std::numeric_limits<double>::infinity();
    if (layout.storeys.empty() || ray.direction.z == 0) {
        return nearest;
    }
    const std::vector<Level> levels = stackedLevels(layout);
    for (std::size_t index = 1; index < levels.size() && shows(levels[index]); ++index) {
        // From just under its top, so that the floor never hides what lies on it.
        const double distance = (layout.elevationOf(levels[index]).value - 0.05 - ray.start.z) / ray.direction.z;
        if (distance > 0 && distance < nearest && hasFloorAt(layout, levels[index], inPlan(ray.at(distance)))) {
            nearest = distance;
        }
    }
    return nearest;
}

} // namespace troupe
