#include "core/scenery/mesh/outlines.h"
#include "core/scenery/scenery.h"
#include "core/stage/solids.h"

#include <utility>

namespace troupe {
namespace {

constexpr Colour kKerbStone = rgb(0xdedad3);
constexpr Coat kRoadPaint{kRoadWhite, 225};
/// A kerb is left out of a picture in which this would be too small to see.
constexpr double kKerbGrain = 0.3;
/// The borders of a town are walked in longer steps than those of a square, so as to take no more than this many.
constexpr double kMostSteps = 60'000;

/// Says which ground is on top at a point.
class GroundFinder {
public:
    explicit GroundFinder(const std::vector<Ground>& stack) : stack_(stack) {
        for (const Ground& ground : stack_) {
            areas_.emplace_back(ground.area);
        }
    }

    [[nodiscard]] const std::vector<Ground>& stack() const { return stack_; }

    /// One past the last if there is no ground.
    [[nodiscard]] std::size_t rankAt(Point point) const {
        std::size_t rank = 0;
        while (rank < stack_.size() && !areas_[rank].contains(point)) {
            ++rank;
        }
        return rank;
    }

private:
    const std::vector<Ground>& stack_;
    std::vector<AreaIndex> areas_;
};

/// A kerb has the road on its right, or on its left, as the border runs. A dropped one is flush, for a crossing.
enum class Edging : std::uint8_t { None, KerbRight, KerbLeft, DroppedRight, DroppedLeft, Verge, Rim };

bool isRoad(Surface surface) {
    return surface == Surface::Asphalt || surface == Surface::Crossing;
}

Edging edgingBetween(Surface left, Surface right) {
    if (left == right || (isRoad(left) && isRoad(right))) {
        return Edging::None;
    }
    if (left == Surface::Water || right == Surface::Water) {
        return Edging::Rim;
    }
    if (isRoad(right)) {
        return right == Surface::Asphalt ? Edging::KerbRight : Edging::DroppedRight;
    }
    if (isRoad(left)) {
        return left == Surface::Asphalt ? Edging::KerbLeft : Edging::DroppedLeft;
    }
    return left == Surface::Grass || right == Surface::Grass ? Edging::Verge : Edging::None;
}

/// Of two grounds that meet, the upper one lays the edging.
Edging edgingAt(const GroundFinder& finder, std::size_t rank, Point point, Point outward) {
    const std::size_t beyond = finder.rankAt(point + outward * 0.05);
    if (beyond <= rank || finder.rankAt(point - outward * 0.05) != rank) {
        return Edging::None;
    }
    const Surface own = finder.stack()[rank].surface;
    if (beyond == finder.stack().size()) {
        return own == Surface::Water ? Edging::Rim : Edging::None;
    }
    return edgingBetween(own, finder.stack()[beyond].surface);
}

void addEdging(Scenery& scenery, std::vector<Point> line, Edging edging) {
    if (edging == Edging::KerbLeft || edging == Edging::DroppedLeft) {
        std::ranges::reverse(line);
    }
    if (edging == Edging::Verge) {
        scenery.paint.addSweep(line, false, {{0.07, 0}, {-0.07, 0}}, {kKerbStone, 255});
    } else if (edging == Edging::Rim) {
        scenery.solids.addSweep(line, false, {{0.05, 0}, {0.05, 0.2}, {-0.3, 0.2}, {-0.3, 0}}, solidCoat(kKerbStone));
    } else if (edging != Edging::None) {
        addKerb(scenery, line, edging == Edging::DroppedLeft || edging == Edging::DroppedRight);
    }
    scenery.solids.endPiece(2 * kKerbGrain);
    scenery.paint.endPiece(kKerbGrain);
}

/// Walks the border in short steps, and lays each stretch that needs the same edging as one line.
void edgeBorder(Scenery& scenery, const GroundFinder& finder, std::size_t rank, const Ring& border, double stride) {
    std::vector<Point> line;
    Edging current = Edging::None;
    forEachSide(border, [&](Point from, Point to) {
        const int steps = std::clamp(static_cast<int>(std::lround(length(to - from) / stride)), 1, 2000);
        for (int step = 0; step < steps; ++step) {
            const Point start = mixed(from, to, static_cast<double>(step) / steps);
            const Edging edging =
                edgingAt(finder, rank, mixed(from, to, (step + 0.5) / steps), rightOf(unit(to - from)));
            if (edging != current || step == 0) {
                line.push_back(start);
            }
            if (edging != current) {
                addEdging(scenery, std::exchange(line, {start}), std::exchange(current, edging));
            }
        }
    });
    line.push_back(border.front());
    addEdging(scenery, line, current);
}

/// Dashes down the middle of a four-sided road, except at junctions, where its sides lead on to more road.
void addCentreLine(TriangleMesh& paint, const GroundFinder& finder, Ring corners) {
    if (length(corners[1] - corners[0]) > length(corners[2] - corners[1])) {
        std::ranges::rotate(corners, corners.begin() + 1);
    }
    const Point from = (corners[0] + corners[1]) / 2;
    const Point to = (corners[2] + corners[3]) / 2;
    const double width = length(corners[1] - corners[0]);
    if (width < 5 || width > 24 || length(to - from) < 3 * width) {
        return;
    }
    const auto isAsphalt = [&](Point point) {
        const std::size_t rank = finder.rankAt(point);
        return rank < finder.stack().size() && finder.stack()[rank].surface == Surface::Asphalt;
    };
    const Point along = unit(to - from);
    const Point aside = rightOf(along) * (width / 2 + 0.5);
    for (int dash = 0; dash * 5 + 4 < length(to - from); ++dash) {
        const Point start = from + along * (dash * 5 + 1);
        const auto onOpenRoad = [&](double ahead) {
            const Point point = start + along * ahead;
            return isAsphalt(point) && !isAsphalt(point + aside) && !isAsphalt(point - aside);
        };
        if (std::ranges::all_of(std::array{-1.0, 1.25, 3.5}, onOpenRoad)) {
            paint.addFlat(stripRing(start, start + along * 2.5, 0.15), 0, kRoadPaint);
        }
    }
}

} // namespace

void addKerb(Scenery& scenery, const std::vector<Point>& line, bool dropped) {
    scenery.paint.addSweep(line, false, {{-0.24, 0}, {-0.8, 0}}, {rgb(0x8d7c68), 62});
    if (dropped) {
        scenery.paint.addSweep(line, false, {{0, 0}, {-0.24, 0}}, {kKerbStone, 255});
    } else {
        scenery.paint.addSweep(line, false, {{0.32, 0}, {0, 0}}, {rgb(0x34353d), 60});
        scenery.solids.addSweep(line, false, {{0.02, 0}, {0, 0.07}}, solidCoat(shaded(kKerbStone, 0.8)));
        scenery.solids.addSweep(line, false, {{0, 0.07}, {-0.2, 0.06}, {-0.26, 0}}, solidCoat(kKerbStone));
    }
    scenery.paint.endPiece(kKerbGrain);
    scenery.solids.endPiece(kKerbGrain);
}

void addEdgings(Scenery& scenery, const Tier& tier) {
    const GroundFinder finder(tier.stack);
    double sides = 0;
    for (const Ground& ground : tier.stack) {
        for (const Ring& border : ringsOf(ground.area)) {
            forEachSide(border, [&](Point from, Point to) { sides += length(to - from); });
        }
    }
    // The kerbs of a carriageway follow from its network.
    for (std::size_t rank = tier.hasRoads ? 1 : 0; rank < tier.stack.size(); ++rank) {
        const Ground& ground = tier.stack[rank];
        for (const Ring& border : ringsOf(united(ground.area))) {
            edgeBorder(scenery, finder, rank, border, std::max(0.25, sides / kMostSteps));
        }
        for (const Polygon& polygon : ground.area) {
            if (ground.surface == Surface::Asphalt && polygon.outline.size() == 4) {
                addCentreLine(scenery.paint, finder, polygon.outline);
                scenery.paint.endPiece();
            }
        }
    }
}

} // namespace troupe
