#include "editors/graph/canvas_gestures.h"

#include "editors/common/theme.h"
#include "editors/graph/arc_item.h"
#include "editors/graph/canvas_node.h"
#include "editors/graph/canvas_scene.h"

#include <QGraphicsView>
#include <QMouseEvent>
#include <QScrollBar>

namespace troupe {
namespace {

struct Canvas {
    QGraphicsView& view;
    CanvasScene& scene;
};

class Panning final : public GraphGesture {
public:
    Panning(const Canvas& canvas, QPointF start, bool selects) : canvas_(canvas), start_(start), selects_(selects) {}

    void drag(QPointF point) override {
        const QPoint offset = canvas_.view.mapFromScene(start_) - canvas_.view.mapFromScene(point);
        canvas_.view.horizontalScrollBar()->setValue(canvas_.view.horizontalScrollBar()->value() + offset.x());
        canvas_.view.verticalScrollBar()->setValue(canvas_.view.verticalScrollBar()->value() + offset.y());
    }

    void click() override {
        if (selects_) {
            canvas_.scene.selectOnly(canvas_.scene.itemAt(start_, {}));
        }
    }

private:
    Canvas canvas_;
    QPointF start_;
    bool selects_;
};

class Enclosing final : public GraphGesture {
public:
    Enclosing(const Canvas& canvas, QPointF start) : canvas_(canvas), start_(start) {
        QPen pen(theme::colours().accent);
        pen.setCosmetic(true);
        band_.setPen(pen);
        band_.setBrush(
            QColor(theme::colours().accent.red(), theme::colours().accent.green(), theme::colours().accent.blue(), 30));
        canvas.scene.addItem(&band_);
    }

    void drag(QPointF point) override {
        band_.setRect(QRectF(start_, point).normalized());
        for (CanvasNode* node : canvas_.scene.canvasNodes()) {
            node->setSelected(band_.rect().intersects(node->body().translated(node->pos())));
        }
    }

    void drop(QPointF /*point*/) override { canvas_.scene.announceSelection(); }

private:
    Canvas canvas_;
    QPointF start_;
    QGraphicsRectItem band_;
};

class Moving final : public GraphGesture {
public:
    Moving(const Canvas& canvas, CanvasNode& node, QPointF start, bool extends)
        : canvas_(canvas), node_(node), last_(start), extends_(extends) {
        if (extends) {
            node.setSelected(!node.isSelected());
            canvas.scene.announceSelection();
        } else if (!node.isSelected()) {
            canvas.scene.selectOnly(&node);
        }
    }

    void drag(QPointF point) override { canvas_.scene.shiftSelection(point - std::exchange(last_, point)); }
    void drop(QPointF /*point*/) override { canvas_.scene.keepPositions({}); }

    void click() override {
        if (!extends_) {
            canvas_.scene.selectOnly(&node_);
        }
    }

private:
    Canvas canvas_;
    CanvasNode& node_;
    QPointF last_;
    bool extends_;
};

class Linking final : public GraphGesture {
public:
    Linking(const Canvas& canvas, const CanvasNode& from)
        : canvas_(canvas), arc_(from, nullptr, ArcItem::Style::Arrow) {
        canvas.scene.addItem(&arc_);
    }

    void drag(QPointF point) override {
        const CanvasNode* target = targetAt(point);
        const bool isRefused = target != nullptr && !canvas_.scene.canLink(arc_.from(), *target);
        arc_.setTint(isRefused ? theme::colours().red : theme::colours().accent);
        arc_.reach(point, target);
    }

    void drop(QPointF point) override {
        canvas_.scene.removeItem(&arc_);
        canvas_.scene.link(arc_.from(), targetAt(point), point);
    }

private:
    [[nodiscard]] const CanvasNode* targetAt(QPointF point) const {
        const CanvasNode* target = canvas_.scene.nodeAt(point);
        return target == &arc_.from() ? nullptr : target;
    }

    Canvas canvas_;
    ArcItem arc_;
};

} // namespace

std::unique_ptr<GraphGesture> beginCanvasGesture(QGraphicsView& view, CanvasScene& scene, const QMouseEvent& press) {
    const Canvas canvas{view, scene};
    const QPointF point = view.mapToScene(press.pos());
    const bool isLeft = press.button() == Qt::LeftButton;
    const bool extends = press.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    CanvasNode* node = isLeft ? scene.nodeAt(point) : nullptr;
    if (node == nullptr && isLeft && extends) {
        return std::make_unique<Enclosing>(canvas, point);
    }
    if (node == nullptr) {
        return std::make_unique<Panning>(canvas, point, isLeft);
    }
    if (node->handleBox().contains(point - node->pos())) {
        return std::make_unique<Linking>(canvas, *node);
    }
    return std::make_unique<Moving>(canvas, *node, point, extends);
}

} // namespace troupe
