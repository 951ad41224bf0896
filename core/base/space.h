#pragma once

#include "core/base/geometry.h"

#include <algorithm>

// Arithmetic on points in space, light enough for any header. Matrices and rotations use Eigen.

namespace troupe {

inline constexpr Point3 kUp{0, 0, 1};

constexpr Point3 operator+(Point3 left, Point3 right) {
    return {left.x + right.x, left.y + right.y, left.z + right.z};
}

constexpr Point3 operator-(Point3 left, Point3 right) {
    return {left.x - right.x, left.y - right.y, left.z - right.z};
}

constexpr Point3 operator*(Point3 point, double factor) {
    return {point.x * factor, point.y * factor, point.z * factor};
}

constexpr double dot(Point3 left, Point3 right) {
    return left.x * right.x + left.y * right.y + left.z * right.z;
}

constexpr Point3 cross(Point3 left, Point3 right) {
    return {left.y * right.z - left.z * right.y, left.z * right.x - left.x * right.z,
            left.x * right.y - left.y * right.x};
}

inline double length(Point3 vector) {
    return std::sqrt(dot(vector, vector));
}

/// A vector of no length stays as it is.
template <typename Vector>
Vector unit(Vector vector) {
    const double size = length(vector);
    return size > 0 ? vector * (1 / size) : vector;
}

constexpr Point3 raised(Point point, double height) {
    return {point.x, point.y, height};
}

constexpr Point inPlan(Point3 point) {
    return {point.x, point.y};
}

/// A quarter turn clockwise, which leads out of a ring that runs anticlockwise.
constexpr Point rightOf(Point vector) {
    return {vector.y, -vector.x};
}

template <typename Value>
constexpr Value mixed(Value from, Value to, double share) {
    return from + (to - from) * share;
}

/// Rises gently from 0 at `low` to 1 at `high`.
constexpr double eased(double low, double high, double value) {
    const double share = std::clamp((value - low) / (high - low), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

inline double fractionOf(double number) {
    return number - std::floor(number);
}

struct Sphere {
    Point3 centre;
    double radius = 0;
};

struct Ray {
    Point3 start;
    /// Of unit length.
    Point3 direction;

    [[nodiscard]] Point3 at(double distance) const { return start + direction * distance; }
};

} // namespace troupe
