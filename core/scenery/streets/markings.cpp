#include "core/scenery/mesh/outlines.h"
#include "core/scenery/streets/sloping_line.h"
#include "core/scenery/streets/streets.h"

namespace troupe {
namespace {

using Markings = std::vector<Marking>;

constexpr double kLineWidth = 0.14;
constexpr double kDash = 2.6;
constexpr double kDashPeriod = 6.5;
/// A centre line is unbroken for this far before a junction or a crosswalk.
constexpr double kUnbrokenApproach = 7;
constexpr double kStopLineWidth = 0.45;

struct Span {
    double from = 0;
    double to = 0;
};

void addLine(Markings& markings, const SlopingLine& road, Span span, double out) {
    const std::vector<Point3> line = road.between(span.from, span.to);
    const std::vector<Point> mitres = mitresOf(inPlan(line), false);
    const auto edge = [&](std::size_t index, double side) {
        return line[index] + raised(mitres[index] * (out + side * kLineWidth / 2), 0);
    };
    for (std::size_t end = 1; end < line.size(); ++end) {
        markings.push_back({edge(end - 1, 1), edge(end, 1), edge(end, -1), edge(end - 1, -1)});
    }
}

void addDashes(Markings& markings, const SlopingLine& road, Span span, double out) {
    const int count = static_cast<int>(std::min((span.to - span.from) / kDashPeriod, 5000.0));
    for (int dash = 0; dash < count; ++dash) {
        const double middle = mixed(span.from, span.to, (dash + 0.5) / count);
        addLine(markings, road, {middle - kDash / 2, middle + kDash / 2}, out);
    }
}

/// The parts of a stretch that are clear of crosswalks and of the stop lines before them.
std::vector<Span> clearSpans(const RoadNetwork& network, const Stretch& stretch, const SlopingLine& road) {
    std::vector<Span> taken;
    for (const Crosswalk& crosswalk : network.crosswalks) {
        const Point middle = (crosswalk.from + crosswalk.to) / 2;
        if (!road.plan.mayComeWithin({middle, middle}, stretch.width.value)) {
            continue;
        }
        const auto [along, gap] = road.plan.footOf(middle);
        if (gap < stretch.width.value / 2 && road.at(along).z < 1) {
            taken.push_back({along - crosswalk.width.value / 2 - 1, along + crosswalk.width.value / 2 + 1});
        }
    }
    std::ranges::sort(taken, {}, &Span::from);
    taken.push_back({road.plan.length(), road.plan.length()});
    std::vector<Span> clear;
    double from = 0;
    for (const Span span : taken) {
        if (span.from - from > 4) {
            clear.push_back({from, span.from});
        }
        from = std::max(from, span.to);
    }
    return clear;
}

void addCentreLine(Markings& markings, const Stretch& stretch, const SlopingLine& road, Span span, double out) {
    if (stretch.lanes.size() > 2) {
        addLine(markings, road, span, out - kLineWidth);
        addLine(markings, road, span, out + kLineWidth);
        return;
    }
    const double approach = std::min(kUnbrokenApproach, (span.to - span.from) / 2);
    if (span.from > 0 || stretch.from.valid()) {
        addLine(markings, road, {span.from, span.from + approach}, out);
        span.from += approach;
    }
    if (span.to < road.plan.length() || stretch.to.valid()) {
        addLine(markings, road, {span.to - approach, span.to}, out);
        span.to -= approach;
    }
    addDashes(markings, road, span, out);
}

/// Shows each way that the lane leads, or straight on if `turns` is empty.
void addArrow(Markings& markings, const SlopingLine& lane, double along, const std::vector<Turn>& turns) {
    const Point3 ahead = lane.at(along + 0.5) - lane.at(along - 0.5);
    const Point3 left = lane.at(along, -1) - lane.at(along);
    const auto add = [&](Ring ring) {
        if (signedArea(ring) < 0) {
            std::ranges::reverse(ring);
        }
        Marking& marking = markings.emplace_back();
        for (const Point corner : ring) {
            marking.push_back(lane.at(along) + ahead * corner.x + left * corner.y);
        }
    };
    const auto leads = [&](Turn turn) { return std::ranges::count(turns, turn) > 0; };
    const bool straight = leads(Turn::Straight) || (!leads(Turn::Left) && !leads(Turn::Right));
    add(stripRing({-1.8, 0}, {straight ? 0.7 : -0.3, 0}, 0.17));
    if (straight) {
        add({{0.7, -0.36}, {2, 0}, {0.7, 0.36}});
    }
    for (const auto& [turn, side] : {std::pair{Turn::Left, 1.0}, std::pair{Turn::Right, -1.0}}) {
        if (leads(turn)) {
            add({{-0.7, 0.085 * side}, {-0.3, 0.085 * side}, {0.1, 0.55 * side}, {-0.3, 0.55 * side}});
            add({{-0.75, 0.55 * side}, {0.55, 0.55 * side}, {0.15, 1.0 * side}});
        }
    }
}

/// Near the end of a clear span, as a driver comes to it.
void addLaneArrow(Markings& markings, const RoadNetwork& network, const Lane& lane, const SlopingLine& road,
                  Span span) {
    const SlopingLine line(lane.line);
    const double first = line.plan.footOf(road.plan.at(span.from)).along;
    const double second = line.plan.footOf(road.plan.at(span.to)).along;
    const double end = std::max(first, second);
    if (std::abs(second - first) < 14) {
        return;
    }
    std::vector<Turn> turns;
    if (line.plan.length() - end < 12) {
        for (const LaneId next : lane.next) {
            turns.push_back(network[next].turn);
        }
    }
    addArrow(markings, line, end - 7, turns);
}

Markings markingsAlong(const Road& declared, const RoadNetwork& network, const Stretch& stretch) {
    const SlopingLine road(stretch.line);
    const int lanes = static_cast<int>(stretch.lanes.size());
    const bool oneWay = declared.lanesAlong == 0 || declared.lanesAgainst == 0;
    const int lanesOnTheLeft = network.side == DrivingSide::Right ? declared.lanesAgainst : declared.lanesAlong;
    Markings markings;
    for (const Span span : clearSpans(network, stretch, road)) {
        for (int divider = 1; divider < lanes; ++divider) {
            const double out = stretch.width.value * (static_cast<double>(divider) / lanes - 0.5);
            if (divider == lanesOnTheLeft) {
                addCentreLine(markings, stretch, road, span, out);
            } else {
                addDashes(markings, road, span, out);
            }
        }
        for (const LaneId id : stretch.lanes) {
            if (const Lane& lane = network[id]; oneWay || lane.left.valid() || lane.right.valid()) {
                addLaneArrow(markings, network, lane, road, span);
            }
        }
    }
    return markings;
}

Markings barsOf(const Crosswalk& crosswalk) {
    const int count = std::max(1, static_cast<int>(length(crosswalk.to - crosswalk.from) / 0.9));
    const Point half = rightOf(unit(crosswalk.to - crosswalk.from)) * (crosswalk.width.value / 2 - 0.1);
    Markings bars;
    for (int bar = 0; bar < count; ++bar) {
        const Point middle = mixed(crosswalk.from, crosswalk.to, (bar + 0.5) / count);
        Marking& marking = bars.emplace_back();
        for (const Point corner : stripRing(middle - half, middle + half, 0.48)) {
            marking.push_back(raised(corner, 0));
        }
    }
    return bars;
}

Marking barOf(const Lane& lane, const StopLine& stop) {
    const SlopingLine line(lane.line);
    const double half = lane.width.value / 2;
    const Point3 right = line.at(stop.along.value, half);
    const Point3 left = line.at(stop.along.value, -half);
    const Point3 ahead = raised(line.plan.directionAt(stop.along.value) * kStopLineWidth, 0);
    return {right, right + ahead, left + ahead, left};
}

} // namespace

std::vector<Markings> markingsOf(const Layout& layout, const RoadNetwork& network) {
    std::vector<Markings> groups;
    for (const Stretch& stretch : network.stretches) {
        if (const Road& road = layout.roads[stretch.road.index()]; road.grade != Grade::Tunnel) {
            groups.push_back(markingsAlong(road, network, stretch));
        }
    }
    for (const Crosswalk& crosswalk : network.crosswalks) {
        groups.push_back(barsOf(crosswalk));
    }
    for (const StopLine& stop : network.stopLines) {
        if (Marking bar = barOf(network[stop.lane], stop); bar.front().z > -0.05) {
            groups.push_back({std::move(bar)});
        }
    }
    return groups;
}

} // namespace troupe
