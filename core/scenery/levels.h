#pragma once

#include "core/base/space.h"
#include "core/take/take.h"

namespace troupe {

/// How far under the ground a vehicle has gone when it is wholly within the mouth of a tunnel.
inline constexpr double kTunnelCover = 0.25;

/// From the lowest up, the ground among them.
std::vector<Level> stackedLevels(const Layout& layout);
/// The highest level below or just above that height, or else the lowest.
Level levelAt(const Layout& layout, double height);
/// The level at which to cut the stage to see the actor. On a flight it is the lower one until they are nearly up.
Level levelToSee(const Layout& layout, const ActorPose& pose);

/// From above, running anticlockwise.
Ring planOf(const Flight& flight, double margin = 0);
/// Where flights come up through the floor of the level.
Area openingsIn(const Layout& layout, Level level);

/// A stage with the levels above `top` taken off.
struct Cutaway {
    const Layout& layout;
    Level top = kEveryLevel;

    [[nodiscard]] bool shows(Level level) const { return level <= top; }
    /// Whoever is on a flight is shown with it. A vehicle in a tunnel never is.
    [[nodiscard]] bool shows(const ActorPose& pose) const;
    /// How far along the ray the first floor lies that has another level under it. Infinite if there is none.
    [[nodiscard]] double distanceToFloors(const Ray& ray) const;
};

} // namespace troupe
