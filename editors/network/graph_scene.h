#pragma once

#include "core/decision/network.h"
#include "editors/graph/canvas_scene.h"
#include "editors/network/network_session.h"

namespace troupe {

class ArcItem;
class NodeItem;
class Trial;

/// The items of the network on show, kept in step with the text and the trial, and the edits that concern where they
/// are.
class GraphScene : public CanvasScene {
    Q_OBJECT

public:
    GraphScene(NetworkSession& session, Trial& trial, QObject* parent = nullptr);

    /// In the network's order.
    [[nodiscard]] const std::vector<NodeItem*>& nodes() const { return nodes_; }
    [[nodiscard]] const std::vector<ArcItem*>& arcs() const { return arcs_; }
    [[nodiscard]] std::vector<NodeItem*> selectedNodes() const;
    /// Null if there is none.
    [[nodiscard]] NodeItem* itemUnder(QPointF point) const;

    [[nodiscard]] CanvasNode* currentNode() const override;
    void announceSelection() override;
    void keepPositions(const QString& run) override;
    [[nodiscard]] bool canLink(const CanvasNode& from, const CanvasNode& to) const override;
    void link(const CanvasNode& from, const CanvasNode* to, QPointF point) override;
    void refresh() override;

    /// Notes where every node is shown, so that the automatic layout moves none from under the pointer.
    void pin(authoring::NetworkDraft& draft) const;
    /// Exactly there, or else at the nearest free place.
    void addNode(decision::NodeType type, QPointF place, bool exactly);
    void addArc(decision::NodeId from, decision::NodeId to);
    void removeSelection();
    void tidy();

private:
    void refreshArcs();
    void showReadout();
    void followSelection();
    [[nodiscard]] std::vector<Point> sizes() const;
    [[nodiscard]] std::vector<Point> positions() const;

    NetworkSession& session_;
    Trial& trial_;
    std::vector<NodeItem*> nodes_;
    std::vector<std::string> names_;
    std::vector<ArcItem*> arcs_;
};

} // namespace troupe
