#pragma once

#include "core/body/posing/rotation.h"

// The files have y up and the stage's north along -z, so a package with z up gets the author's own axes back. A model
// or a body faces +x here, and in the files +z, with its left towards +x.

namespace troupe::axes {

/// A point on the stage.
constexpr Point3 ofStage(Point3 point) {
    return {point.x, point.z, -point.y};
}

/// A point of a model, or a turn within one.
constexpr Point3 ofModel(Point3 point) {
    return {point.y, point.z, point.x};
}

constexpr Rotation ofModel(Rotation turn) {
    return {turn.y, turn.z, turn.x, turn.w};
}

/// How a model is turned on the stage.
inline Rotation ofPlacing(Rotation turn) {
    return Rotation::about({0, 1, 0}, kPi / 2) * ofModel(turn);
}

inline Rotation ofHeading(Radians heading) {
    return ofPlacing(Rotation::about(kUp, heading.value));
}

} // namespace troupe::axes
