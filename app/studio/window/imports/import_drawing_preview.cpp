#include "app/studio/window/imports/import_drawing_preview.h"

#include "core/exchange/dxf/figures.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

#include <QPainter>
#include <QPainterPath>

namespace troupe {
namespace {

/// Of one layer. More would only fill the picture, and take long.
constexpr std::size_t kMostPointsDrawn = 30'000;
constexpr double kMarginMetres = 3.5;

QPolygonF lineOf(const std::vector<Point>& points, const QTransform& view) {
    QPolygonF line;
    for (const Point point : points) {
        line << view.map(QPointF(point.x, point.y));
    }
    return line;
}

QPainterPath pathOf(const Area& area, const QTransform& view) {
    QPainterPath path;
    const auto add = [&](const Ring& ring) {
        path.addPolygon(lineOf(ring, view));
        path.closeSubpath();
    };
    for (const Polygon& polygon : area) {
        add(polygon.outline);
        std::ranges::for_each(polygon.holes, add);
    }
    return path;
}

void paintArea(QPainter& painter, const QPainterPath& path, LayerKind kind, float strength) {
    painter.setPen(QPen(theme::blend(colourOf(kind), theme::colours().well, std::min(3 * strength, 1.0F)), 1));
    painter.setBrush(theme::blend(colourOf(kind), theme::colours().well, strength));
    painter.drawPath(path);
}

void paintAreas(QPainter& painter, const QTransform& view, const Layout& layout) {
    for (auto ground = layout.grounds.rbegin(); ground != layout.grounds.rend(); ++ground) {
        paintArea(painter, pathOf(ground->area, view), LayerKind::Ground,
                  ground->surface == Surface::Floor ? 0.2F : 0.08F);
    }
    for (const Building& building : layout.buildings) {
        paintArea(painter, pathOf(building.area, view), LayerKind::Buildings, 0.4F);
    }
    for (const Place& place : layout.places) {
        const bool isExit = place.role == "Exit";
        paintArea(painter, pathOf(place.area, view), isExit ? LayerKind::Exits : LayerKind::Rooms,
                  isExit ? 0.6F : 0.16F);
    }
}

void paintFittings(QPainter& painter, const QTransform& view, const Layout& layout) {
    for (const Prop& prop : layout.props) {
        paintArea(painter, pathOf({{prop.footprint}}, view), LayerKind::Props, 0.45F);
    }
    const auto penOf = [&](LayerKind kind, double metres) {
        return QPen(colourOf(kind), std::max(metres * view.m11(), 1.2), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    };
    for (const Wall& wall : layout.walls) {
        painter.setPen(penOf(LayerKind::Walls, wall.thickness.value));
        painter.drawPolyline(lineOf(wall.line, view));
    }
    painter.setPen(penOf(LayerKind::Doors, 0.42));
    for (const Door& door : layout.doors) {
        painter.drawPolyline(lineOf({door.from, door.to}, view));
    }
    painter.setFont(theme::font(11));
    for (const Place& place : layout.places) {
        if (const QRectF box = pathOf(place.area, view).boundingRect(); box.width() > 30 && box.height() > 12) {
            drawLine(painter, box.adjusted(2, 0, -2, 0), toQt(place.name), theme::colours().text, Qt::AlignHCenter);
        }
    }
}

} // namespace

QColor colourOf(LayerKind kind) {
    const theme::Colours& colours = theme::colours();
    switch (kind) {
    case LayerKind::Walls: return colours.soft;
    case LayerKind::Doors: return colours.amber;
    case LayerKind::Ground: return colours.slate;
    case LayerKind::Buildings: return colours.teal;
    case LayerKind::Rooms:
    case LayerKind::Labels: return colours.accent;
    case LayerKind::Exits: return colours.green;
    case LayerKind::Props: return colours.violet;
    case LayerKind::Ignored: break;
    }
    return colours.line;
}

void DrawingPreview::display(std::shared_ptr<const DrawnStage> stage, DrawingUnit unit) {
    stage_ = std::move(stage);
    scale_ = metresIn(unit);
    update();
}

void DrawingPreview::highlight(std::optional<std::size_t> layer) {
    highlighted_ = layer;
    update();
}

void DrawingPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    fillRounded(painter, rect(), theme::colours().well, 8);
    const Box whole = boundsOfUsed(*drawing_, std::vector(drawing_->layers.size(), LayerKind::Walls));
    const Point margin{kMarginMetres, kMarginMetres};
    const QTransform view = viewOf(stage_ ? Box{stage_->bounds.low - margin, stage_->bounds.high + margin}
                                          : Box{whole.low * scale_, whole.high * scale_});
    if (stage_) {
        paintAreas(painter, view, stage_->layout);
    }
    painter.setPen(QPen(theme::colours().faint, 1));
    for (const DrawingLayer& layer : drawing_->layers) {
        if (!layer.hidden) {
            paintLayer(painter, view, layer);
        }
    }
    if (stage_) {
        paintFittings(painter, view, stage_->layout);
    }
    if (highlighted_) {
        painter.setPen(QPen(theme::colours().pink, 1));
        paintLayer(painter, view, drawing_->layers[*highlighted_]);
        for (const DrawingLabel& label : drawing_->layers[*highlighted_].labels) {
            painter.setBrush(theme::colours().pink);
            painter.drawEllipse(lineOf({label.point * scale_}, view).front(), 3, 3);
        }
    }
}

QTransform DrawingPreview::viewOf(Box bounds) const {
    constexpr double kLeastSide = 1e-9;
    const double zoom = std::min((width() - 16) / std::max(bounds.size().x, kLeastSide),
                                 (height() - 16) / std::max(bounds.size().y, kLeastSide));
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(zoom, -zoom)
        .translate(-bounds.centre().x, -bounds.centre().y);
}

void DrawingPreview::paintLayer(QPainter& painter, const QTransform& view, const DrawingLayer& layer) const {
    const QTransform fromDrawing = QTransform::fromScale(scale_, scale_) * view;
    std::size_t points = 0;
    for (auto stroke = layer.strokes.begin(); stroke != layer.strokes.end() && points < kMostPointsDrawn; ++stroke) {
        painter.drawPolyline(lineOf(stroke->points, fromDrawing));
        points += stroke->points.size();
    }
}

} // namespace troupe
