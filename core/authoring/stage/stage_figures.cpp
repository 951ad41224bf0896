#include "core/authoring/stage/stage_pieces.h"

#include <algorithm>

// The geometry of figures and pieces.

namespace troupe::authoring {
namespace {

constexpr int kCornersOfCircle = 32;
/// More would only blacken the plan.
constexpr int kMostSpots = 5000;

} // namespace

Ring Figure::outline() const {
    if (kind != FigureKind::Circle) {
        return points;
    }
    Ring ring;
    for (int corner = 0; corner < kCornersOfCircle; ++corner) {
        ring.push_back(points.front() + direction({2 * kPi * corner / kCornersOfCircle}) * radius.value);
    }
    return ring;
}

std::vector<Point> Piece::spots() const {
    if (figures.empty() || (kind != PieceKind::Prop && kind != PieceKind::Actor)) {
        return strewn;
    }
    const std::vector<Point>& ends = figures.front().points;
    if (ends.size() == 1) {
        return ends;
    }
    const auto share = [](int index, int all) { return all == 1 ? 0.5 : index / (all - 1.0); };
    const int columns = rows > 0 ? (count + rows - 1) / rows : count;
    std::vector<Point> all;
    for (int index = 0; index < std::min(count, kMostSpots); ++index) {
        const double along = share(index % columns, columns);
        all.push_back({std::lerp(ends[0].x, ends[1].x, along),
                       std::lerp(ends[0].y, ends[1].y, rows > 0 ? share(index / columns, rows) : along)});
    }
    return all;
}

Area Piece::area() const {
    Area covered;
    for (const Figure& figure : figures) {
        if (kind == PieceKind::Picture) {
            const Point corner = figure.points.front();
            const Point across = direction(facing) * width.value;
            const Point up = rotated({0, depth.value}, facing);
            covered.push_back({{corner, corner + across, corner + across + up, corner + up}});
        } else if (figure.isHole && !covered.empty()) {
            covered.back().holes.push_back(figure.outline());
        } else if (figure.isArea()) {
            covered.push_back({figure.outline()});
        }
    }
    return covered;
}

Box Piece::bounds() const {
    Box box = kind == PieceKind::Picture ? boundsOf(area()) : Box{};
    for (const Figure& figure : figures) {
        const Point reach{figure.radius.value, figure.radius.value};
        for (const Point point : figure.points) {
            box.include(point - reach);
            box.include(point + reach);
        }
    }
    std::ranges::for_each(strewn, [&](Point point) { box.include(point); });
    return box;
}

} // namespace troupe::authoring
