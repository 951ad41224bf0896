#pragma once

#include "core/base/geometry.h"

namespace troupe {

/// What every search for things nearby means by near. A floor between them parts them however close they are on the
/// plan.
inline bool isNear(Position there, Position centre, Metres radius) {
    return there.level == centre.level && distance(there.point, centre.point) <= radius;
}

} // namespace troupe
