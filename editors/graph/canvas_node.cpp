#include "editors/graph/canvas_node.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"

#include <QPainter>

namespace troupe {
namespace {

constexpr double kHandleRadius = 8;
constexpr double kProblemWidth = 240;

} // namespace

CanvasNode::CanvasNode() {
    setFlag(ItemIsSelectable);
    setZValue(1);
}

void CanvasNode::setPointedAt(bool pointedAt) {
    if (std::exchange(pointedAt_, pointedAt) != pointedAt) {
        update();
    }
}

QRectF CanvasNode::boundingRect() const {
    return (body_ | handle_ | captionBox() | problemBox()).adjusted(-10, -10, 10, 10);
}

QPainterPath CanvasNode::shape() const {
    QPainterPath path = outline_;
    path.setFillRule(Qt::WindingFill);
    path.addRect(handle_);
    return path;
}

void CanvasNode::setShape(const QRectF& body, const QPainterPath& outline, Handle handle) {
    prepareGeometryChange();
    body_ = body;
    outline_ = outline;
    const QPointF middle = handle == Handle::Right ? QPointF(body.right() + 1, 0) : QPointF(0, body.bottom() + 1);
    const QPointF corner(kHandleRadius, kHandleRadius);
    handle_ = handle == Handle::None ? QRectF() : QRectF(middle - corner, middle + corner);
}

void CanvasNode::setProblem(const QString& problem) {
    prepareGeometryChange();
    problem_ = problem;
    setZValue(problem.isEmpty() ? 1 : 2);
}

void CanvasNode::paintProblem(QPainter& painter, const QColor& colour) const {
    if (const QRectF box = problemBox(); !box.isEmpty()) {
        fillRounded(painter, box, theme::blend(colour, theme::colours().chrome, 0.3F), 6);
        painter.setFont(theme::font(12));
        painter.setPen(theme::colours().text);
        painter.drawText(box.adjusted(8, 6, -8, 0), Qt::TextWordWrap, problem_);
    }
}

void CanvasNode::paintHandle(QPainter& painter, const QColor& colour) const {
    if (handle_.isEmpty() || !(pointedAt_ || isSelected())) {
        return;
    }
    fillRounded(painter, handle_, colour, kHandleRadius);
    painter.save();
    painter.translate(handle_.center());
    painter.rotate(handle_.center().y() > 0 ? 90 : 0);
    painter.setPen(QPen(theme::colours().chrome, 1.6, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF tail : {QPointF(-4, 0), QPointF(0.5, -3.5), QPointF(0.5, 3.5)}) {
        painter.drawLine(QPointF(4, 0), tail);
    }
    painter.restore();
}

QRectF CanvasNode::problemBox() const {
    if (problem_.isEmpty()) {
        return {};
    }
    const QSizeF size =
        QFontMetricsF(theme::font(12)).boundingRect({0, 0, kProblemWidth, 0}, Qt::TextWordWrap, problem_).size() +
        QSizeF(18, 12);
    return {QPointF(-size.width() / 2, body_.bottom() + 5 + captionBox().height()), size};
}

} // namespace troupe
