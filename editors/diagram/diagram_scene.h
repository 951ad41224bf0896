#pragma once

#include "core/take/diagram_trace.h"
#include "editors/diagram/diagram_session.h"
#include "editors/graph/canvas_scene.h"

namespace troupe {

class ArcItem;
class DiagramItem;

/// The items of the machine or tree on show, kept in step with the text and the take. diagram_placing.cpp has the edits
/// that concern where they are.
class DiagramScene : public CanvasScene {
    Q_OBJECT

public:
    using PartId = authoring::PartId;

    /// Among the parts of an owner.
    struct Slot {
        PartId owner;
        std::size_t place = 0;
    };

    explicit DiagramScene(DiagramSession& session, QObject* parent = nullptr);

    /// Null for a transition, and for a machine as a whole.
    [[nodiscard]] DiagramItem* itemOf(PartId part) const { return shown_[part.index()].item; }
    /// Of a transition, or the one that leads down to a tree's node. Null if there is none.
    [[nodiscard]] ArcItem* arcOf(PartId part) const { return shown_[part.index()].arc; }
    [[nodiscard]] authoring::PartIds selectedParts() const;
    /// Lights what they say is active.
    void showTraces(std::vector<DiagramTrace> traces);

    [[nodiscard]] CanvasNode* currentNode() const override;
    void announceSelection() override;
    void keepPositions(const QString& run) override;
    [[nodiscard]] bool canLink(const CanvasNode& from, const CanvasNode& to) const override;
    void link(const CanvasNode& from, const CanvasNode* to, QPointF point) override;
    void refresh() override;

    /// Takes a form of the grammar. Without a place, a state gets a free one and a node goes by the selection.
    void addNode(std::string_view form, std::optional<QPointF> place);
    void addTransition(PartId from, PartId to);
    /// Where what is added or pasted goes, when nothing says otherwise.
    [[nodiscard]] Slot slotBySelection() const;
    /// Writes down where every state is shown, so that the automatic layout moves none of them. It leaves a tree alone.
    [[nodiscard]] DiagramSession::Change pinning() const;
    void moveNode(PartId node, Slot slot);
    void tidy();

private:
    struct Shown {
        std::string key;
        DiagramItem* item = nullptr;
        ArcItem* arc = nullptr;

        [[nodiscard]] QGraphicsItem* selectable() const;
    };

    [[nodiscard]] bool goesWithSelection(const CanvasNode& node) const override;
    [[nodiscard]] const authoring::OpenedDiagram& diagram() const { return session_.diagram(); }
    [[nodiscard]] std::vector<Point> sizes() const;
    void addItems();
    void addArcs();
    [[nodiscard]] double leanOf(PartId transition) const;
    void showProblems();
    void showLights();
    void followSelection();

    void addState(std::string_view form, std::optional<QPointF> place, PartId from = {});
    void addTreeNode(std::string_view form, Slot slot);
    [[nodiscard]] Slot slotAt(QPointF point) const;
    /// Among the owner's children, going by how far to the right they are.
    [[nodiscard]] Slot slotBelow(PartId owner, double x) const;
    void keepTreePositions(const QString& run);

    DiagramSession& session_;
    /// Indexed like the diagram's parts.
    std::vector<Shown> shown_;
    std::vector<DiagramTrace> traces_;
    /// The parts whose arcs show a problem.
    authoring::PartIds faulty_;
};

} // namespace troupe
