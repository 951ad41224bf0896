#pragma once

#include "core/base/space.h"

#include <algorithm>

// The pole of a limb is the side to which its elbow or knee sticks out, in the axes of the trunk. Any rule for it
// spins round at some direction of the limb. These carry one pole along the shortest arc, which leaves only one such
// direction, and put that where the limb cannot point.

namespace troupe::skeleton {

/// `pole` is that of a limb which points to `home`. All are of unit length.
constexpr Point3 poleCarried(Point3 pole, Point3 home, Point3 line) {
    return pole - (home + line) * (dot(pole, line) / std::max(1 + dot(home, line), 1e-6));
}

/// Back for a hanging arm, down and out for one held ahead, and out for one overhead. `outwards` is 1 on the left and
/// -1 on the right.
constexpr Point3 elbowPole(double outwards, Point3 towardsHand) {
    return poleCarried({-0.237, 0.406 * outwards, -0.883}, {0.864, 0.504 * outwards, 0}, towardsHand);
}

} // namespace troupe::skeleton
