#include "editors/diagram/diagram_item.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace troupe {
namespace {

constexpr double kNarrowest = 84;
constexpr double kWidest = 172;
constexpr double kMargin = 10;
constexpr double kChipPadding = 3;
constexpr double kBadgeRadius = 8;
constexpr int kWrapping = Qt::AlignCenter | Qt::TextWordWrap;

bool isOfMachine(std::string_view form) {
    return form == "state" || form == "anywhere";
}

QPainterPath outlineOf(std::string_view form, const QRectF& box) {
    const double radius = std::min(isOfMachine(form) || form == "check" ? 16 : 5.0, box.height() / 2.4);
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

QColor fillOf(const QColor& colour) {
    return theme::blend(colour, theme::colours().raised, 0.07F);
}

void drawBadge(QPainter& painter, QPointF middle, const QString& text, const QColor& fill, const QColor& ink) {
    const QRectF box(middle - QPointF(kBadgeRadius, kBadgeRadius), QSizeF(2 * kBadgeRadius, 2 * kBadgeRadius));
    fillRounded(painter, box, fill, kBadgeRadius);
    painter.setFont(theme::font(10, QFont::DemiBold));
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

void drawDiagramShape(QPainter& painter, std::string_view form, const QRectF& box) {
    const QColor colour = DiagramWords::colourOf(form);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.4, form == "anywhere" ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(fillOf(colour));
    painter.drawPath(outlineOf(form, box));
    painter.setFont(theme::font(12, QFont::DemiBold));
    painter.drawText(box, Qt::AlignCenter, DiagramWords::signOf(form));
}

DiagramItem::DiagramItem(authoring::PartId part, NodeFace face, std::size_t rank)
    : part_(part), face_(std::move(face)), rank_(rank) {
    layOut();
    setToolTip(plainToolTip(describe()));
}

void DiagramItem::layOut() {
    const theme::Colours& colours = theme::colours();
    for (const QString& chip : face_.chips) {
        rows_.push_back({chip, theme::font(12), colours.text, true});
    }
    if (!face_.kind.isEmpty()) {
        rows_.push_back({face_.kind, theme::font(11, QFont::DemiBold), DiagramWords::colourOf(face_.form)});
    }
    rows_.push_back({face_.title, theme::font(14, QFont::DemiBold), colours.text});
    for (const QString& line : face_.lines) {
        rows_.push_back({line, theme::font(12), colours.soft});
    }
    QSizeF size(kNarrowest, kMargin + 4);
    for (Row& row : rows_) {
        const QSizeF words = QFontMetricsF(row.font).boundingRect({0, 0, kWidest, 0}, kWrapping, row.text).size();
        row.height = std::ceil(words.height()) + (row.isChip ? 2 * kChipPadding : 1);
        size = {std::max(size.width(), std::ceil(words.width()) + 1), size.height() + row.height};
    }
    size.rwidth() += 2 * kMargin;
    const QRectF box(QPointF(-size.width() / 2, -size.height() / 2), size);
    const bool isLeaf = std::ranges::count(DiagramWords::kLeaves, face_.form) > 0;
    setShape(box, outlineOf(face_.form, box),
             isOfMachine(face_.form) ? Handle::Right : (isLeaf ? Handle::None : Handle::Below));
}

void DiagramItem::setLight(Light light) {
    if (std::exchange(light_, light) != light) {
        update();
    }
}

void DiagramItem::showProblem(const QString& text, Severity severity) {
    severity_ = severity;
    setProblem(text);
    setToolTip(plainToolTip(describe()));
}

void DiagramItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const theme::Colours& colours = theme::colours();
    const double zoom = QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform());
    const bool isActive = light_ == Light::Active;
    const bool isWrong = !problem().isEmpty() && severity_ == Severity::Error;
    const QColor colour = isWrong ? colours.red : (isActive ? colours.amber : DiagramWords::colourOf(face_.form));
    painter->setRenderHint(QPainter::Antialiasing);
    if (isSelected() || isActive) {
        painter->strokePath(outline(), QPen(theme::blend(colour, colours.well, 0.35F), 9));
    }
    const QColor line =
        isSelected() ? colours.text : theme::blend(colour, colours.well, isPointedAt() || isActive ? 1 : 0.75F);
    painter->setPen(
        QPen(line, std::max(isActive ? 2.5 : 1.5, 1 / zoom), face_.form == "anywhere" ? Qt::DashLine : Qt::SolidLine));
    painter->setBrush(isActive ? theme::blend(colours.amber, colours.raised, 0.2F) : fillOf(colour));
    painter->drawPath(outline());
    if (zoom < kSmallestDetail) {
        painter->setFont(theme::font(22, QFont::DemiBold));
        drawLine(*painter, body().adjusted(4, 0, -4, 0), face_.title.simplified(), colours.text, Qt::AlignHCenter);
    } else {
        paintRows(*painter);
    }
    paintBadges(*painter);
    paintProblem(*painter, isWrong ? colours.red : colours.amber);
    paintHandle(*painter, DiagramWords::colourOf(face_.form));
}

void DiagramItem::paintRows(QPainter& painter) const {
    QRectF box(body().left() + kMargin, body().top() + kMargin / 2 + 2, body().width() - 2 * kMargin, 0);
    for (const Row& row : rows_) {
        box = {box.left(), box.bottom(), box.width(), row.height};
        if (row.isChip) {
            fillRounded(painter, box.adjusted(-4, 0, 4, -2), theme::colours().chrome, 5);
        }
        painter.setFont(row.font);
        painter.setPen(row.colour);
        painter.drawText(box.adjusted(0, 0, 0, row.isChip ? -2 : 0), kWrapping, row.text);
    }
}

void DiagramItem::paintBadges(QPainter& painter) const {
    const theme::Colours& colours = theme::colours();
    if (rank_ > 0) {
        drawBadge(painter, body().topLeft() + QPointF(1, 0), QString::number(rank_), colours.line, colours.text);
    }
    if (light_ == Light::Succeeded || light_ == Light::Failed) {
        const bool failed = light_ == Light::Failed;
        drawBadge(painter, body().topRight() - QPointF(1, 0), failed ? "✕" : "✓", failed ? colours.red : colours.green,
                  colours.chrome);
    }
}

QString DiagramItem::describe() const {
    QStringList lines{face_.title, face_.about.isEmpty() ? DiagramWords::purposeOf(face_.form) : face_.about,
                      problem()};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace troupe
