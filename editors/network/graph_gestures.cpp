#include "editors/network/graph_gestures.h"

#include "editors/network/graph_scene.h"
#include "editors/network/node_item.h"
#include "editors/network/trial.h"

#include <QGraphicsView>
#include <QMouseEvent>

namespace troupe {
namespace {

using namespace decision;

class Weighing final : public GraphGesture {
public:
    Weighing(const GraphParts& graph, const NodeItem& node, StateId state, bool rulesOut)
        : trial_(graph.trial),
          state_{node.id(), state},
          bar_(node.barOf(state).translated(node.pos())),
          isOption_(graph.session.network()[node.id()].type == NodeType::Decision),
          rulesOut_(rulesOut) {}

    void drag(QPointF point) override {
        if (!isOption_) {
            trial_.weigh(state_,
                         std::round(100 * std::clamp((point.x() - bar_.left()) / bar_.width(), 0.0, 1.0)) / 100);
        }
    }

    void click() override { rulesOut_ && !isOption_ ? trial_.ruleOut(state_) : trial_.toggle(state_); }

private:
    Trial& trial_;
    NodeState state_;
    QRectF bar_;
    bool isOption_;
    bool rulesOut_;
};

class SteppingIn final : public GraphGesture {
public:
    SteppingIn(NetworkSession& session, authoring::Feed feed) : session_(session), feed_(std::move(feed)) {}

    void drag(QPointF /*point*/) override {}
    void click() override { session_.stepInto(feed_); }

private:
    NetworkSession& session_;
    authoring::Feed feed_;
};

} // namespace

std::unique_ptr<GraphGesture> beginNetworkGesture(const GraphParts& graph, const QMouseEvent& press) {
    const QPointF point = graph.view.mapToScene(press.pos());
    const NodeItem* node = press.button() == Qt::LeftButton ? graph.scene.itemUnder(point) : nullptr;
    if (node == nullptr || node->handleBox().contains(point - node->pos())) {
        return nullptr;
    }
    const QPointF within = point - node->pos();
    if (node->feedBox().contains(within)) {
        return std::make_unique<SteppingIn>(graph.session, *feedOf(graph.session.draft().notes[node->id().index()]));
    }
    const StateId state = node->stateAt(within);
    if (state.valid() && !press.modifiers().testFlag(Qt::ControlModifier) &&
        graph.view.transform().m11() >= NodeItem::kSmallestDetail) {
        return std::make_unique<Weighing>(graph, *node, state, press.modifiers().testFlag(Qt::ShiftModifier));
    }
    return nullptr;
}

} // namespace troupe
