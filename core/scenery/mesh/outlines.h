#pragma once

#include "core/base/space.h"
#include "core/stage/layout.h"

namespace troupe {

/// Both of these run anticlockwise.
Ring circleRing(Point centre, double radius, int corners);
Ring stripRing(Point from, Point to, double width);

/// One strip for each stretch of the line.
Area stripsAlong(const std::vector<Point>& line, double width);

/// Every outline and hole, each turned so that the area lies to its left.
std::vector<Ring> ringsOf(const Area& area);

template <typename Visitor>
void forEachSide(const Ring& ring, Visitor visit) {
    for (std::size_t corner = 0; corner < ring.size(); ++corner) {
        const Point from = ring[corner];
        const Point to = ring[(corner + 1) % ring.size()];
        if (from != to) {
            visit(from, to);
        }
    }
}

/// For each point of a line, the shift that moves both of its sides one metre to the right. Sharp corners are cut
/// short.
std::vector<Point> mitresOf(const std::vector<Point>& line, bool closed);

struct ModelReach {
    /// From the upright axis.
    double radius = 0;
    double height = 0;
};

/// Roughly, and erring on the large side.
ModelReach reachOf(const Model& model);

} // namespace troupe
