#include "viewport/heat/heat_painting.h"

#include "core/stage/flights.h"
#include "core/stage/solids.h"
#include "viewport/overlay/painting.h"
#include "viewport/overlay/slate.h"

#include <QCoreApplication>
#include <QPainter>

namespace troupe {
namespace {

constexpr double kLegendWidth = kLargestHeatLegend.width();
constexpr double kMargin = 12;
constexpr double kLine = 17;
constexpr double kBarHeight = 14;
constexpr double kOpacityOnPlan = 0.9;
constexpr QColor kBrightInk(244, 246, 250);
constexpr QColor kDimInk(180, 187, 200);

struct HeatLegend {
    Q_DECLARE_TR_FUNCTIONS(troupe::HeatLegend)
};

QString inReadersWords(const Message& message) {
    return QString::fromStdString(word(message, [](const std::string& pattern) {
        return QCoreApplication::translate("Core", pattern.c_str()).toStdString();
    }));
}

/// The small lines under the title.
QStringList detailsOf(const HeatLayer& layer) {
    const HeatMap& map = *layer.map;
    QStringList lines{layer.when};
    if (map.cells.empty()) {
        lines << (map.kind == HeatKind::Congestion ? HeatLegend::tr("There was no congestion in this time.")
                                                   : HeatLegend::tr("Nobody was on foot in this time."));
    }
    if (map.kind == HeatKind::Congestion) {
        lines << HeatLegend::tr("Time at %1 people/m² or more")
                     .arg(QString::fromStdString(formatNumber(map.congestedFrom)));
    } else if (!isDensity(map.kind)) {
        lines << HeatLegend::tr("In squares of %1 m").arg(QString::fromStdString(formatNumber(map.cell.value)));
    } else if (layer.scale.colours() != HeatColours::Even) {
        lines << inReadersWords(titleOf(layer.scale.colours()));
    }
    lines.removeAll(QString());
    return lines;
}

void paintScale(QPainter& painter, const HeatScale& scale, const QRectF& bar) {
    QImage shades(static_cast<int>(bar.width()), 1, QImage::Format_RGB32);
    for (int column = 0; column < shades.width(); ++column) {
        shades.setPixelColor(column, 0, toQt(scale.colourAt((column + 0.5) / shades.width())));
    }
    painter.drawImage(bar, shades);
    painter.setFont(captionFont(11, QFont::DemiBold));
    for (const HeatTick& letter : scale.letters()) {
        painter.setPen(qGray(toQt(scale.colourAt(letter.share)).rgb()) > 120 ? QColor(22, 24, 30) : kBrightInk);
        painter.drawText(QRectF(bar.left() + letter.share * bar.width() - 10, bar.top(), 20, bar.height()),
                         Qt::AlignCenter, QString::fromStdString(letter.text));
    }
    painter.setFont(captionFont(11, QFont::Normal));
    painter.setPen(kDimInk);
    for (const HeatTick& tick : scale.ticks()) {
        const QString text = QString::fromStdString(tick.text);
        const double at = bar.left() + std::clamp(tick.share * bar.width(), 0.5, bar.width() - 0.5);
        const double width = QFontMetricsF(painter.font()).horizontalAdvance(text) + 1;
        const double left = std::max(bar.left() - 3, std::min(at - width / 2, bar.right() + 3 - width));
        painter.drawLine(QPointF(at, bar.bottom()), QPointF(at, bar.bottom() + 3));
        painter.drawText(QRectF(left, bar.bottom() + 3, width, kLine), Qt::AlignCenter, text);
    }
}

/// With its share of the flights.
Area floorOf(const Layout& layout, Level level) {
    Area floor = Flights(layout).areaOn(level);
    for (const Ground& ground : layout.grounds) {
        if (ground.level == level) {
            floor.insert(floor.end(), ground.area.begin(), ground.area.end());
        }
    }
    return united(floor);
}

} // namespace

QRectF paintHeatLegend(QPainter& painter, const HeatLayer& layer, const QRectF& frame) {
    const QStringList details = detailsOf(layer);
    const double words = kLine * static_cast<double>(1 + details.size()) + 6;
    QRectF box(0, 0, std::clamp(frame.width() - 8 * kMargin, 120.0, kLegendWidth), 8 + words + kBarHeight + kLine + 7);
    box.moveBottomLeft(frame.bottomLeft() + QPointF(kMargin, -kMargin));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(22, 24, 30, 228));
    painter.drawRoundedRect(box, 8, 8);

