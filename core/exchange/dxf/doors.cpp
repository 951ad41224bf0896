#include "core/exchange/dxf/walls.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr double kNarrowestLeaf = 0.3;
constexpr double kNarrowestDoor = 0.55;
constexpr double kWidestLeaf = 1.6;
constexpr double kWidestDoor = 6;
/// How far a door may be drawn from the face of its wall, and from the side of its opening.
constexpr double kOffFace = 0.12;
constexpr double kFrame = 0.3;
constexpr double kTouching = 0.1;

/// Where a door may stand when it is shut, and what speaks for that.
struct Seat {
    Strip door;
    double merit = 0;
    std::optional<std::size_t> wall;
};

/// A gap in a wall counts for more than a wall that runs past, as one does beside a door that is open.
Seat seatOf(const Strip& door, const std::vector<Strip>& walls) {
    constexpr double kMostSine = 0.15;
    Seat seat{door};
    double best = 0;
    for (std::size_t index = 0; index < walls.size(); ++index) {
        const Strip& wall = walls[index];
        const Point from = wall.local(door.from);
        const Point to = wall.local(door.to);
        const double overlap = std::min(wall.span(), std::max(from.x, to.x)) - std::max(0.0, std::min(from.x, to.x));
        if (std::abs(from.y - to.y) > kMostSine * door.span() ||
            std::abs(from.y + to.y) / 2 > wall.width / 2 + kOffFace || overlap < -kFrame) {
            continue;
        }
        const double merit = overlap > door.span() / 2 ? 1 : 2;
        seat.merit += merit;
        if (merit > best) {
            best = merit;
            seat.wall = index;
            seat.door = Strip{wall.from + wall.along() * from.x, wall.from + wall.along() * to.x, wall.width};
        }
    }
    return seat;
}

bool joins(const Stroke& stroke, Point first, Point second) {
    const auto matches = [&](Point from, Point to) {
        return std::max(length(from - first), length(to - second)) < kTouching ||
               std::max(length(to - first), length(from - second)) < kTouching;
    };
    return std::ranges::adjacent_find(stroke.points, matches) != stroke.points.end();
}

std::vector<Swing> doorSwingsOf(const Stroke& stroke, double narrowest) {
    std::vector<Swing> swings = swingsOf(stroke);
    std::erase_if(swings,
                  [&](const Swing& swing) { return swing.radius() < narrowest || swing.radius() > kWidestLeaf; });
    return swings;
}

/// The leaf is drawn open, which settles what the walls leave in doubt.
Seat seatOf(const Swing& swing, const std::vector<Stroke>& strokes, const std::vector<Strip>& walls) {
    std::vector<Seat> seats;
    for (const Point end : swing.ends) {
        Seat& seat = seats.emplace_back(seatOf({swing.hinge, end, kThinWall}, walls));
        seat.merit -=
            std::ranges::any_of(strokes, [&](const Stroke& each) { return joins(each, swing.hinge, end); }) ? 0.5 : 0;
    }
    return std::ranges::max(seats, {}, &Seat::merit);
}

/// For a sliding door, or a plain line or box across an opening.
Seat seatOf(const DrawnFigure& figure, const std::vector<Strip>& walls) {
    Seat best;
    const Strip& box = figure.box;
    if (box.span() == 0) {
        return best;
    }
    const Ring corners = box.outline();
    const Point side = leftOf(box.along()) * (box.width / 2);
    for (const Strip& door :
         {box, Strip{box.middle() - side, box.middle() + side}, Strip{corners[0], corners[1]},
          Strip{corners[1], corners[2]}, Strip{corners[2], corners[3]}, Strip{corners[3], corners[0]}}) {
        if (door.span() >= kNarrowestDoor && door.span() <= kWidestDoor) {
            best = std::max(best, seatOf(door, walls),
                            [](const Seat& left, const Seat& right) { return left.merit < right.merit; });
        }
    }
    return best;
}

/// So that it reaches from one end of the two to the other.
void stretchOver(Strip& strip, const Strip& other) {
    const auto [low, high] = std::minmax({0.0, strip.span(), strip.local(other.from).x, strip.local(other.to).x});
    strip = Strip{strip.from + strip.along() * low, strip.from + strip.along() * high, strip.width};
}

