#include "core/stage/layout_size.h"

#include "core/stage/box_tree.h"
#include "core/stage/messages.h"
#include "core/stage/segment.h"

#include <map>

namespace troupe {
namespace {

/// Sides that only meet at an end, or lie along each other, do not.
bool crossOver(const Segment& first, const Segment& second) {
    const auto parts = [](const Segment& line, const Segment& other) {
        const Point along = line.to - line.from;
        return cross(along, other.from - line.from) * cross(along, other.to - line.from) < 0;
    };
    return parts(first, second) && parts(second, first);
}

class CrossingCount {
public:
    CrossingCount(std::size_t most, const Wording& complaint) : most_(most), complaint_(complaint) {}

    void addLine(const StagePiece& piece, const std::vector<Point>& line) {
        for (std::size_t index = 1; index < line.size(); ++index) {
            add(piece, {line[index - 1], line[index]});
        }
    }

    void addArea(const StagePiece& piece, const Area& area) {
        forEachRing(area, [&](const Ring& ring) {
            addLine(piece, ring);
            if (ring.size() > 2) {
                add(piece, {ring.back(), ring.front()});
            }
        });
    }

private:
    struct Sides {
        std::vector<Segment> all;
        BoxTree boxes;
    };

    void add(const StagePiece& piece, const Segment& side) {
        // Many sides in one heap may never cross, and then counting would cost more than building.
        constexpr std::size_t kMostPairsTried = 10'000'000;
        if (pairsTried_ > kMostPairsTried) {
            return;
        }
        Sides& sides = byLevel_[piece.level];
        const Box box = boxAround({side.from, side.to});
        for (const std::size_t other : sides.boxes.meeting(box)) {
            ++pairsTried_;
            if (crossOver(side, sides.all[other]) && ++crossings_ > most_) {
                throw Failure(piece.declared, complaint_(piece.name, most_));
            }
        }
        sides.all.push_back(side);
        sides.boxes.add(box);
    }

    std::size_t most_;
    Wording complaint_;
    std::map<Level, Sides> byLevel_;
    std::size_t pairsTried_ = 0;
    std::size_t crossings_ = 0;
};

void countCorners(const Layout& layout) {
    std::size_t corners = 0;
    const auto add = [&](const StagePiece& piece, const std::vector<Point>& points) {
        corners += points.size();
        if (corners > kMostCorners) {
            throw Failure(piece.declared, messages::kTooManyCorners(piece.name, kMostCorners));
        }
    };
    const auto addAreas = [&](const auto& pieces) {
        for (const auto& piece : pieces) {
            forEachRing(piece.area, [&](const Ring& ring) { add(piece, ring); });
        }
    };
    addAreas(layout.grounds);
    addAreas(layout.buildings);
    addAreas(layout.places);
    for (const Wall& wall : layout.walls) {
        add(wall, wall.line);
    }
    for (const Road& road : layout.roads) {
        add(road, road.line);
    }
    for (const Prop& prop : layout.props) {
        add(prop, prop.footprint);
    }
}

} // namespace

void requireBuildableSize(const Layout& layout) {
    countCorners(layout);
    CrossingCount sides(kMostCrossings, messages::kTooManyCrossings);
    for (const Ground& ground : layout.grounds) {
        sides.addArea(ground, ground.area);
    }
    for (const Building& building : layout.buildings) {
        sides.addArea(building, building.area);
    }
    for (const Wall& wall : layout.walls) {
        sides.addLine(wall, wall.line);
    }
    // Places are never merged with anything, so only a place's own sides count against it.
    for (const Place& place : layout.places) {
        CrossingCount(kMostCrossings, messages::kTooManyCrossings).addArea(place, place.area);
    }
    CrossingCount roads(kMostRoadCrossings, messages::kTooManyRoadCrossings);
    for (const Road& road : layout.roads) {
        roads.addLine(road, road.line);
    }
}

} // namespace troupe
