#pragma once

#include "core/base/space.h"
#include "core/stage/segment.h"

namespace troupe::dynamics {

/// In seconds.
inline constexpr double kTick = 1.0 / kTicksPerSecond;
inline constexpr double kGravity = 9.81;

constexpr Point3& operator+=(Point3& point, Point3 other) {
    return point = point + other;
}

constexpr Point3& operator-=(Point3& point, Point3 other) {
    return point = point - other;
}

constexpr Point3 level(Point vector) {
    return raised(vector, 0);
}

template <typename Vector>
Vector atMost(Vector vector, double limit) {
    const double squared = dot(vector, vector);
    return squared > limit * limit ? vector * (limit / std::sqrt(squared)) : vector;
}

template <typename Vector>
Vector unitOr(Vector vector, Vector otherwise) {
    const double squared = dot(vector, vector);
    return squared > 1e-12 ? vector * (1 / std::sqrt(squared)) : otherwise;
}

/// What is left of a vector at right angles to a unit axis.
constexpr Point3 across(Point3 vector, Point3 axis) {
    return vector - axis * dot(vector, axis);
}

inline Point3 anyAcross(Point3 axis) {
    return unit(across(std::abs(axis.z) < 0.7 ? kUp : Point3{1, 0, 0}, axis));
}

inline Point3 unitAcross(Point3 vector, Point3 axis) {
    const Point3 rest = across(vector, axis);
    return dot(rest, rest) > 1e-12 ? unit(rest) : anyAcross(axis);
}

/// The nearest unit vector whose angle to `axis` has at least this cosine.
inline Point3 withinCone(Point3 direction, Point3 axis, double cosine) {
    return dot(direction, axis) >= cosine
               ? direction
               : axis * cosine + unitAcross(direction, axis) * std::sqrt(1 - cosine * cosine);
}

/// From minus to plus half a turn.
inline double turnBetween(Point from, Point to) {
    return std::atan2(cross(from, to), dot(from, to));
}

constexpr double movedTowards(double value, double goal, double most) {
    return value + std::clamp(goal - value, -most, most);
}

/// Three unit vectors at right angles.
struct Axes {
    Point3 ahead{1, 0, 0};
    Point3 left{0, 1, 0};
    Point3 up = kUp;

    static constexpr Axes facing(Point ahead) { return {level(ahead), level(turnedLeft(ahead)), kUp}; }
    [[nodiscard]] constexpr Point3 toStage(Point3 own) const { return ahead * own.x + left * own.y + up * own.z; }
    [[nodiscard]] constexpr Point3 toOwn(Point3 vector) const {
        return {dot(vector, ahead), dot(vector, left), dot(vector, up)};
    }
};

/// How far along each of two segments they come nearest, from 0 to 1.
inline std::pair<double, double> nearestShares(Point3 firstFrom, Point3 firstTo, Point3 secondFrom, Point3 secondTo) {
    // This much is added to each length squared, so that points and parallel segments need no cases of their own.
    constexpr double kSlack = 1e-5;
    const Point3 first = firstTo - firstFrom;
    const Point3 second = secondTo - secondFrom;
    const Point3 apart = firstFrom - secondFrom;
    const double firstSize = dot(first, first) + kSlack;
    const double secondSize = dot(second, second) + kSlack;
    const double shared = dot(first, second);
    const double free =
        (shared * dot(second, apart) - secondSize * dot(first, apart)) / (firstSize * secondSize - shared * shared);
    const double onSecond =
        std::clamp((shared * std::clamp(free, 0.0, 1.0) + dot(second, apart)) / secondSize, 0.0, 1.0);
    return {std::clamp((shared * onSecond - dot(first, apart)) / firstSize, 0.0, 1.0), onSecond};
}

} // namespace troupe::dynamics
