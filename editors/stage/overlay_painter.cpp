#include "editors/stage/overlay_painter.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/stage/hit_test.h"

#include <QPainterPath>

namespace troupe {
namespace {

using namespace authoring;

constexpr double kFrameWidth = 0.036;
/// In pixels.
constexpr double kConeLength = 30;
constexpr double kArrowHalfWidth = 5;

/// Of a line that runs behind the camera, the last pixel before it does.
std::optional<QPointF> lastInFront(const DrawingSurface& surface, Point seen, Point unseen, Metres height) {
    for (int halving = 0; halving < 10; ++halving) {
        const Point middle = (seen + unseen) / 2;
        (surface.pixelOf(middle, height) ? seen : unseen) = middle;
    }
    return surface.pixelOf(seen, height);
}

} // namespace

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QColor measureColour() {
    return theme::colours().pink;
}

QPolygonF OverlayPainter::projected(const std::vector<Point>& points, Metres height, bool closed) const {
    QPolygonF pixels;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const std::optional<QPointF> pixel = surface_.pixelOf(points[index], height);
        if (pixel) {
            pixels.append(*pixel);
        }
        const Point next = points[(index + 1) % points.size()];
        if ((closed || index + 1 < points.size()) && surface_.hasDepth() &&
            pixel.has_value() != surface_.pixelOf(next, height).has_value()) {
            pixels.append(lastInFront(surface_, pixel ? points[index] : next, pixel ? next : points[index], height)
                              .value_or(QPointF()));
        }
    }
    return pixels;
}

void OverlayPainter::line(const std::vector<Point>& points, const QPen& pen, Metres height) const {
    painter_.setPen(pen);
    painter_.drawPolyline(projected(points, height, false));
}

void OverlayPainter::area(const Area& area, const QPen& pen, const QBrush& brush) const {
    for (const Polygon& polygon : area) {
        QPainterPath path;
        path.addPolygon(projected(polygon.outline, {}, true));
        path.closeSubpath();
        for (const Ring& hole : polygon.holes) {
            path.addPolygon(projected(hole, {}, true));
            path.closeSubpath();
        }
        painter_.setPen(pen);
        painter_.setBrush(brush);
        painter_.drawPath(path);
    }
}

void OverlayPainter::band(const std::vector<Point>& points, Metres width, const QColor& colour) const {
    for (std::size_t index = 0; index + 1 < points.size(); ++index) {
        const Point from = points[index];
        const Point to = points[index + 1];
        const Point side = rotated({0, width.value / 2}, headingOf(to - from));
        area({{{from + side, to + side, to - side, from - side}}}, Qt::NoPen, faded(colour, 0.28));
    }
    line(points, QPen(colour, 2));
}

void OverlayPainter::block(const Ring& ring, Metres height, const QColor& colour) const {
    if (!surface_.hasDepth() || height.value <= 0) {
        return;
    }
    line(ring, QPen(colour, 1.2), height);
    for (const Point corner : ring) {
        const std::optional<QPointF> foot = surface_.pixelOf(corner, {});
        const std::optional<QPointF> top = surface_.pixelOf(corner, height);
        if (foot && top) {
            painter_.drawLine(*foot, *top);
        }
    }
}

void OverlayPainter::piece(const Piece& piece, const QColor& colour) const {
    if (piece.kind == PieceKind::Measure) {
        measure(piece, colour);
        return;
    }
    if (piece.kind == PieceKind::Crowd || piece.kind == PieceKind::Camera) {
        piece.kind == PieceKind::Crowd ? tag(piece, colour) : camera(piece, colour);
        return;
    }
    Area covered = piece.area();
    for (const Point spot : piece.look ? piece.spots() : std::vector<Point>()) {
        covered.push_back({bodyAt(piece, spot)});
        line({spot,
              spot + direction(piece.facing) * (piece.look->size.x * piece.scale / 2 + 7 / surface_.scaleAt(spot))},
             QPen(colour, 2));
    }
    if (piece.kind == PieceKind::Crossing && !piece.figures.empty()) {
        covered.push_back({Figure{FigureKind::Circle, piece.figures.front().points, piece.width / 2}.outline()});
    }
    area(covered, QPen(colour, 2), faded(colour, piece.kind == PieceKind::Picture ? 0 : 0.16));
    for (Polygon& polygon : covered) {
        polygon.outline.push_back(polygon.outline.front());
        block(polygon.outline, piece.height, colour);
    }
    if (!piece.look && !piece.figures.empty() && piece.figures.front().kind == FigureKind::Line) {
        band(piece.figures.front().points, piece.width + piece.sidewalk * 2, colour);
        block(piece.figures.front().points, piece.height, colour);
    }
}

