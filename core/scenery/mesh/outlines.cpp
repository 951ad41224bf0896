#include "core/scenery/mesh/outlines.h"

namespace troupe {
namespace {

Ring turned(Ring ring, bool anticlockwise) {
    if ((signedArea(ring) > 0) != anticlockwise) {
        std::ranges::reverse(ring);
    }
    return ring;
}

} // namespace

Ring circleRing(Point centre, double radius, int corners) {
    Ring ring;
    for (int corner = 0; corner < corners; ++corner) {
        ring.push_back(centre + direction({2 * kPi * corner / corners}) * radius);
    }
    return ring;
}

Ring stripRing(Point from, Point to, double width) {
    const Point aside = rightOf(unit(to - from)) * (width / 2);
    return {from + aside, to + aside, to - aside, from - aside};
}

Area stripsAlong(const std::vector<Point>& line, double width) {
    Area strips;
    for (std::size_t end = 1; end < line.size(); ++end) {
        strips.push_back({stripRing(line[end - 1], line[end], width), {}});
    }
    return strips;
}

std::vector<Ring> ringsOf(const Area& area) {
    std::vector<Ring> borders;
    for (const Polygon& polygon : area) {
        borders.push_back(turned(polygon.outline, true));
        for (const Ring& hole : polygon.holes) {
            borders.push_back(turned(hole, false));
        }
    }
    return borders;
}

std::vector<Point> mitresOf(const std::vector<Point>& line, bool closed) {
    std::vector<Point> mitres;
    const std::size_t count = line.size();
    for (std::size_t index = 0; index < count; ++index) {
        const Point before = closed || index > 0 ? line[(index + count - 1) % count] : line[index];
        const Point after = closed || index + 1 < count ? line[(index + 1) % count] : line[index];
        const Point arriving = rightOf(unit(line[index] - before));
        const Point leaving = rightOf(unit(after - line[index]));
        const Point halfway = unit(arriving + leaving);
        mitres.push_back(halfway / std::max({dot(halfway, arriving), dot(halfway, leaving), 0.4}));
    }
    return mitres;
}

ModelReach reachOf(const Model& model) {
    ModelReach reach;
    for (const ModelPart& part : model.parts) {
        const bool upright = part.turn[0].value == 0 && part.turn[1].value == 0;
        const double across = upright ? length(inPlan(part.size)) : length(part.size);
        reach.radius = std::max(reach.radius, length(inPlan(part.centre)) + across / 2);
        reach.height = std::max(reach.height, part.centre.z + (upright ? part.size.z : length(part.size)) / 2);
    }
    return reach;
}

} // namespace troupe
