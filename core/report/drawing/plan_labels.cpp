#include "core/report/drawing/plan_labels.h"

#include "core/base/message.h"
#include "core/stage/segment.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

// The style sheet has the same sizes.
constexpr double kUsualType = 11;
constexpr double kSmallType = 9;
constexpr double kWidestLabel = 170;
constexpr Radians kUpright{-kPi / 2};

/// A grid over the box, from its middle outwards.
std::vector<Point> spotsIn(const Box& box) {
    constexpr int kEachWay = 6;
    std::vector<Point> spots;
    for (int row = -kEachWay; row <= kEachWay; ++row) {
        for (int column = -kEachWay; column <= kEachWay; ++column) {
            spots.push_back(box.centre() + Point{box.size().x * column, box.size().y * row} / (2 * kEachWay + 1));
        }
    }
    std::ranges::stable_sort(spots, {}, [&](Point spot) { return length(spot - box.centre()); });
    return spots;
}

bool covers(const Area& area, const Area& except, const Box& box) {
    const std::array corners{box.centre(), box.low, box.high, Point{box.low.x, box.high.y},
                             Point{box.high.x, box.low.y}};
    return std::ranges::all_of(corners,
                               [&](Point corner) { return contains(area, corner) && !contains(except, corner); });
}

Point nearestTo(Point point, const Box& box) {
    return {std::clamp(point.x, box.low.x, box.high.x), std::clamp(point.y, box.low.y, box.high.y)};
}

} // namespace

Box PlanLabels::Label::around(Point centre) const {
    const Point half{widthOfText(text, fontSize) / 2 + 2, fontSize * 0.6};
    const Point along{std::abs(std::cos(turn.value)), std::abs(std::sin(turn.value))};
    const Point reach{dot(half, along), half.x * along.y + half.y * along.x};
    return {centre - reach, centre + reach};
}

bool PlanLabels::put(const Label& label, Point centre) {
    const Box box = label.around(centre);
    if (!clearance_.isFree(box)) {
        return false;
    }
    clearance_.cover(box);
    const std::string turning = "rotate(" + formatNumber(toDegrees(label.turn), 1) + " " + formatNumber(centre.x, 1) +
                                " " + formatNumber(centre.y, 1) + ")";
    markup_ += element("text",
                       {{"x", centre.x},
                        {"y", centre.y + label.fontSize * 0.35},
                        {"class", "label " + label.style + (label.fontSize == kSmallType ? " small" : "")},
                        {"transform", label.turn == Radians{} ? "" : turning}},
                       label.text);
    return true;
}

bool PlanLabels::putInside(const std::string& name, const Area& area, std::string_view style, const Area& except) {
    const std::vector<Point> spots = spotsIn(boundsOf(area));
    for (const Radians turn : {Radians{}, kUpright}) {
        for (const double fontSize : {kUsualType, kSmallType}) {
            const Label label{fitted(name, fontSize, kWidestLabel), std::string(style), fontSize, turn};
            if (std::ranges::any_of(
                    spots, [&](Point spot) { return covers(area, except, label.around(spot)) && put(label, spot); })) {
                return true;
            }
        }
    }
    return false;
}

bool PlanLabels::putBeside(const std::string& name, const Box& box, std::string_view style) {
    constexpr std::array<Point, 8> kSides{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    constexpr double kTouching = 3;
    const Label label{fitted(name, kUsualType, kWidestLabel), std::string(style), kUsualType, {}};
    const Point reach = (box.size() + label.around({}).size()) / 2;
    for (const double gap : {kTouching, 16.0, 32.0}) {
        for (const Point side : kSides) {
            const Point centre = box.centre() + Point{side.x * (reach.x + gap), side.y * (reach.y + gap)};
            if (put(label, centre)) {
                Trace leader;
                leader.line(nearestTo(box.centre(), label.around(centre)), nearestTo(centre, box));
                markup_ += gap > kTouching ? leader.path("leader") : Markup();
                return true;
            }
        }
    }
    return false;
}

bool PlanLabels::putAlong(const std::string& name, const std::vector<Point>& line, std::string_view style) {
    Label label{fitted(name, kUsualType, kWidestLabel), std::string(style), kUsualType, {}};
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Segment stretch{line[index - 1], line[index]};
        const Point run = stretch.to - stretch.from;
        label.turn = run.x == 0 ? kUpright : Radians{std::atan(run.y / run.x)};
        const auto isPutAt = [&](double share) { return put(label, stretch.at(share)); };
        if (length(run) > widthOfText(label.text, kUsualType) &&
            std::ranges::any_of(std::array{0.3, 0.7, 0.5}, isPutAt)) {
            return true;
        }
    }
    return false;
}

} // namespace troupe::reporting
