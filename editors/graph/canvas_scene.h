#pragma once

#include <QGraphicsScene>

namespace troupe {

class CanvasNode;

/// The nodes and arcs of a graph that follows the text, as the view and the gestures need to know them.
class CanvasScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit CanvasScene(QObject* parent = nullptr);

    [[nodiscard]] std::vector<CanvasNode*> canvasNodes() const;
    /// The uppermost. Null if there is none.
    [[nodiscard]] CanvasNode* nodeAt(QPointF point) const;
    /// With null, nothing is selected.
    void selectOnly(QGraphicsItem* item);
    /// Moves the selected nodes on the screen alone, until `keepPositions` or `refresh`.
    void shiftSelection(QPointF offset);

    /// The one of the selected nodes that the inspector shows. Null if there is none.
    [[nodiscard]] virtual CanvasNode* currentNode() const = 0;
    /// Tells the editor what is selected now.
    virtual void announceSelection() = 0;
    /// Changes with the same `run` merge into one step of Undo.
    virtual void keepPositions(const QString& run) = 0;
    [[nodiscard]] virtual bool canLink(const CanvasNode& from, const CanvasNode& to) const = 0;
    /// `to` is null if the link was let go over no other node.
    virtual void link(const CanvasNode& from, const CanvasNode* to, QPointF point) = 0;
    virtual void refresh() = 0;

signals:
    void aboutToRefresh();
    void nodeAdded();

protected:
    /// Whether the node moves when the selection does.
    [[nodiscard]] virtual bool goesWithSelection(const CanvasNode& node) const;
};

} // namespace troupe
