#pragma once

#include "editors/graph/canvas_gestures.h"

#include <QGraphicsView>

#include <functional>
#include <optional>

class QMenu;

namespace troupe {

class CanvasNode;

/// Shows a graph, pans and zooms, and turns the mouse and the keys into gestures on its scene.
class CanvasView : public QGraphicsView {
    Q_OBJECT

public:
    /// Draws a node's bare shape within the box.
    using ShapePainter = std::function<void(QPainter&, const QRectF&)>;

    /// It takes the scene as its own.
    CanvasView(CanvasScene* canvas, QWidget* parent);
    ~CanvasView() override;

    /// It goes on fitting as the view changes its size, until the author has zoomed or dragged.
    void fit();
    void zoomBy(double factor);
    /// These two are for a node that is dragged from a palette, and take a point on the screen. The second gives the
    /// place in the scene, unless that is not in view.
    void previewNode(ShapePainter painter, QPoint point);
    std::optional<QPointF> dropNode(QPoint point);
    /// With a key that works while the graph has the keyboard, and an entry in its context menu.
    QAction* addCommand(const QString& text, const QKeySequence& key, const std::function<void()>& act);

protected:
    [[nodiscard]] CanvasScene& canvas() const { return *canvas_; }
    /// For when another graph is about to be shown.
    void fitFromNowOn() { fitting_ = true; }
    /// For when the graph has changed.
    void followGraph();
    void revealCurrentNode();

    virtual std::unique_ptr<GraphGesture> beginGesture(const QMouseEvent& press);
    /// For a double click. Returns false if that should count as another press.
    virtual bool activate(CanvasNode& node, QPointF within) = 0;
    /// Returns whether a click there does something other than select. The node may be null.
    virtual bool pointAt(const CanvasNode* /*node*/, QPointF /*within*/) { return false; }
    virtual bool obeyKey(const QKeyEvent& key);
    /// The entries that come before the commands. What was clicked on is selected by then.
    virtual void fillMenu(QMenu& menu, QPointF place) = 0;
    /// Shown while there are no nodes.
    [[nodiscard]] virtual QString invitation() const = 0;

private:
    struct Preview {
        ShapePainter painter;
        QPointF place;
    };

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

    void hover(std::optional<QPoint> point);
    void zoomAround(QPoint anchor, double factor);
    void selectTowards(QPointF direction);
    [[nodiscard]] QRectF extent() const;

    CanvasScene* canvas_;
    std::unique_ptr<GraphGesture> gesture_;
    QPoint pressedAt_;
    bool dragging_ = false;
    bool fitting_ = true;
    std::optional<Preview> preview_;
};

} // namespace troupe
