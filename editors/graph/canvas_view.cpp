#include "editors/graph/canvas_view.h"

#include "editors/common/theme.h"
#include "editors/graph/canvas_node.h"
#include "editors/graph/canvas_scene.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>

namespace troupe {
namespace {

constexpr double kSmallestZoom = 0.05;
constexpr double kLargestZoom = 3;
constexpr double kZoomStep = 1.25;
/// Shorter than the desktop's, since a bar is dragged by a few pixels.
constexpr int kShortestDrag = 4;

QPointF directionOf(int key) {
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

} // namespace

CanvasView::CanvasView(CanvasScene* canvas, QWidget* parent) : QGraphicsView(canvas, parent), canvas_(canvas) {
    canvas->setParent(this);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    // Files that are dropped here are for the window.
    setAcceptDrops(false);
    setMinimumWidth(200);
    viewport()->setMouseTracking(true);
    connect(canvas, &CanvasScene::aboutToRefresh, this, [this] { gesture_.reset(); });
}

CanvasView::~CanvasView() {
    // A scene announces changes of its selection as it is destroyed.
    canvas_->disconnect();
}

void CanvasView::fit() {
    constexpr double kMargin = 28;
    const QRectF box = extent();
    const double zoom = std::clamp(
        std::min((viewport()->width() - kMargin) / box.width(), (viewport()->height() - kMargin) / box.height()),
        kSmallestZoom, 1.15);
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(box.center());
    fitting_ = true;
}

void CanvasView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton && !gesture_) {
        pressedAt_ = event->pos();
        dragging_ = false;
        gesture_ = beginGesture(*event);
    }
}

void CanvasView::mouseMoveEvent(QMouseEvent* event) {
    if (!gesture_) {
        hover(event->pos());
    } else if (dragging_ || (event->pos() - pressedAt_).manhattanLength() >= kShortestDrag) {
        dragging_ = true;
        fitting_ = false;
        gesture_->drag(mapToScene(event->pos()));
    }
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::unique_ptr<GraphGesture> gesture = std::move(gesture_)) {
        dragging_ ? gesture->drop(mapToScene(event->pos())) : gesture->click();
        hover(event->pos());
    }
}

void CanvasView::leaveEvent(QEvent* /*event*/) {
    hover({});
}

void CanvasView::wheelEvent(QWheelEvent* event) {
    zoomAround(event->position().toPoint(), std::pow(kZoomStep, event->angleDelta().y() / 160.0));
}

void CanvasView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(obeyKey(*event));
}

void CanvasView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (fitting_) {
        fit();
    }
}

void CanvasView::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, theme::colours().well);
    double pitch = 24;
    while (pitch * transform().m11() < 18) {
        pitch *= 2;
    }
    QPolygonF dots;
    for (double x = std::floor(exposed.left() / pitch) * pitch; x < exposed.right(); x += pitch) {
        for (double y = std::floor(exposed.top() / pitch) * pitch; y < exposed.bottom(); y += pitch) {
            dots << QPointF(x, y);
        }
    }
    painter->setPen(QPen(theme::colours().line, 0));
    painter->drawPoints(dots);
}

void CanvasView::followGraph() {
    // Room to pan beyond the nodes, however far the view is zoomed out.
    constexpr double kBeyond = 40'000;
    const QPointF middle = mapToScene(viewport()->rect().center());
    if (!sceneRect().contains(extent().adjusted(-kBeyond / 2, -kBeyond / 2, kBeyond / 2, kBeyond / 2))) {
        setSceneRect(extent().adjusted(-kBeyond, -kBeyond, kBeyond, kBeyond));
        centerOn(middle);
    }
    if (fitting_) {
        fit();
    }
}

void CanvasView::zoomAround(QPoint anchor, double factor) {
    const QPointF place = mapToScene(anchor);
    const double zoom = std::clamp(transform().m11() * factor, kSmallestZoom, kLargestZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
    const QPoint offset = mapFromScene(place) - anchor;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + offset.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + offset.y());
    fitting_ = false;
}

QRectF CanvasView::extent() const {
    return canvas_->items().isEmpty() ? QRectF(0, 0, 400, 260) : canvas_->itemsBoundingRect();
}

void CanvasView::zoomBy(double factor) {
    const CanvasNode* current = canvas_->currentNode();
    zoomAround(current != nullptr ? mapFromScene(current->pos()) : viewport()->rect().center(), factor);
}

void CanvasView::previewNode(ShapePainter painter, QPoint point) {
    preview_ = Preview{std::move(painter), mapToScene(viewport()->mapFromGlobal(point))};
    viewport()->update();
}

std::optional<QPointF> CanvasView::dropNode(QPoint point) {
    preview_.reset();
    viewport()->update();
    const QPoint within = viewport()->mapFromGlobal(point);
    if (!viewport()->rect().contains(within)) {
        return std::nullopt;
    }
    fitting_ = false;
    return mapToScene(within);
}

