#include "editors/graph/arc_item.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/graph/canvas_node.h"

#include <QGraphicsScene>

#include <numeric>
#include <span>

namespace troupe {
namespace {

constexpr double kHeadLength = 11;
constexpr int kSamples = 24;
constexpr double kWidestLabel = 180;

/// A parabola whose middle lies `bend` to one side of the straight line.
struct Curve {
    QPointF start;
    QPointF end;
    double bend = 0;

    [[nodiscard]] QPointF at(double share) const {
        const QPointF along = end - start;
        const QPointF across = QPointF(-along.y(), along.x()) / std::max(std::hypot(along.x(), along.y()), 1.0);
        return start + along * share + across * (4 * bend * share * (1 - share));
    }

    /// Where it leaves the node, between a share that lies within that and one that does not.
    [[nodiscard]] double exitFrom(const CanvasNode& node, double inside, double outside) const {
        for (int halving = 0; halving < 12; ++halving) {
            const double middle = (inside + outside) / 2;
            (node.outline().contains(at(middle) - node.pos()) ? inside : outside) = middle;
        }
        return outside;
    }
};

} // namespace

ArcItem::ArcItem(const CanvasNode& from, const CanvasNode* to, Style style, double lean)
    : from_(from), to_(to), style_(style), lean_(lean) {
    setFlag(ItemIsSelectable, to != nullptr && style != Style::Branch);
    setZValue(to != nullptr ? 0 : 3);
}

void ArcItem::setTint(const QColor& tint) {
    if (std::exchange(tint_, tint) != tint) {
        update();
    }
}

void ArcItem::route(const std::vector<CanvasNode*>& nodes) {
    prepareGeometryChange();
    if (style_ == Style::Branch) {
        drawBranch();
    } else if (to_ == &from_) {
        drawLoop();
    } else {
        draw(to_->pos(), to_, bendAmong(nodes));
    }
    if (!label_.isEmpty()) {
        placeLabel(nodes);
    }
}

double ArcItem::bendAmong(const std::vector<CanvasNode*>& nodes) const {
    constexpr double kWidestBend = 170;
    const QRectF reach =
        QRectF(from_.pos(), to_->pos()).normalized().adjusted(-kWidestBend, -kWidestBend, kWidestBend, kWidestBend);
    std::vector<QRectF> obstacles;
    for (const CanvasNode* node : nodes) {
        const QRectF box = node->body().translated(node->pos());
        if (node != &from_ && node != to_ && box.intersects(reach)) {
            obstacles.push_back(box.adjusted(-2, -4, 2, 4));
        }
    }
    double best = 0;
    std::ptrdiff_t fewest = PTRDIFF_MAX;
    for (const double bend : {0.0, 30.0, -30.0, 60.0, -60.0, 90.0, -90.0, 125.0, -125.0, kWidestBend, -kWidestBend}) {
        const Curve curve{from_.pos(), to_->pos(), lean_ + bend};
        std::ptrdiff_t hits = 0;
        for (int sample = 1; sample < kSamples && hits < fewest; ++sample) {
            const QPointF point = curve.at(static_cast<double>(sample) / kSamples);
            hits += std::ranges::count_if(obstacles, [&](const QRectF& box) { return box.contains(point); });
        }
        best = hits < fewest ? curve.bend : best;
        fewest = std::min(fewest, hits);
    }
    return best;
}

void ArcItem::reach(QPointF point, const CanvasNode* target) {
    prepareGeometryChange();
    draw(target != nullptr ? target->pos() : point, target, 0);
}

QRectF ArcItem::boundingRect() const {
    return (line_.boundingRect() | labelBox_).adjusted(-12, -12, 12, 12);
}

QPainterPath ArcItem::shape() const {
    QPainterPath label;
    label.addRect(labelBox_);
    const QPainterPath stroke = QPainterPathStroker(QPen(Qt::black, 12)).createStroke(line_);
    return label_.isEmpty() ? stroke : stroke.united(label);
}

void ArcItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const bool isNear = from_.isSelected() || (to_ != nullptr && to_->isSelected());
    const QColor colour = isSelected()      ? theme::colours().accent
                          : tint_.isValid() ? tint_
                          : isNear          ? theme::colours().text
                                            : theme::blend(theme::colours().muted, theme::colours().well, 0.75F);
    const bool standsOut = isSelected() || (tint_.isValid() && to_ != nullptr);
    const double thinnest = 1 / painter->worldTransform().m11();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->strokePath(line_, QPen(colour, std::max(standsOut ? 3 : 1.5, thinnest),
                                    style_ == Style::DashedArrow ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
    painter->setPen(QPen(colour, thinnest));
    painter->setBrush(colour);
    painter->drawPolygon(head_);
    if (!label_.isEmpty()) {
        const QRectF box = labelBox_;
        painter->setPen(QPen(standsOut || isNear ? colour : theme::colours().line, thinnest));
        painter->setBrush(theme::colours().panel);
        painter->drawRoundedRect(box, 6, 6);
        painter->setFont(theme::font(12));
        painter->setPen(standsOut || isNear ? theme::colours().text : theme::colours().soft);
        painter->drawText(box.adjusted(6, 0, -6, 0), Qt::AlignCenter | Qt::TextWordWrap, label_);
    }
}

void ArcItem::placeLabel(const std::vector<CanvasNode*>& nodes) {
    const QSizeF size =
        QFontMetricsF(theme::font(12)).boundingRect({0, 0, kWidestLabel, 0}, Qt::TextWordWrap, label_).size() +
        QSizeF(15, 5);
    const QPointF corner = QPointF(size.width(), size.height()) / 2;
    if (to_ == &from_) {
        labelBox_ = {middle() - corner - QPointF(0, corner.y() - 4), size};
        return;
    }
    std::vector<QRectF> taken;
    std::ranges::transform(nodes, std::back_inserter(taken),
                           [](const CanvasNode* node) { return node->body().translated(node->pos()); });
    for (QGraphicsItem* item : scene()->items()) {
        if (const auto* other = qgraphicsitem_cast<ArcItem*>(item); other != nullptr && other != this) {
            taken.push_back(other->labelBox_);
        }
    }
    const auto boxAt = [&](double share) { return QRectF(line_.pointAtPercent(share) - corner, size); };
    const auto overlapAt = [&](double share) {
        return std::accumulate(taken.begin(), taken.end(), 0.0, [&](double sum, const QRectF& other) {
            const QRectF shared = boxAt(share).adjusted(-3, -3, 3, 3) & other;
            return sum + shared.width() * shared.height();
        });
    };
    // One of several that run up and down has it short of the middle, which leaves the others more room.
    const QPointF along = line_.pointAtPercent(1) - line_.pointAtPercent(0);
    const double best = lean_ != 0 && std::abs(along.y()) > std::abs(along.x()) / 2 ? 0.32 : 0.48;
    labelBox_ = boxAt(std::ranges::min({best, 0.4, 0.56, 0.64, 0.26, 0.72, 0.18, 0.8}, {}, overlapAt));
    const auto hidesEnds = [&](const QRectF& box) {
        return box.intersects(head_.boundingRect()) ||
               std::ranges::any_of(std::span(taken).first(nodes.size()),
                                   [&](const QRectF& node) { return node.intersects(box); });
    };
    if (hidesEnds(labelBox_)) {
        labelBox_ = roomBeside(boxAt(0.5), taken).value_or(labelBox_);
    }
}

std::optional<QRectF> ArcItem::roomBeside(const QRectF& box, const std::vector<QRectF>& taken) const {
    constexpr int kStride = 6;
    constexpr int kFurthest = 180;
    const QPointF along = line_.pointAtPercent(1) - line_.pointAtPercent(0);
    const QPointF across = QPointF(along.y(), -along.x()) / std::max(std::hypot(along.x(), along.y()), 1.0);
    for (int offset = kStride; offset <= kFurthest; offset += kStride) {
        for (const int side : {1, -1}) {
            const QRectF moved = box.translated(across * offset * side);
            const QRectF spaced = moved.adjusted(-3, -3, 3, 3);
            if (!spaced.intersects(head_.boundingRect()) && !spaced.contains(middle()) &&
                std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(spaced); })) {
                return moved;
            }
        }
    }
    return std::nullopt;
}

