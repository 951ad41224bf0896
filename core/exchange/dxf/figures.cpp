#include "core/exchange/dxf/figures.h"

#include "core/stage/region.h"

#include <algorithm>
#include <map>

namespace troupe {
namespace {

constexpr double kLargestSymbol = 6;
/// Lines that end this close to each other are meant to meet.
constexpr double kGap = 0.1;
constexpr Metres kTolerance{0.005};
/// In square metres.
constexpr double kSmallestOutline = 0.04;

Strip boxAround(const std::vector<const Stroke*>& strokes, Point along) {
    const Point origin = strokes.front()->points.front();
    Box box;
    for (const Stroke* stroke : strokes) {
        for (const Point point : stroke->points) {
            box.include({dot(along, point - origin), cross(along, point - origin)});
        }
    }
    const Point axis = origin + leftOf(along) * box.centre().y;
    return {axis + along * box.low.x, axis + along * box.high.x, box.size().y};
}

Point longestDirectionOf(const Stroke& stroke) {
    Point longest;
    for (std::size_t index = 1; index < stroke.points.size(); ++index) {
        longest = std::max(longest, stroke.points[index] - stroke.points[index - 1],
                           [](Point left, Point right) { return dot(left, left) < dot(right, right); });
    }
    return direction(headingOf(longest));
}

/// A little longer at both ends, so that it reaches what it nearly meets.
Region bandAlong(std::vector<Point> line) {
    const auto pushOut = [](Point& end, Point inner) { end = end + direction(headingOf(end - inner)) * kGap; };
    pushOut(line.front(), line[1]);
    pushOut(line.back(), line[line.size() - 2]);
    return Region::along(line, Metres{kGap});
}

} // namespace

bool Strip::covers(Point point, double slack) const {
    const Point offset = local(point);
    return offset.x >= -slack && offset.x <= span() + slack && std::abs(offset.y) <= width / 2 + slack;
}

Ring Strip::outline() const {
    const Point side = leftOf(along()) * (width / 2);
    return {from - side, to - side, to + side, from + side};
}

std::vector<Swing> swingsOf(const Stroke& stroke) {
    std::vector<Swing> swings;
    for (const Bend& bend : stroke.bends) {
        if (!bend.centre) {
            continue;
        }
        const Swing swing{*bend.centre, {stroke.points[bend.first], stroke.points[bend.last]}};
        const Point first = swing.ends[0] - swing.hinge;
        const Point middle = stroke.points[(bend.first + bend.last) / 2] - swing.hinge;
        const double cosine = dot(first, swing.ends[1] - swing.hinge) / dot(first, first);
        // From 25 to 120 degrees, and not the long way round.
        if (cosine < 0.91 && cosine > -0.5 && dot(first, middle) > 0) {
            swings.push_back(swing);
        }
    }
    return swings;
}

std::vector<DrawnFigure> figuresOf(const std::vector<Stroke>& strokes, std::span<const DrawingSymbol> symbols) {
    std::map<std::optional<std::size_t>, std::vector<const Stroke*>> bySymbol;
    for (const Stroke& stroke : strokes) {
        bySymbol[stroke.symbol].push_back(&stroke);
    }
    std::vector<DrawnFigure> figures;
    for (const auto& [symbol, members] : bySymbol) {
        const Strip box = boxAround(members, direction(symbol ? symbols[*symbol].heading : Radians{}));
        if (symbol && std::max(box.span(), box.width) <= kLargestSymbol) {
            figures.push_back({members, symbols[*symbol].name, box});
            continue;
        }
        for (const Stroke* stroke : members) {
            figures.push_back({{stroke}, {}, boxAround({stroke}, longestDirectionOf(*stroke))});
        }
    }
    return figures;
}

Area outlinesOf(const std::vector<Stroke>& strokes) {
    Area outlines;
    const auto add = [&](const Region& region) {
        std::ranges::copy_if(region.simplified(kTolerance).area(), std::back_inserter(outlines),
                             [](const Polygon& polygon) { return signedArea(polygon.outline) >= kSmallestOutline; });
    };
    std::vector<Region> bands;
    for (const Stroke& stroke : strokes) {
        if (stroke.closed()) {
            add(Region(Ring(stroke.points.begin(), stroke.points.end() - 1)));
        } else {
            bands.push_back(bandAlong(stroke.points));
        }
    }
    for (const Polygon& web : Region::unionOf(std::move(bands)).area()) {
        for (const Ring& hole : web.holes) {
            add(Region(hole).grown(Metres{kGap / 2}, Corners::Sharp));
        }
    }
    return outlines;
}

Box boundsOfUsed(const Drawing& drawing, const std::vector<LayerKind>& kinds) {
    Box bounds;
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        if (kinds[index] == LayerKind::Ignored || kinds[index] == LayerKind::Labels ||
            kinds[index] == LayerKind::Doors) {
            continue;
        }
        for (const Stroke& stroke : drawing.layers[index].strokes) {
            std::ranges::for_each(stroke.points, [&](Point point) { bounds.include(point); });
        }
    }
    return bounds;
}

double longerSideOf(const Box& box) {
    return box.empty() ? 0 : std::max(box.size().x, box.size().y);
}

} // namespace troupe
