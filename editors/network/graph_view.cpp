#include "editors/network/graph_view.h"

#include "editors/common/mnemonic.h"
#include "editors/common/wording.h"
#include "editors/network/graph_gestures.h"
#include "editors/network/graph_scene.h"
#include "editors/network/node_item.h"
#include "editors/network/trial.h"

#include <QKeyEvent>
#include <QMenu>

namespace troupe {

using namespace decision;

GraphView::GraphView(NetworkSession& session, Trial& trial, QWidget* parent)
    : CanvasView(new GraphScene(session, trial), parent),
      session_(session),
      trial_(trial),
      graph_(static_cast<GraphScene*>(&canvas())) {
    setObjectName("networkGraph");
    setAccessibleName(tr("Network graph"));
    connect(&session, &NetworkSession::navigated, this, &GraphView::fitFromNowOn);
    connect(&session, &NetworkSession::changed, this, &GraphView::followGraph);
    connect(&session, &NetworkSession::selectionChanged, this, [this] {
        const NodeId selected = session_.selection();
        setAccessibleDescription(selected.valid() ? captionOf(session_.network()[selected]) : QString());
        revealCurrentNode();
    });
}

void GraphView::addNode(NodeType type, std::optional<QPointF> place) {
    graph_->addNode(type, place.value_or(mapToScene(viewport()->rect().center())), place.has_value());
}

std::unique_ptr<GraphGesture> GraphView::beginGesture(const QMouseEvent& press) {
    std::unique_ptr<GraphGesture> own = beginNetworkGesture({*this, *graph_, session_, trial_}, press);
    return own ? std::move(own) : CanvasView::beginGesture(press);
}

bool GraphView::activate(CanvasNode& node, QPointF within) {
    const auto& item = static_cast<const NodeItem&>(node);
    const bool isOnBar = item.stateAt(within).valid();
    if (!isOnBar) {
        stepInto(item.id());
    }
    return !isOnBar;
}

bool GraphView::pointAt(const CanvasNode* node, QPointF within) {
    const auto* pointed = static_cast<const NodeItem*>(node);
    const bool showsBars = pointed != nullptr && transform().m11() >= NodeItem::kSmallestDetail;
    const StateId state = showsBars ? pointed->stateAt(within) : StateId();
    for (NodeItem* each : graph_->nodes()) {
        each->setPointedState(each == pointed ? state : StateId());
    }
    return state.valid() || (pointed != nullptr && pointed->feedBox().contains(within));
}

void GraphView::fillMenu(QMenu& menu, QPointF point) {
    if (const NodeId node = session_.selection(); node.valid()) {
        menu.addAction(tr("Clear its evidence"), this, [this, node] { trial_.retract(node); })
            ->setEnabled(trial_.findingOn(node) != authoring::NamedFinding());
        if (const authoring::Feed* feed = feedOf(session_.draft().notes[node.index()])) {
            menu.addAction(withoutMnemonic(tr("Step into %1").arg(toQt(feed->network))), this,
                           [this, node] { stepInto(node); });
        }
    }
    if (graph_->selectedItems().isEmpty()) {
        for (std::size_t index = 0; index < namesOf(NodeType()).size(); ++index) {
            const auto type = static_cast<NodeType>(index);
            menu.addAction(tr("New node: %1").arg(worded(type)), this,
                           [this, type, point] { graph_->addNode(type, point, true); });
        }
    }
}

QString GraphView::invitation() const {
    return tr("Drag a node here from the left.\nThen drag from the arrow on its rim to another node.");
}

bool GraphView::obeyKey(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Backspace) {
        session_.stepBackTo(session_.trail().size() - 1);
        return true;
    }
    return CanvasView::obeyKey(key) || (session_.selection().valid() && obeyKeyOnNode(key.key(), session_.selection()));
}

bool GraphView::obeyKeyOnNode(int key, NodeId node) {
    const auto state = static_cast<std::size_t>(key - Qt::Key_1);
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        stepInto(node);
    } else if (key == Qt::Key_0) {
        trial_.retract(node);
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9 && state < session_.network()[node].states.size()) {
        trial_.toggle({node, StateId(state)});
    } else {
        return false;
    }
    return true;
}

void GraphView::stepInto(NodeId node) {
    if (const authoring::Feed* feed = feedOf(session_.draft().notes[node.index()])) {
        session_.stepInto(*feed);
    }
}

} // namespace troupe
