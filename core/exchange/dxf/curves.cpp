#include "core/exchange/dxf/curves.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr Radians kArcStep = fromDegrees(5);
constexpr std::size_t kStepsPerSpan = 8;
constexpr std::size_t kHighestDegree = 11;

int stepsOver(double sweep) {
    return std::max(2, static_cast<int>(std::ceil(std::abs(sweep) / kArcStep.value)));
}

/// De Boor's algorithm, between the knots `span` and `span + 1`.
Point pointOf(const Spline& spline, std::size_t span, double parameter) {
    std::vector<Point> points;
    std::vector<double> weights;
    for (std::size_t index = span - spline.degree; index <= span; ++index) {
        weights.push_back(spline.weights[index] > 0 ? spline.weights[index] : 1);
        points.push_back(spline.controls[index] * weights.back());
    }
    for (std::size_t round = 1; round <= spline.degree; ++round) {
        for (std::size_t index = spline.degree; index >= round; --index) {
            const double low = spline.knots[index + span - spline.degree];
            const double share = (parameter - low) / (spline.knots[index + 1 + span - round] - low);
            points[index] = points[index - 1] * (1 - share) + points[index] * share;
            weights[index] = std::lerp(weights[index - 1], weights[index], share);
        }
    }
    return points.back() / weights.back();
}

} // namespace

Stroke mapped(Stroke stroke, const PlaneMap& frame) {
    std::ranges::transform(stroke.points, stroke.points.begin(), frame);
    for (Bend& bend : stroke.bends) {
        bend.centre = bend.centre ? std::optional(frame(*bend.centre)) : std::nullopt;
    }
    stroke.width *= frame.scale();
    return stroke;
}

Stroke unitArc(Radians from, Radians to) {
    constexpr double kNoAngle = 1e-6;
    double sweep = std::fmod((to - from).value, 2 * kPi);
    sweep += sweep < kNoAngle ? 2 * kPi : 0;
    Stroke stroke;
    const int steps = stepsOver(sweep);
    for (int step = 0; step <= steps; ++step) {
        stroke.points.push_back(direction(from + Radians{sweep * step / steps}));
    }
    if (sweep > 2 * kPi - kNoAngle) {
        stroke.points.back() = stroke.points.front();
    }
    stroke.bends = {{0, stroke.points.size() - 1, Point{}}};
    return stroke;
}

void extendTo(Stroke& stroke, Point to, double bulge) {
    constexpr double kStraight = 1e-4;
    if (!stroke.points.empty() && stroke.points.back() == to) {
        return;
    }
    if (!stroke.points.empty() && std::abs(bulge) > kStraight) {
        const Point from = stroke.points.back();
        const Point chord = to - from;
        const Point centre = (from + to) / 2 + Point{-chord.y, chord.x} * ((1 - bulge * bulge) / (4 * bulge));
        const double sweep = 4 * std::atan(bulge);
        const int steps = stepsOver(sweep);
        const std::size_t first = stroke.points.size() - 1;
        for (int step = 1; step < steps; ++step) {
            stroke.points.push_back(centre + rotated(from - centre, {sweep * step / steps}));
        }
        stroke.bends.push_back({first, stroke.points.size(), centre});
    }
    stroke.points.push_back(to);
}

Stroke strokeOf(const Spline& spline) {
    const bool isSound =
        spline.degree >= 1 && spline.degree <= kHighestDegree && spline.controls.size() > spline.degree &&
        spline.knots.size() == spline.controls.size() + spline.degree + 1 && std::ranges::is_sorted(spline.knots);
    Stroke stroke;
    for (std::size_t span = spline.degree; isSound && span < spline.controls.size(); ++span) {
        const double low = spline.knots[span];
        const double high = spline.knots[span + 1];
        for (std::size_t step = stroke.points.empty() ? 0 : 1; low < high && step <= kStepsPerSpan; ++step) {
            stroke.points.push_back(
                pointOf(spline, span, std::lerp(low, high, static_cast<double>(step) / kStepsPerSpan)));
        }
    }
    if (stroke.points.empty()) {
        stroke.points = spline.fitted.empty() ? spline.controls : spline.fitted;
    }
    if (stroke.points.size() > 2) {
        stroke.bends = {{0, stroke.points.size() - 1}};
    }
    return stroke;
}

} // namespace troupe
