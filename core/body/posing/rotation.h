#pragma once

#include "core/base/space.h"

namespace troupe {

/// A unit quaternion. It keeps Eigen, which does the arithmetic, out of the headers.
struct Rotation {
    double x = 0;
    double y = 0;
    double z = 0;
    double w = 1;

    /// Anticlockwise as seen from the tip of the axis, which is of unit length.
    static Rotation about(Point3 axis, double radians);
    /// The least turn from one direction to another.
    static Rotation between(Point3 from, Point3 to);
    /// Takes +x and +z to these, which are of unit length and at right angles.
    static Rotation ofAxes(Point3 forward, Point3 up);

    [[nodiscard]] Rotation inverse() const { return {-x, -y, -z, w}; }
    /// From 0 to pi.
    [[nodiscard]] double radiansTo(Rotation other) const;
    /// A share of the shorter way to the other.
    [[nodiscard]] Rotation towards(Rotation other, double share) const;

    /// The right one first.
    friend Rotation operator*(Rotation left, Rotation right);
    friend Point3 operator*(Rotation rotation, Point3 vector);
};

} // namespace troupe