QAction* CanvasView::addCommand(const QString& text, const QKeySequence& key, const std::function<void()>& act) {
    QAction* action = addAction(text, key, this, act);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    return action;
}

void CanvasView::revealCurrentNode() {
    const CanvasNode* current = canvas_->currentNode();
    if (current != nullptr && !fitting_ &&
        !viewport()->rect().intersects(mapFromScene(current->sceneBoundingRect()).boundingRect())) {
        ensureVisible(current);
    }
}

std::unique_ptr<GraphGesture> CanvasView::beginGesture(const QMouseEvent& press) {
    return beginCanvasGesture(*this, *canvas_, press);
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = mapToScene(event->pos());
    CanvasNode* node = canvas_->nodeAt(point);
    if (node != nullptr && transform().m11() < CanvasNode::kSmallestDetail) {
        zoomAround(event->pos(), 1 / transform().m11());
    } else if (node == nullptr || !activate(*node, point - node->pos())) {
        mousePressEvent(event);
    }
}

void CanvasView::contextMenuEvent(QContextMenuEvent* event) {
    const QPointF point = mapToScene(event->pos());
    QGraphicsItem* item = canvas_->itemAt(point, {});
    if (event->reason() == QContextMenuEvent::Mouse && (item == nullptr || !item->isSelected())) {
        canvas_->selectOnly(item);
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(canvas_, &CanvasScene::aboutToRefresh, menu, &QWidget::close);
    fillMenu(*menu, point);
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void CanvasView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (preview_) {
        painter->setOpacity(0.7);
        preview_->painter(*painter, QRectF(preview_->place - QPointF(80, 38), QSizeF(160, 76)));
    } else if (canvas_->items().isEmpty()) {
        painter->resetTransform();
        painter->setPen(theme::colours().muted);
        painter->setFont(theme::font(13));
        painter->drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, invitation());
    }
}

void CanvasView::hover(std::optional<QPoint> point) {
    const QPointF place = mapToScene(point.value_or(QPoint()));
    const CanvasNode* pointed = point ? canvas_->nodeAt(place) : nullptr;
    const QPointF within = pointed != nullptr ? place - pointed->pos() : QPointF();
    for (CanvasNode* node : canvas_->canvasNodes()) {
        node->setPointedAt(node == pointed);
    }
    const bool isControl = pointAt(pointed, within);
    viewport()->setCursor(pointed == nullptr                      ? Qt::ArrowCursor
                          : pointed->handleBox().contains(within) ? Qt::CrossCursor
                          : isControl                             ? Qt::PointingHandCursor
                                                                  : Qt::OpenHandCursor);
}

bool CanvasView::obeyKey(const QKeyEvent& key) {
    const QPointF direction = directionOf(key.key());
    if (key.key() == Qt::Key_Escape && gesture_) {
        canvas_->refresh();
    } else if (key.key() == Qt::Key_Escape && !canvas_->selectedItems().isEmpty()) {
        canvas_->selectOnly(nullptr);
    } else if (!direction.isNull() && key.modifiers().testFlag(Qt::ShiftModifier) &&
               canvas_->currentNode() != nullptr) {
        fitting_ = false;
        canvas_->shiftSelection(direction * 12);
        canvas_->keepPositions("nudge");
    } else if (!direction.isNull()) {
        selectTowards(direction);
    } else if (key.matches(QKeySequence::SelectAll)) {
        std::ranges::for_each(canvas_->canvasNodes(), [](CanvasNode* node) { node->setSelected(true); });
        canvas_->announceSelection();
    } else if (key.key() == Qt::Key_Plus || key.key() == Qt::Key_Equal || key.key() == Qt::Key_Minus) {
        zoomBy(key.key() == Qt::Key_Minus ? 1 / kZoomStep : kZoomStep);
    } else if (key.key() == Qt::Key_F) {
        fit();
    } else {
        return false;
    }
    return true;
}

void CanvasView::selectTowards(QPointF direction) {
    const CanvasNode* current = canvas_->currentNode();
    const QPointF from = current != nullptr ? current->pos() : extent().topLeft();
    CanvasNode* nearest = nullptr;
    double least = HUGE_VAL;
    for (CanvasNode* node : canvas_->canvasNodes()) {
        const QPointF offset = node->pos() - from;
        const double ahead = QPointF::dotProduct(offset, direction);
        const double cost = std::abs(ahead) + 2 * (offset - direction * ahead).manhattanLength();
        // Nodes in one row can differ a little in where their middles are.
        const bool liesThatWay = ahead > std::min(12.0, (offset - direction * ahead).manhattanLength() / 4);
        if ((liesThatWay || current == nullptr) && cost < least) {
            least = cost;
            nearest = node;
        }
    }
    if (nearest != nullptr) {
        canvas_->selectOnly(nearest);
        ensureVisible(nearest, 4, 4);
    }
}

} // namespace troupe
