#include "core/exchange/dxf/strip_index.h"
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

/// Lines that are further from a door have no bearing on it.
constexpr double kNear = 1;

struct IndexedWalls {
    const std::vector<Strip>& all;
    StripIndex index{all};
};

class IndexedStrokes {
public:
    explicit IndexedStrokes(const std::vector<Stroke>& strokes) : strokes_(strokes) {
        for (const Stroke& stroke : strokes) {
            boxes_.add(boxAround(stroke.points, kTouching));
        }
    }

    /// The numbers of those that may touch the point.
    [[nodiscard]] std::vector<std::size_t> at(Point point) const { return boxes_.meeting({point, point}); }
    const Stroke& operator[](std::size_t index) const { return strokes_[index]; }

private:
    const std::vector<Stroke>& strokes_;
    BoxTree boxes_;
};

/// Where a door may stand when it is shut, and what speaks for that.
struct Seat {
    Strip door;
    double merit = 0;
    std::optional<std::size_t> wall;
};

/// A gap in a wall counts for more than a wall that runs past, as one does beside a door that is open.
Seat seatOf(const Strip& door, const IndexedWalls& walls) {
    constexpr double kMostSine = 0.15;
    Seat seat{door};
    double best = 0;
    for (const std::size_t index : walls.index.near(door, kNear)) {
        const Strip& wall = walls.all[index];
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
Seat seatOf(const Swing& swing, const IndexedStrokes& strokes, const IndexedWalls& walls) {
    std::vector<Seat> seats;
    for (const Point end : swing.ends) {
        Seat& seat = seats.emplace_back(seatOf({swing.hinge, end, kThinWall}, walls));
        const auto isLeaf = [&](std::size_t each) { return joins(strokes[each], swing.hinge, end); };
        seat.merit -= std::ranges::any_of(strokes.at(end), isLeaf) ? 0.5 : 0;
    }
    return std::ranges::max(seats, {}, &Seat::merit);
}

/// For a sliding door, or a plain line or box across an opening.
Seat seatOf(const DrawnFigure& figure, const IndexedWalls& walls) {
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
std::vector<Strip> doorsAt(const std::vector<Seat>& seats) {
    constexpr double kMeeting = 0.06;
    std::vector<std::optional<Strip>> doors;
    doors.reserve(seats.size());
    StripIndex index;
    for (const Seat& seat : seats) {
        Strip door = seat.door;
        for (const std::size_t earlier : index.near(door, kWidestDoor)) {
            std::optional<Strip>& other = doors[earlier];
            if (other && std::abs(cross(door.along(), other->along())) < 0.2 &&
                (door.covers(other->from, kMeeting) || door.covers(other->to, kMeeting) ||
                 other->covers(door.middle(), kMeeting))) {
                stretchOver(door, *other);
                other.reset();
            }
        }
        doors.emplace_back(door);
        index.add(door);
    }
    std::vector<Strip> left;
    for (const std::optional<Strip>& door : doors) {
        if (door) {
            left.push_back(*door);
        }
    }
    return left;
}

bool isInWall(Point end, const FoundWalls& walls, const StripIndex& index) {
    const auto isOnCurve = [&](const std::vector<Point>& curve) {
        return std::ranges::any_of(curve, [&](Point point) { return length(point - end) < kFrame; });
    };
    return std::ranges::any_of(
               index.near({end, end}, kNear),
               [&](std::size_t wall) { return walls.straight[wall].covers(end, kFrame - kTouching); }) ||
           std::ranges::any_of(walls.curved, isOnCurve);
}

std::vector<Seat> seatsOf(const std::vector<Stroke>& strokes, std::span<const DrawingSymbol> symbols,
                          const IndexedWalls& walls) {
    const IndexedStrokes indexed(strokes);
    std::vector<Swing> swings;
    for (const Stroke& stroke : strokes) {
        std::ranges::copy(doorSwingsOf(stroke, kNarrowestLeaf), std::back_inserter(swings));
    }
    std::vector<Seat> seats;
    seats.reserve(swings.size());
    StripIndex leaves;
    for (const Swing& swing : swings) {
        seats.push_back(seatOf(swing, indexed, walls));
        leaves.add({swing.hinge, swing.ends[0]});
    }
    for (const DrawnFigure& figure : figuresOf(strokes, symbols)) {
        const auto belongsToIt = [&](std::size_t swing) {
            return figure.box.covers(swings[swing].hinge, kTouching) ||
                   figure.box.covers(swings[swing].ends[0], kTouching);
        };
        if (const Seat seat = seatOf(figure, walls);
            seat.wall && std::ranges::none_of(leaves.near(figure.box, kNear), belongsToIt)) {
            seats.push_back(seat);
        }
    }
    return seats;
}

bool isLeafOf(const Swing& swing, const Stroke& stroke) {
    const auto isWithinReach = [&](Point point) { return length(point - swing.hinge) < swing.radius() + kTouching; };
    return (joins(stroke, swing.hinge, swing.ends[0]) || joins(stroke, swing.hinge, swing.ends[1])) &&
           std::ranges::all_of(stroke.points, isWithinReach);
}

} // namespace

FoundDoors findDoors(const std::vector<Stroke>& strokes, std::span<const DrawingSymbol> symbols, FoundWalls& walls) {
    const std::vector<Seat> seats = seatsOf(strokes, symbols, {walls.straight});
    for (const Seat& seat : seats) {
        if (seat.wall) {
            stretchOver(walls.straight[*seat.wall], seat.door);
        }
    }
    FoundDoors found{doorsAt(seats)};
    joinWalls(walls.straight);
    const StripIndex index(walls.straight);
    std::erase_if(found.doors, [&](const Strip& door) {
        const bool isLost = !isInWall(door.from, walls, index) || !isInWall(door.to, walls, index);
        if (isLost) {
            found.lost.push_back(door.from);
        }
        return isLost;
    });
    return found;
}

std::vector<Stroke> takeDoorsFrom(std::vector<Stroke>& walls) {
    const IndexedStrokes indexed(walls);
    std::vector<Swing> swings;
    BoxTree reaches;
    for (const Stroke& stroke : walls) {
        for (const Swing& swing : doorSwingsOf(stroke, kNarrowestDoor)) {
            // Without a leaf, the arc is a rounded corner.
            if (std::ranges::any_of(indexed.at(swing.hinge),
                                    [&](std::size_t each) { return isLeafOf(swing, walls[each]); })) {
                swings.push_back(swing);
                reaches.add(boxAround({swing.hinge}, swing.radius() + kNear));
            }
        }
    }
    const auto isOfDoor = [&](const Stroke& stroke) {
        return std::ranges::any_of(reaches.meeting(boxAround(stroke.points)), [&](std::size_t each) {
            return isLeafOf(swings[each], stroke) ||
                   (stroke.bends.size() == 1 && stroke.bends.front().centre == swings[each].hinge);
        });
    };
    std::vector<Stroke> doors;
    std::ranges::copy_if(walls, std::back_inserter(doors), isOfDoor);
    std::erase_if(walls, isOfDoor);
    return doors;
}

} // namespace troupe
