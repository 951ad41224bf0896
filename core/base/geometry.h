#pragma once

#include "core/base/units.h"

#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace troupe {

/// A point or a displacement in the plan, in metres, in the author's own coordinates. These can be as large as a
/// national grid's, so code that narrows them to float first subtracts the layout's origin.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point left, Point right) { return {left.x + right.x, left.y + right.y}; }
    friend constexpr Point operator-(Point left, Point right) { return {left.x - right.x, left.y - right.y}; }
    friend constexpr Point operator*(Point point, double factor) { return {point.x * factor, point.y * factor}; }
    friend constexpr Point operator/(Point point, double divisor) { return {point.x / divisor, point.y / divisor}; }
};

/// In metres, with z up.
struct Point3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr bool operator==(Point3, Point3) = default;
};

/// A storey of the stage.
enum class Level : std::int16_t { Ground = 0 };

/// As the top level of a picture, this cuts nothing away.
inline constexpr Level kEveryLevel{std::numeric_limits<std::int16_t>::max()};

struct Position {
    Point point;
    Level level = Level::Ground;

    friend constexpr bool operator==(Position, Position) = default;
};

/// The corners of a closed outline in either direction. The first is not repeated at the end.
using Ring = std::vector<Point>;

struct Polygon {
    Ring outline;
    std::vector<Ring> holes;

    friend bool operator==(const Polygon&, const Polygon&) = default;
};

/// Everything that any of the polygons covers.
using Area = std::vector<Polygon>;

/// An upright bounding box, empty until it includes a point.
struct Box {
    Point low{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    Point high{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::lowest()};

    void include(Point point);
    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] Point centre() const { return (low + high) / 2; }
    [[nodiscard]] Point size() const { return high - low; }
};

constexpr double dot(Point left, Point right) {
    return left.x * right.x + left.y * right.y;
}

/// Positive when `right` points to the left of `left`.
constexpr double cross(Point left, Point right) {
    return left.x * right.y - left.y * right.x;
}

inline double length(Point vector) {
    return std::sqrt(dot(vector, vector));
}

inline Metres distance(Point from, Point to) {
    return {length(to - from)};
}

Point direction(Radians heading);
Radians headingOf(Point vector);
Point rotated(Point vector, Radians angle);
Point nearestOnSegment(Point point, Point from, Point to);

/// In square metres; positive when the ring runs anticlockwise.
double signedArea(const Ring& ring);
bool contains(const Ring& ring, Point point);
bool contains(const Area& area, Point point);
/// The point itself if the area covers it, otherwise the nearest point of its border.
Point nearestIn(const Area& area, Point point);
Box boundsOf(const Area& area);

} // namespace troupe
