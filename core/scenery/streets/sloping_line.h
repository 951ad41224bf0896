#pragma once

#include "core/base/space.h"
#include "core/stage/roads/polyline.h"

namespace troupe {

/// A line that rises and falls, addressed by the metres along it in the plan.
struct SlopingLine {
    explicit SlopingLine(std::vector<Point3> corners) : points(std::move(corners)), plan(inPlan(points)) {}

    /// `out` metres to the right.
    [[nodiscard]] Point3 at(double along, double out = 0) const {
        return raised(plan.at(along) + rightOf(plan.directionAt(along)) * out, elevationAlong(points, along));
    }

    [[nodiscard]] std::vector<Point3> between(double from, double to) const {
        const Polyline part = plan.part(from, to);
        std::vector<Point3> line;
        for (const Point point : part.points()) {
            line.push_back(raised(point, elevationAlong(points, from + part.alongOf(line.size()))));
        }
        return line;
    }

    std::vector<Point3> points;
    Polyline plan;
};

} // namespace troupe