    QRectF line(box.left() + kMargin, box.top() + 8, box.width() - 2 * kMargin, kLine);
    const auto write = [&](const QString& text, const QRectF& room, Qt::Alignment side) {
        painter.drawText(room, static_cast<int>(side | Qt::AlignVCenter),
                         QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, room.width()));
    };
    const QString unit = inReadersWords(unitOf(layer.map->kind));
    painter.setFont(captionFont(11, QFont::Normal));
    painter.setPen(kDimInk);
    write(unit, line, Qt::AlignRight);
    const QRectF title = line.adjusted(0, 0, -QFontMetricsF(painter.font()).horizontalAdvance(unit) - 8, 0);
    for (const QString& detail : details) {
        line.translate(0, kLine);
        write(detail, line, Qt::AlignLeft);
    }
    painter.setFont(captionFont(13, QFont::DemiBold));
    painter.setPen(kBrightInk);
    write(inReadersWords(titleOf(layer.map->kind)), title, Qt::AlignLeft);
    paintScale(painter, layer.scale, QRectF(line.left(), line.bottom() + 6, line.width(), kBarHeight));
    painter.restore();
    return box;
}

QString heatReadingOf(const HeatLayer& layer, double value) {
    // At least three significant digits.
    const int wanted = value > 0 ? 2 - static_cast<int>(std::floor(std::log10(value))) : 0;
    const QString number = QString::fromStdString(formatNumber(value, std::clamp(wanted, 1, 6)));
    const QString reading = QStringLiteral("%1 %2").arg(number, inReadersWords(unitOf(layer.map->kind)));
    const QString letter = QString::fromStdString(layer.scale.letterOf(value));
    return letter.isEmpty() ? reading : QStringLiteral("%1 · %2").arg(reading, letter);
}

void paintHeatReading(QPainter& painter, const QString& reading, QPointF pointer, const QRectF& frame) {
    constexpr double kRoom = 170;
    const QPointF corner(std::min(pointer.x() + 14, frame.right() - kRoom),
                         std::min(pointer.y() + 18, frame.bottom() - 28));
    paintSlate(painter, reading, QRectF(corner, frame.bottomRight()));
}

void paintHeatOnPlan(QPainter& painter, const HeatLayer& layer, const Cutaway& stage, const Projection& view) {
    const auto pixelOf = [&](Point point) {
        return view.pixelOf(raised(point, view.camera().floor.value)).value_or(Point{});
    };
    for (const HeatLayer::Sheet& sheet : layer.sheets) {
        if (!stage.shows(sheet.level)) {
            continue;
        }
        QPainterPath uncovered;
        if (sheet.level == Level::Ground) {
            uncovered.addRect(0, 0, view.size().width, view.size().height);
        } else {
            uncovered = pathOf(floorOf(stage.layout, sheet.level), pixelOf);
        }
        for (const Ground& ground : stage.layout.grounds) {
            if (ground.level > sheet.level && stage.shows(ground.level)) {
                uncovered -= pathOf(ground.area, pixelOf);
            }
        }
        const Point corner = pixelOf({sheet.covers.low.x, sheet.covers.high.y});
        const Point across = (pixelOf(sheet.covers.high) - corner) / sheet.pixels.width();
        const Point down = (pixelOf(sheet.covers.low) - corner) / sheet.pixels.height();
        painter.save();
        painter.setClipPath(uncovered);
        painter.setOpacity(kOpacityOnPlan);
        painter.setTransform(QTransform(across.x, across.y, down.x, down.y, corner.x, corner.y), true);
        painter.drawImage(QPoint(), layer.atlas, sheet.pixels);
        painter.restore();
    }
}

} // namespace troupe