/// The two leaves of a double door are one door, and so are a door and its threshold.
void addDoor(Strip door, std::vector<Strip>& doors) {
    constexpr double kMeeting = 0.06;
    std::erase_if(doors, [&](const Strip& other) {
        const bool isSame = std::abs(cross(door.along(), other.along())) < 0.2 &&
                            (door.covers(other.from, kMeeting) || door.covers(other.to, kMeeting) ||
                             other.covers(door.middle(), kMeeting));
        if (isSame) {
            stretchOver(door, other);
        }
        return isSame;
    });
    doors.push_back(door);
}

bool isInWall(Point end, const FoundWalls& walls) {
    const auto isOnCurve = [&](const std::vector<Point>& curve) {
        return std::ranges::any_of(curve, [&](Point point) { return length(point - end) < kFrame; });
    };
    return std::ranges::any_of(walls.straight,
                               [&](const Strip& wall) { return wall.covers(end, kFrame - kTouching); }) ||
           std::ranges::any_of(walls.curved, isOnCurve);
}

} // namespace

FoundDoors findDoors(const std::vector<Stroke>& strokes, std::span<const DrawingSymbol> symbols, FoundWalls& walls) {
    std::vector<Swing> swings;
    for (const Stroke& stroke : strokes) {
        std::ranges::copy(doorSwingsOf(stroke, kNarrowestLeaf), std::back_inserter(swings));
    }
    std::vector<Seat> seats;
    std::ranges::transform(swings, std::back_inserter(seats),
                           [&](const Swing& swing) { return seatOf(swing, strokes, walls.straight); });
    for (const DrawnFigure& figure : figuresOf(strokes, symbols)) {
        const auto belongsToIt = [&](const Swing& swing) {
            return figure.box.covers(swing.hinge, kTouching) || figure.box.covers(swing.ends[0], kTouching);
        };
        if (const Seat seat = seatOf(figure, walls.straight); seat.wall && std::ranges::none_of(swings, belongsToIt)) {
            seats.push_back(seat);
        }
    }
    FoundDoors found;
    for (const Seat& seat : seats) {
        if (seat.wall) {
            stretchOver(walls.straight[*seat.wall], seat.door);
        }
        addDoor(seat.door, found.doors);
    }
    joinWalls(walls.straight);
    std::erase_if(found.doors, [&](const Strip& door) {
        const bool isLost = !isInWall(door.from, walls) || !isInWall(door.to, walls);
        if (isLost) {
            found.lost.push_back(door.from);
        }
        return isLost;
    });
    return found;
}

std::vector<Stroke> takeDoorsFrom(std::vector<Stroke>& walls) {
    std::vector<Swing> swings;
    const auto isLeaf = [&](const Stroke& stroke, const Swing& swing) {
        const auto isWithinReach = [&](Point point) {
            return length(point - swing.hinge) < swing.radius() + kTouching;
        };
        return (joins(stroke, swing.hinge, swing.ends[0]) || joins(stroke, swing.hinge, swing.ends[1])) &&
               std::ranges::all_of(stroke.points, isWithinReach);
    };
    for (const Stroke& stroke : walls) {
        // Without a leaf, the arc is a rounded corner.
        std::ranges::copy_if(doorSwingsOf(stroke, kNarrowestDoor), std::back_inserter(swings), [&](const Swing& swing) {
            return std::ranges::any_of(walls, [&](const Stroke& each) { return isLeaf(each, swing); });
        });
    }
    const auto isOfDoor = [&](const Stroke& stroke) {
        return std::ranges::any_of(swings, [&](const Swing& swing) {
            return isLeaf(stroke, swing) || (stroke.bends.size() == 1 && stroke.bends.front().centre == swing.hinge);
        });
    };
    std::vector<Stroke> doors;
    std::ranges::copy_if(walls, std::back_inserter(doors), isOfDoor);
    std::erase_if(walls, isOfDoor);
    return doors;
}

} // namespace troupe
