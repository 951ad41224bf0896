#pragma once

#include "core/exchange/dxf/drawing.h"

namespace troupe {

/// A map of the plane that keeps lines straight: where the two axes and the origin go.
struct PlaneMap {
    Point x{1, 0};
    Point y{0, 1};
    Point origin;

    [[nodiscard]] Point operator()(Point point) const { return origin + x * point.x + y * point.y; }
    /// `inner` first, and then this.
    [[nodiscard]] PlaneMap operator*(const PlaneMap& inner) const {
        return {(*this)(inner.x) - origin, (*this)(inner.y) - origin, (*this)(inner.origin)};
    }
    [[nodiscard]] double scale() const { return std::sqrt(std::abs(cross(x, y))); }
};

Stroke mapped(Stroke stroke, const PlaneMap& frame);

/// Part of the unit circle, anticlockwise. Equal angles give all of it.
Stroke unitArc(Radians from, Radians to);
/// Goes on from the stroke's last point. The bulge is the tangent of a quarter of the angle, anticlockwise.
void extendTo(Stroke& stroke, Point to, double bulge);

struct Spline {
    std::size_t degree = 3;
    std::vector<Point> controls;
    std::vector<double> weights;
    std::vector<double> knots;
    /// Used if the rest does not describe a curve.
    std::vector<Point> fitted;
};

Stroke strokeOf(const Spline& spline);

} // namespace troupe
