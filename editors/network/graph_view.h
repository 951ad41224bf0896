#pragma once

#include "core/decision/network.h"
#include "editors/graph/canvas_view.h"

namespace troupe {

class GraphScene;
class NetworkSession;
class Trial;

/// Shows a network, and adds evidence and the way into other networks to what any canvas does.
class GraphView : public CanvasView {
    Q_OBJECT

public:
    GraphView(NetworkSession& session, Trial& trial, QWidget* parent = nullptr);

    [[nodiscard]] GraphScene& graph() const { return *graph_; }
    /// Without a place, at a free one near the middle of the view.
    void addNode(decision::NodeType type, std::optional<QPointF> place);

private:
    std::unique_ptr<GraphGesture> beginGesture(const QMouseEvent& press) override;
    bool activate(CanvasNode& node, QPointF within) override;
    bool pointAt(const CanvasNode* node, QPointF within) override;
    bool obeyKey(const QKeyEvent& key) override;
    void fillMenu(QMenu& menu, QPointF point) override;
    [[nodiscard]] QString invitation() const override;

    bool obeyKeyOnNode(int key, decision::NodeId node);
    void stepInto(decision::NodeId node);

    NetworkSession& session_;
    Trial& trial_;
    GraphScene* graph_;
};

} // namespace troupe
