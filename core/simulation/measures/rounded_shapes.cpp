#include "core/simulation/measures/rounded_shapes.h"

#include <algorithm>

namespace troupe {
namespace {

bool isStrictlyWithin(const std::vector<Ring>& rings, Point point) {
    bool inside = false;
    for (const Ring& ring : rings) {
        for (std::size_t index = 0, previous = ring.size() - 1; index < ring.size(); previous = index++) {
            const Point from = ring[previous];
            const Point to = ring[index];
            const double side = cross(to - from, point - from);
            if (side == 0 && dot(from - point, to - point) <= 0) {
                return false;
            }
            inside = inside != ((from.y > point.y) != (to.y > point.y) && (side > 0) == (to.y > from.y));
        }
    }
    return inside;
}

bool isBeside(const Ring& ring, Point point) {
    for (std::size_t index = 0, previous = ring.size() - 1; index < ring.size(); previous = index++) {
        // Rounding errors must not decide about a point that is just one unit away.
        if (length(nearestOnSegment(point, ring[previous], ring[index]) - point) < 1 + 1e-6) {
            return true;
        }
    }
    return false;
}

Ring ringInCentimetres(Ring ring, Point origin) {
    std::ranges::for_each(ring, [&](Point& corner) { corner = inCentimetres(corner, origin); });
    return ring;
}

} // namespace

Point inCentimetres(Point point, Point origin) {
    const Point exact = (point - origin) * kRoundedUnitsPerMetre;
    return {std::rint(exact.x), std::rint(exact.y)};
}

RoundedArea::RoundedArea(const MeasuredArea& area, Point origin) : isWholeStage_(area.isWholeStage) {
    for (const MeasuredArea::Part& part : area.parts) {
        for (const Polygon& polygon : part.area) {
            Piece& piece = pieces_.emplace_back(Piece{part.level, {}, {ringInCentimetres(polygon.outline, origin)}});
            std::ranges::for_each(piece.rings.front(), [&](Point corner) { piece.bounds.include(corner); });
            std::ranges::transform(polygon.holes, std::back_inserter(piece.rings),
                                   [&](const Ring& hole) { return ringInCentimetres(hole, origin); });
        }
    }
}

bool RoundedArea::holds(const RoundedSpot& spot) const {
    const Point point = spot.point;
    return isWholeStage_ || std::ranges::any_of(pieces_, [&](const Piece& piece) {
               return piece.level == spot.level && point.x > piece.bounds.low.x && point.x < piece.bounds.high.x &&
                      point.y > piece.bounds.low.y && point.y < piece.bounds.high.y &&
                      isStrictlyWithin(piece.rings, point);
           });
}

bool RoundedArea::borders(const RoundedSpot& spot) const {
    return std::ranges::any_of(pieces_, [&](const Piece& piece) {
        return piece.level == spot.level &&
               std::ranges::any_of(piece.rings, [&](const Ring& ring) { return isBeside(ring, spot.point); });
    });
}

RoundedLine::RoundedLine(const MeasuredLine& line, Point origin)
    : line_{inCentimetres(line.from, origin), inCentimetres(line.to, origin), line.level, line.elevation} {}

int RoundedLine::crossingOf(const RoundedSpot& from, const RoundedSpot& to) const {
    // Flights that stand above each other are at least twice this far apart.
    constexpr double kHalfHeadroom = 1;
    const auto isOnTheLeft = [&](Point point) { return cross(line_.to - line_.from, point - line_.from) >= 0; };
    if (isOnTheLeft(from.point) == isOnTheLeft(to.point)) {
        return 0;
    }
    const Point stride = to.point - from.point;
    const bool passesBetweenEnds = cross(stride, line_.from - from.point) * cross(stride, line_.to - from.point) <= 0;
    const bool isAtItsHeight = line_.elevation ? std::abs((to.elevation - *line_.elevation).value) < kHalfHeadroom
                                               : from.level == line_.level || to.level == line_.level;
    if (!passesBetweenEnds || !isAtItsHeight) {
        return 0;
    }
    return isOnTheLeft(from.point) ? 1 : -1;
}

Metres RoundedLine::distanceTo(const RoundedSpot& spot) const {
    return distance(spot.point, nearestOnSegment(spot.point, line_.from, line_.to)) / kRoundedUnitsPerMetre;
}

} // namespace troupe
