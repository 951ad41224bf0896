#include "core/exchange/dxf/walls.h"

#include "core/exchange/dxf/strip_index.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace troupe {
namespace {

/// Lines further apart have a passage between them. A gap in a wall that is no wider is where another wall joins it.
constexpr double kThickestWall = 0.62;
/// How far a wall may end from the one that it is meant to meet.
constexpr double kReach = 0.3;
/// Walls that are further apart have no bearing on each other.
constexpr double kNear = 2 * kThickestWall;
constexpr double kSlack = 0.025;
constexpr double kShortestLine = 0.01;
constexpr double kShortestChord = 0.12;

/// Stretches of line that run the same way.
struct Bundle {
    Strip axis;
    std::vector<Strip> lines;
};

std::vector<Bundle> bundlesOf(std::vector<Strip> lines) {
    // Directions wrap round at an angle at which nobody draws.
    constexpr double kWrap = 0.3;
    constexpr Radians kSkew = fromDegrees(0.25);
    constexpr double kRounding = 0.002;
    std::ranges::stable_sort(lines, std::greater{}, &Strip::span);
    std::vector<Bundle> bundles;
    std::map<double, std::size_t> byAngle;
    for (const Strip& line : lines) {
        const double angle = std::fmod(headingOf(line.along()).value + kWrap + 2 * kPi, kPi);
        const double tolerance = std::max(kSkew.value, kRounding / line.span());
        auto match = byAngle.lower_bound(angle - tolerance);
        if (match == byAngle.end() || match->first > angle + tolerance) {
            match = byAngle.emplace(angle, bundles.size()).first;
            bundles.push_back({line});
        }
        bundles[match->second].lines.push_back(line);
    }
    return bundles;
}

/// The outermost offsets of lines that make one wall.
using Band = std::pair<double, double>;

std::set<Band> bandsOf(const std::multiset<double>& offsets) {
    std::set<Band> bands;
    for (auto first = offsets.begin(); first != offsets.end();) {
        const auto beyond = offsets.upper_bound(*first + kThickestWall);
        bands.emplace(*first, *std::prev(beyond));
        first = beyond;
    }
    return bands;
}

/// Sweeps along the bundle. A wall lasts for as long as the same lines bound it. One of a single line has no width.
void addWallsOf(const Bundle& bundle, std::vector<Strip>& walls) {
    struct Change {
        double position;
        bool isEnd;
        double offset;
    };
    std::vector<Change> changes;
    for (const Strip& line : bundle.lines) {
        const double from = bundle.axis.local(line.from).x;
        const double to = bundle.axis.local(line.to).x;
        const double offset = bundle.axis.local(line.middle()).y;
        changes.insert(changes.end(), {{std::min(from, to), false, offset}, {std::max(from, to), true, offset}});
    }
    std::ranges::stable_sort(changes, {}, &Change::position);
    std::multiset<double> offsets;
    std::map<Band, double> begun;
    for (auto change = changes.begin(); change != changes.end();) {
        const double position = change->position;
        for (; change != changes.end() && change->position < position + kShortestLine / 2; ++change) {
            change->isEnd ? offsets.erase(offsets.find(change->offset)) : offsets.insert(change->offset);
        }
        const std::set<Band> bands = bandsOf(offsets);
        for (const auto& [band, start] : begun) {
            if (!bands.contains(band)) {
                const Point along = bundle.axis.along();
                const Point centre = bundle.axis.from + leftOf(along) * ((band.first + band.second) / 2);
                const double width = band.second - band.first;
                walls.push_back({centre + along * start, centre + along * position, width < kSlack ? 0 : width});
            }
        }
        std::erase_if(begun, [&](const auto& entry) { return !bands.contains(entry.first); });
        for (const Band& band : bands) {
            begun.try_emplace(band, position);
        }
    }
}

/// Lengthens `wall` by `other` if that continues it.
bool absorb(Strip& wall, const Strip& other) {
    if (std::abs(wall.width - other.width) > kSlack) {
        return false;
    }
    const Point from = wall.local(other.from);
    const Point to = wall.local(other.to);
    const auto [low, high] = std::minmax(from.x, to.x);
    if (std::max(std::abs(from.y), std::abs(to.y)) > kSlack || low > wall.span() + kThickestWall ||
        high < -kThickestWall) {
        return false;
    }
    wall = Strip{wall.from + wall.along() * std::min(low, 0.0), wall.from + wall.along() * std::max(high, wall.span()),
                 wall.width};
    return true;
}

void mergeRuns(std::vector<Strip>& walls) {
    std::ranges::stable_sort(walls, std::greater{}, &Strip::span);
    const StripIndex index(walls);
    std::vector<bool> isTaken(walls.size());
    std::vector<Strip> runs;
    for (std::size_t first = 0; first < walls.size(); ++first) {
        if (isTaken[first]) {
            continue;
        }
        isTaken[first] = true;
        Strip& run = runs.emplace_back(walls[first]);
        for (bool hasGrown = true; std::exchange(hasGrown, false);) {
            for (const std::size_t other : index.near(run, kNear)) {
                if (!isTaken[other] && absorb(run, walls[other])) {
                    isTaken[other] = hasGrown = true;
                }
            }
        }
    }
    walls = std::move(runs);
}

std::vector<Strip> wallsNear(const Strip& strip, const std::vector<Strip>& walls, const StripIndex& index) {
    std::vector<Strip> near;
    std::ranges::transform(index.near(strip, kNear), std::back_inserter(near),
                           [&](std::size_t each) { return walls[each]; });
    return near;
}

/// How far the wall must go on past `to`: to the middle of a wall that it runs into, or to the far face at a corner.
double overrunOf(const Strip& wall, const std::vector<Strip>& walls) {
    constexpr double kLeastSine = 0.3;
    std::optional<double> least;
    for (const Strip& other : walls) {
        const double sine = cross(wall.along(), other.along());
        if (std::abs(sine) < kLeastSine) {
            continue;
        }
        const double ahead = cross(other.from - wall.to, other.along()) / sine;
        const double position = other.local(wall.to + wall.along() * ahead).x;
        const double inset = std::min(position, other.span() - position);
        if (ahead >= -other.width / 2 - kSlack && ahead <= other.width / 2 + kReach &&
            inset >= -wall.width / 2 - kReach) {
            const double overrun = std::max(ahead + (inset > wall.width / 2 + kSlack ? 0 : other.width / 2), 0.0);
            least = std::min(least.value_or(overrun), overrun);
        }
    }
    return least.value_or(0);
}

/// Such as the line that closes the end of a wall, or the outer face at a corner.
bool isCovered(const Strip& piece, std::span<const Strip> near) {
    Ring points = piece.outline();
    points.insert(points.end(), {piece.middle(), (piece.from + piece.middle()) / 2, (piece.to + piece.middle()) / 2});
    return std::ranges::all_of(points, [&](Point point) {
        return std::ranges::any_of(near, [&](const Strip& wall) { return wall.covers(point, kSlack); });
    });
}

void dropCovered(std::vector<Strip>& walls) {
    std::ranges::stable_sort(walls, std::greater{}, &Strip::span);
    std::vector<Strip> kept;
    StripIndex index;
    for (const Strip& wall : walls) {
        if (!isCovered(wall, wallsNear(wall, kept, index))) {
            kept.push_back(wall);
            index.add(wall);
        }
    }
    walls = std::move(kept);
}

std::vector<Point> thinnedOut(std::span<const Point> curve) {
    std::vector<Point> points{curve.front()};
    for (const Point point : curve) {
        if (length(point - points.back()) >= kShortestChord && length(point - curve.back()) >= kShortestChord / 2) {
            points.push_back(point);
        }
    }
    points.push_back(curve.back());
    return points;
}

void takeApart(const Stroke& stroke, std::vector<Strip>& lines, FoundWalls& found) {
    auto bend = stroke.bends.begin();
    for (std::size_t index = 0; index + 1 < stroke.points.size();) {
        if (bend != stroke.bends.end() && bend->first == index) {
            std::vector<Point> curve = thinnedOut(std::span(stroke.points).subspan(index, bend->last - index + 1));
            if (length(curve[1] - curve[0]) >= kShortestChord) {
                found.curved.push_back(std::move(curve));
            }
            index = bend++->last;
            continue;
        }
        const Strip line{stroke.points[index], stroke.points[index + 1], stroke.width};
        if (line.span() >= kShortestLine) {
            (line.width >= 2 * kSlack ? found.straight : lines).push_back(line);
        }
        ++index;
    }
}

} // namespace

