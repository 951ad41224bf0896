#include "editors/stage/hit_test.h"

#include "editors/common/theme.h"
#include "editors/common/wording.h"

#include <QFontMetricsF>

#include <algorithm>

namespace troupe {
namespace {

using namespace authoring;

// In pixels.
constexpr double kGrace = 5;
constexpr double kMarkRadius = 11;
constexpr double kTagHeight = 17;
/// A line of sight is tried against what stands up from the ground at so many heights.
constexpr int kSlices = 12;

bool nearLine(const std::vector<Point>& line, Point point, double reach) {
    for (std::size_t index = 0; index + 1 < line.size(); ++index) {
        if (length(nearestOnSegment(point, line[index], line[index + 1]) - point) <= reach) {
            return true;
        }
    }
    return false;
}

/// The inside of its area is left to what lies there.
bool touchesMeasure(const Piece& measure, Point point, const Pointer& pointer) {
    return tagOf(measure, *pointer.surface).value_or(QRectF()).contains(pointer.pixel) ||
           std::ranges::any_of(measure.figures, [&](const Figure& figure) {
               Ring outline = figure.outline();
               outline.push_back(outline.front());
               return !measure.computed && nearLine(outline, point, pointer.reach(kGrace));
           });
}

bool covers(const Piece& piece, Point point, const Pointer& pointer) {
    const double grace = pointer.reach(kGrace);
    switch (piece.kind) {
    case PieceKind::Measure: return touchesMeasure(piece, point, pointer);
    case PieceKind::Crowd: return tagOf(piece, *pointer.surface).value_or(QRectF()).contains(pointer.pixel);
    case PieceKind::Prop:
    case PieceKind::Actor:
        return std::ranges::any_of(piece.spots(), [&](Point spot) {
            const double far = (piece.look->size.x + piece.look->size.y) * piece.scale;
            return length(spot - point) < (piece.look->isLight ? pointer.reach(kMarkRadius) : grace) ||
                   (length(spot - point) < far && contains(bodyAt(piece, spot), point));
        });
    default: break;
    }
    if (piece.figures.empty() || piece.figures.front().isArea() || piece.kind == PieceKind::Picture) {
        return contains(piece.area(), point);
    }
    const std::vector<Point>& points = piece.figures.front().points;
    if (piece.kind == PieceKind::Camera || piece.kind == PieceKind::Crossing) {
        return length(points.front() - point) <
               std::max(pointer.reach(kMarkRadius), piece.kind == PieceKind::Crossing ? 3.0 : 0.0);
    }
    return nearLine(points, point, std::max(grace, (piece.width / 2 + piece.sidewalk).value));
}

/// How high above the floor the pointer meets the piece. The higher is the nearer, to a camera that looks down.
std::optional<double> heightOfHit(const Piece& piece, const Pointer& pointer) {
    const double top = piece.kind == PieceKind::Door ? 2.1 : piece.kind == PieceKind::Crowd ? 0 : piece.height.value;
    for (int slice = pointer.surface->hasDepth() && top > 0 ? kSlices : 0; slice >= 0; --slice) {
        const double height = top * slice / kSlices;
        const std::optional<Point> point =
            slice == 0 ? pointer.point : pointer.surface->pointAt(pointer.pixel, {height});
        if (point && covers(piece, *point, pointer)) {
            // Marks are drawn over everything, and a door is never hidden by its wall.
            return piece.kind >= PieceKind::Camera || piece.kind == PieceKind::Door ? 1e3 : height;
        }
    }
    return std::nullopt;
}

} // namespace

Pieces piecesAt(const StageBoard& board, const Pointer& pointer) {
    std::vector<std::pair<double, const Piece*>> hits;
    for (const Piece& piece : board.pieces()) {
        if (const auto height = board.shows(piece) ? heightOfHit(piece, pointer) : std::nullopt) {
            // A picture is there to be drawn over, and should not be in the way.
            hits.emplace_back(piece.kind == PieceKind::Picture ? -1 : *height, &piece);
        }
    }
    std::ranges::sort(hits, std::greater());
    Pieces pieces;
    std::ranges::transform(hits, std::back_inserter(pieces), [](const auto& hit) { return hit.second; });
    return pieces;
}

StageBoard::Handles piecesWithin(const StageBoard& board, const DrawingSurface& surface, const QRectF& pixels) {
    const auto inside = [&](Point point) {
        const std::optional<QPointF> pixel = surface.pixelOf(point, {});
        return pixel && pixels.contains(*pixel);
    };
    StageBoard::Handles handles;
    for (const Piece& piece : board.pieces()) {
        if (const Box box = piece.bounds(); board.shows(piece) && !box.empty() && inside(box.low) && inside(box.high)) {
            handles.push_back(piece.handle);
        }
    }
    return handles;
}

Ring bodyAt(const Piece& piece, Point spot) {
    const Point half = Point{piece.look->size.x, piece.look->size.y} * (piece.scale / 2);
    Ring corners;
    for (const Point corner : {half, Point{-half.x, half.y}, half * -1, Point{half.x, -half.y}}) {
        corners.push_back(spot + rotated(corner, piece.facing));
    }
    return corners;
}

QString tagText(const Piece& crowd, const DrawingSurface& surface) {
    constexpr double kScaleForWords = 6;
    QString count = crowd.handle.keyword == "arrivals" ? QStringLiteral("→") : QString::number(crowd.count);
    const bool isMeasure = crowd.kind == PieceKind::Measure;
    if (surface.scaleAt(crowd.bounds().centre()) < kScaleForWords) {
        return isMeasure ? QStringLiteral("Σ") : count;
    }
    return isMeasure || crowd.handle.keyword == "actor" ? toQt(crowd.handle.name) : count + " " + toQt(crowd.role);
}

std::optional<QRectF> tagOf(const Piece& crowd, const DrawingSurface& surface) {
    const Box box = crowd.bounds();
    // That of a measure stands over the top of its site, clear of the names and crowds within.
    const bool isAbove = crowd.kind == PieceKind::Measure;
    const Point anchor{box.centre().x, isAbove && !crowd.computed ? box.high.y : box.centre().y};
    const std::optional<QPointF> pixel = box.empty() ? std::nullopt : surface.pixelOf(anchor, {});
    if (!pixel) {
        return std::nullopt;
    }
    const double width =
        QFontMetricsF(theme::font(11, QFont::DemiBold)).horizontalAdvance(tagText(crowd, surface)) + 12;
    const double gap = 9 + crowd.rank * (kTagHeight + 2);
    return QRectF(pixel->x() - width / 2, pixel->y() + (isAbove ? -gap - kTagHeight : gap), width, kTagHeight);
}

} // namespace troupe