void OverlayPainter::camera(const Piece& piece, const QColor& colour) const {
    if (piece.figures.empty()) {
        return;
    }
    const Point eye = piece.figures.front().points.front();
    const Point target = piece.figures.front().points.back();
    const Radians half{std::atan(kFrameWidth / 2 / std::max(piece.width.value, 0.001))};
    const Radians heading = headingOf(target - eye);
    const double reach = kConeLength / surface_.scaleAt(eye);
    area({{{eye, eye + direction(heading - half) * reach, eye + direction(heading + half) * reach}}}, QPen(colour, 1.2),
         faded(colour, 0.18));
    if (const std::optional<QPointF> pixel = surface_.pixelOf(eye, {})) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        painter_.drawEllipse(*pixel, 5.5, 5.5);
    }
}

void OverlayPainter::measure(const Piece& piece, const QColor& colour) const {
    // Several measures of a whole floor would wash its plan out.
    area(piece.area(), QPen(colour, 1.6, Qt::DashLine), faded(colour, piece.computed ? 0 : 0.1));
    if (!piece.figures.empty() && piece.figures.front().kind == FigureKind::Line) {
        const std::vector<Point>& ends = piece.figures.front().points;
        const Point middle = (ends.front() + ends.back()) / 2;
        const Point along =
            direction(headingOf(ends.back() - ends.front())) * (kArrowHalfWidth / surface_.scaleAt(middle));
        line(ends, QPen(colour, 2.5));
        area({{{middle - along, middle + along, middle + Point{along.y, -along.x} * 1.8}}}, Qt::NoPen, colour);
    }
    tag(piece, colour);
}

void OverlayPainter::tag(const Piece& crowd, const QColor& colour) const {
    if (const std::optional<QRectF> box = tagOf(crowd, surface_); box && box->intersects(painter_.window())) {
        painter_.setPen(QPen(colour, 1.2));
        painter_.setBrush(theme::blend(colour, theme::colours().chrome, 0.25F));
        painter_.drawRoundedRect(*box, box->height() / 2, box->height() / 2);
        painter_.setFont(theme::font(11, QFont::DemiBold));
        drawLine(painter_, *box, tagText(crowd, surface_), theme::colours().text, Qt::AlignHCenter);
    }
}

void OverlayPainter::marks(const StageBoard& board) const {
    const theme::Colours& colours = theme::colours();
    for (const Area& cutOff : board.unreached()) {
        area(cutOff, QPen(colours.red, 1), faded(colours.red, 0.35));
        area(cutOff, Qt::NoPen, QBrush(colours.red, Qt::BDiagPattern));
    }
    for (const Piece& each : board.pieces()) {
        const auto fault = board.faults().find(each.handle);
        if (!board.shows(each)) {
            continue;
        }
        if (fault != board.faults().end()) {
            piece(each, fault->second.severity == Severity::Error ? colours.red : colours.amber);
        } else if (each.kind == PieceKind::Measure) {
            measure(each, measureColour());
        } else if (each.kind >= PieceKind::Camera) {
            piece(each, each.kind == PieceKind::Camera ? colours.violet : colours.green);
        } else if (surface_.hasDepth() && each.kind == PieceKind::Place) {
            area(each.area(), QPen(faded(colours.teal, 0.8), 1), Qt::NoBrush);
        } else if (surface_.hasDepth() && each.kind == PieceKind::Path && !each.figures.empty()) {
            line(each.figures.front().points, QPen(colours.pink, 1.5));
        }
    }
}

void OverlayPainter::snap(const Snapped& snapped) const {
    const std::optional<QPointF> pixel = surface_.pixelOf(snapped.point, {});
    if (!pixel) {
        return;
    }
    painter_.setPen(QPen(snapped.to >= Snapped::To::Line ? theme::colours().amber : theme::colours().accent, 2));
    painter_.setBrush(Qt::NoBrush);
    if (snapped.to == Snapped::To::Corner) {
        painter_.drawRect(QRectF(*pixel - QPointF(6, 6), QSizeF(12, 12)));
    } else {
        painter_.drawEllipse(*pixel, 4, 4);
    }
}

void OverlayPainter::handle(QPointF pixel, bool isRound, bool isFaint) const {
    const double radius = isFaint ? 3 : 4.5;
    painter_.setPen(QPen(theme::colours().accent, 1.5));
    painter_.setBrush(isFaint ? theme::colours().selection : QColor(Qt::white));
    const QRectF box(pixel - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    isRound ? painter_.drawEllipse(box) : painter_.drawRect(box);
}

void OverlayPainter::caption(QPointF pixel, const QString& text, const QColor& edge) const {
    painter_.setFont(theme::font(12, QFont::Medium));
    const QRectF window = painter_.window();
    QRectF box(pixel,
               QSizeF(std::min<double>(painter_.fontMetrics().horizontalAdvance(text) + 18, window.width() - 8), 24));
    box.moveRight(std::min(box.right(), window.right() - 4));
    box.moveBottom(std::min(box.bottom(), window.bottom() - 4));
    painter_.setPen(edge);
    painter_.setBrush(theme::colours().chrome);
    painter_.drawRoundedRect(box, 5, 5);
    drawLine(painter_, box.adjusted(8, 0, 0, 0), text, theme::colours().text);
}

} // namespace troupe