void joinWalls(std::vector<Strip>& walls) {
    mergeRuns(walls);
    const std::vector<Strip> before = walls;
    const StripIndex index(before);
    for (Strip& wall : walls) {
        const std::vector<Strip> near = wallsNear(wall, before, index);
        wall = Strip{wall.from - wall.along() * overrunOf({wall.to, wall.from, wall.width}, near),
                     wall.to + wall.along() * overrunOf(wall, near), wall.width};
    }
    dropCovered(walls);
}

FoundWalls findWalls(const std::vector<Stroke>& strokes) {
    FoundWalls found;
    std::vector<Strip> lines;
    for (const Stroke& stroke : strokes) {
        takeApart(stroke, lines, found);
    }
    std::vector<Strip> pieces;
    for (const Bundle& bundle : bundlesOf(std::move(lines))) {
        addWallsOf(bundle, pieces);
    }
    // Two lines that are further apart than they are long are the ends of a wall, and not its faces.
    std::ranges::copy_if(pieces, std::back_inserter(found.straight),
                         [](const Strip& piece) { return piece.width > 0 && piece.span() > piece.width - kSlack; });
    joinWalls(found.straight);
    const StripIndex index(found.straight);
    std::erase_if(pieces, [&](const Strip& piece) {
        return piece.width > 0 || isCovered(piece, wallsNear(piece, found.straight, index));
    });
    mergeRuns(pieces);
    for (const Strip& piece : pieces) {
        if (piece.span() >= kThinWall) {
            found.straight.push_back({piece.from, piece.to, kThinWall});
        }
    }
    joinWalls(found.straight);
    return found;
}

} // namespace troupe
