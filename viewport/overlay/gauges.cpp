#include "viewport/overlay/gauges.h"

#include "viewport/overlay/painting.h"

#include <QLocale>
#include <QPainter>

namespace troupe {
namespace {

constexpr double kPadding = 7;
constexpr double kRowHeight = 16;
constexpr double kWidestName = 120;
constexpr double kBarWidth = 54;
constexpr double kNumberWidth = 28;
constexpr double kShareWidth = 36;
constexpr std::size_t kMostRows = 14;

constexpr QColor kRim{22, 24, 30, 170};
constexpr QColor kInk{244, 246, 250};
constexpr QColor kSoftInk{160, 168, 183};

QPainterPath shapeOf(const OverlayStroke& stroke) {
    const Point way = unit(stroke.to - stroke.from);
    QPainterPath shape;
    if (stroke.tip == OverlayStroke::Tip::Dot) {
        shape.addEllipse(toQt(stroke.to), 3.5, 3.5);
        return shape;
    }
    const double head = std::min(10.0, 0.6 * length(stroke.to - stroke.from) + 2);
    const Point neck = stroke.to - way * head;
    const Point side = rightOf(way);
    shape.addPolygon(QPolygonF({toQt(stroke.from + side * 1.6), toQt(neck + side * 1.6), toQt(neck + side * (head / 2)),
                                toQt(stroke.to), toQt(neck - side * (head / 2)), toQt(neck - side * 1.6),
                                toQt(stroke.from - side * 1.6)}));
    shape.closeSubpath();
    return shape;
}

/// The bar is as long as the activation, against the card's highest, and lit as far as the motor has its say.
void paintGauge(QPainter& painter, const Gauge& gauge, double highest, QRectF row) {
    const bool isActive = gauge.activation > 0;
    const QRectF bar(row.right() - kShareWidth - kNumberWidth - kBarWidth, row.center().y() - 3, kBarWidth, 6);
    const double length = kBarWidth * std::clamp(gauge.activation / highest, 0.0, 1.0);
    painter.setPen(Qt::NoPen);
    for (const auto& [width, colour] : {std::pair(kBarWidth, QColor(255, 255, 255, 36)), std::pair(length, kSoftInk),
                                        std::pair(length * std::clamp(gauge.share, 0.0, 1.0), toQt(kAccentColour))}) {
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(bar.topLeft(), QSizeF(width, bar.height())), 3, 3);
    }
    const QLocale locale;
    const double room = bar.left() - row.left() - 4;
    painter.setPen(isActive ? kInk : kSoftInk);
    painter.drawText(
        row, Qt::AlignVCenter,
        QFontMetricsF(painter.font()).elidedText(QString::fromStdString(gauge.motor), Qt::ElideRight, room));
    painter.drawText(row.adjusted(0, 0, -kShareWidth, 0), Qt::AlignVCenter | Qt::AlignRight,
                     locale.toString(gauge.activation, 'f', std::abs(gauge.activation) < 9.95 ? 1 : 0));
    if (isActive) {
        painter.setPen(gauge.share > 0 ? toQt(kAccentColour).lighter(125) : kSoftInk);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                         locale.toString(qRound(100 * gauge.share)) + locale.percent());
    }
}

QSizeF sizeOf(const std::vector<Gauge>& gauges, const QFontMetricsF& metrics) {
    double names = 0;
    for (const Gauge& gauge : gauges) {
        names = std::max(names, metrics.horizontalAdvance(QString::fromStdString(gauge.motor)));
    }
    return {std::min(names, kWidestName) + 8 + kBarWidth + kNumberWidth + kShareWidth + 2 * kPadding,
            static_cast<double>(gauges.size() + 1) * kRowHeight + kPadding};
}

/// If there are too many, those at rest make way.
std::vector<Gauge> listed(std::vector<Gauge> gauges) {
    if (gauges.size() > kMostRows) {
        std::ranges::stable_partition(gauges, [](const Gauge& gauge) { return gauge.activation > 0; });
        gauges.resize(kMostRows);
    }
    return gauges;
}

void paintLeader(QPainter& painter, const QRectF& box, Point subject) {
    const QPointF edge(std::clamp(subject.x, box.left(), box.right()), std::clamp(subject.y, box.top(), box.bottom()));
    for (const QPen& pen : {QPen(kRim, 3.5), QPen(kInk, 1.5)}) {
        painter.setPen(pen);
        painter.setBrush(kInk);
        painter.drawLine(edge, toQt(subject));
        painter.drawEllipse(toQt(subject), 2, 2);
    }
}

void paintHeading(QPainter& painter, const std::string& actor, const QRectF& row) {
    painter.save();
    painter.setFont(captionFont(11, QFont::Bold));
    painter.setPen(kInk);
    painter.drawText(
        row, Qt::AlignVCenter,
        QFontMetricsF(painter.font()).elidedText(QString::fromStdString(actor), Qt::ElideRight, row.width()));
    painter.restore();
}

} // namespace

void paintStrokes(QPainter& painter, const std::vector<OverlayStroke>& strokes) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const OverlayStroke& stroke : strokes) {
        if (stroke.tip == OverlayStroke::Tip::Dot) {
            painter.setPen(QPen(toQt(stroke.colour, 200), 1.2));
            painter.drawLine(toQt(stroke.from), toQt(stroke.to));
        }
        painter.setPen(QPen(kRim, 1));
        painter.setBrush(toQt(stroke.colour));
        painter.drawPath(shapeOf(stroke));
    }
}

std::vector<QRectF> paintGaugeCards(QPainter& painter, const std::vector<GaugeCard>& cards, const QRectF& frame) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(captionFont(11, QFont::Medium));
    std::vector<QRectF> taken;
    for (const GaugeCard& card : cards) {
        const std::vector<Gauge> gauges = listed(card.gauges);
        QRectF box({}, sizeOf(gauges, QFontMetricsF(painter.font())));
        const double left = card.onTheLeft ? card.anchor.x - 8 - box.width() : card.anchor.x + 8;
        box.moveTo(
            std::max(frame.left(), std::min(left, frame.right() - box.width() - 4)),
            std::max(frame.top(), std::min(card.anchor.y - box.height() / 2, frame.bottom() - box.height() - 4)));
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
            continue;
        }
        taken.push_back(box);
        paintLeader(painter, box, card.subject);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(22, 24, 30, 215));
        painter.drawRoundedRect(box, 6, 6);
        const double highest = std::max(1.0, std::ranges::max(gauges, {}, &Gauge::activation).activation);
        QRectF row(box.left() + kPadding, box.top() + kPadding / 2, box.width() - 2 * kPadding, kRowHeight);
        paintHeading(painter, card.actor, row);
        for (const Gauge& gauge : gauges) {
            row.translate(0, kRowHeight);
            paintGauge(painter, gauge, highest, row);
        }
    }
    return taken;
}

} // namespace troupe