void ArcItem::draw(QPointF end, const CanvasNode* target, double bend) {
    const Curve curve{from_.pos(), end, bend};
    const double first = curve.exitFrom(from_, 0, 1);
    const double last = target != nullptr ? curve.exitFrom(*target, 1, first) : 1;
    const QPointF tip = curve.at(last);
    const QPointF start = curve.at(first);
    line_ = QPainterPath(start);
    line_.quadTo(2 * curve.at((first + last) / 2) - (start + tip) / 2, placeHead(tip, curve.at(last - 0.02)));
}

void ArcItem::drawLoop() {
    const QPointF top = from_.pos() + QPointF(0, from_.body().top());
    const QPointF half(16 + lean_ / 4, 0);
    const QPointF rise(0, -44 - 1.3 * lean_);
    line_ = QPainterPath(top - half);
    line_.cubicTo(top - half * 2 + rise, top + half * 2 + rise, placeHead(top + half, top + half * 2 + rise));
}

void ArcItem::drawBranch() {
    const QPointF start = from_.pos() + QPointF(0, from_.body().bottom());
    const QPointF end = to_->pos() + QPointF(0, to_->body().top());
    const QPointF drop(0, std::max(24.0, (end.y() - start.y()) * 0.7));
    line_ = QPainterPath(start);
    line_.cubicTo(start + drop, end - drop, end);
}

QPointF ArcItem::placeHead(QPointF tip, QPointF behind) {
    QPointF back = behind - tip;
    back *= kHeadLength / std::max(std::hypot(back.x(), back.y()), 1e-6);
    const QPointF side = QPointF(-back.y(), back.x()) * 0.42;
    head_ = QPolygonF({tip, tip + back + side, tip + back - side});
    return tip + back / 2;
}

} // namespace troupe
