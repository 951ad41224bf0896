#include "editors/graph/canvas_scene.h"

#include "editors/graph/arc_item.h"
#include "editors/graph/canvas_node.h"

namespace troupe {
namespace {

std::vector<CanvasNode*> nodesAmong(const QList<QGraphicsItem*>& items) {
    std::vector<CanvasNode*> nodes;
    for (QGraphicsItem* item : items) {
        if (auto* node = qgraphicsitem_cast<CanvasNode*>(item)) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

} // namespace

CanvasScene::CanvasScene(QObject* parent) : QGraphicsScene(parent) {
    // Items change shape all the time, and are too few for an index to pay.
    setItemIndexMethod(NoIndex);
}

std::vector<CanvasNode*> CanvasScene::canvasNodes() const {
    return nodesAmong(items(Qt::AscendingOrder));
}

CanvasNode* CanvasScene::nodeAt(QPointF point) const {
    const std::vector<CanvasNode*> nodes = nodesAmong(items(point));
    return nodes.empty() ? nullptr : nodes.front();
}

void CanvasScene::selectOnly(QGraphicsItem* item) {
    clearSelection();
    if (item != nullptr) {
        item->setSelected(true);
    }
    announceSelection();
}

void CanvasScene::shiftSelection(QPointF offset) {
    const std::vector<CanvasNode*> nodes = canvasNodes();
    for (CanvasNode* node : nodes) {
        if (goesWithSelection(*node)) {
            node->moveBy(offset.x(), offset.y());
        }
    }
    for (QGraphicsItem* item : items()) {
        auto* arc = qgraphicsitem_cast<ArcItem*>(item);
        if (arc != nullptr && arc->to() != nullptr &&
            (goesWithSelection(arc->from()) || goesWithSelection(*arc->to()))) {
            arc->route(nodes);
        }
    }
}

bool CanvasScene::goesWithSelection(const CanvasNode& node) const {
    return node.isSelected();
}

} // namespace troupe
