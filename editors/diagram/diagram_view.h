#pragma once

#include "core/authoring/diagram/diagram_reading.h"
#include "editors/graph/canvas_view.h"

namespace troupe {

class DiagramScene;
class DiagramSession;

/// Shows a machine or a tree, and has the commands on what is selected in it.
class DiagramView : public CanvasView {
    Q_OBJECT

public:
    explicit DiagramView(DiagramSession& session, QWidget* parent = nullptr);

    [[nodiscard]] DiagramScene& graph() const { return *graph_; }
    /// Changes the selected node's or transition's place among its siblings by one.
    void reorder(bool later);
    /// Lists the states, for a transition from the selected one.
    void offerTargets(QMenu& menu);

signals:
    void renameRequested();

private:
    bool activate(CanvasNode& node, QPointF within) override;
    bool obeyKey(const QKeyEvent& key) override;
    void fillMenu(QMenu& menu, QPointF place) override;
    [[nodiscard]] QString invitation() const override;

    void addCommands();
    void fillStateMenu(QMenu& menu, authoring::PartId state);
    void fillNodeMenu(QMenu& menu, authoring::PartId node);
    /// Opens a subtree, and otherwise offers the name.
    void enter(authoring::PartId part);
    void copy();
    void paste(const QString& description, const std::string& text, bool beside);
    void remove();

    DiagramSession& session_;
    DiagramScene* graph_;
};

} // namespace troupe
