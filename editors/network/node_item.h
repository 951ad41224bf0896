#pragma once

#include "core/authoring/network/network_trial.h"
#include "editors/graph/canvas_node.h"

namespace troupe {

QColor colourOf(decision::NodeType type);
/// Its usual shape within the box, filled and outlined. `squareness` is 2 for a true oval, and more to hold more.
void drawNodeShape(QPainter& painter, decision::NodeType type, const QRectF& box, const QPen& pen,
                   double squareness = 2);

/// One node of the graph, with a bar for each state. It only draws, and says what lies where.
class NodeItem : public CanvasNode {
public:
    void setNode(decision::NodeId id, const decision::NetworkNode& node, const authoring::NodeNotes& notes);
    /// `problem` is written under the node.
    void setReadout(authoring::NodeReadout readout, const QString& problem);
    void setPointedState(decision::StateId state);

    [[nodiscard]] decision::NodeId id() const { return id_; }
    [[nodiscard]] const authoring::NodeReadout& readout() const { return readout_; }
    /// With its caption: what a layout must leave room for.
    [[nodiscard]] Point room() const;
    [[nodiscard]] QRectF titleBox() const;
    [[nodiscard]] QRectF barOf(decision::StateId state) const;
    [[nodiscard]] decision::StateId stateAt(QPointF point) const;
    /// Empty if no other network feeds the node.
    [[nodiscard]] QRectF feedBox() const;

    [[nodiscard]] QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    [[nodiscard]] double squareness() const;
    [[nodiscard]] QRectF captionBox() const override;
    [[nodiscard]] bool hasEvidence() const;
    [[nodiscard]] bool showsUtilities() const;
    [[nodiscard]] QString describe() const;
    void paintBar(QPainter& painter, decision::StateId state) const;
    void paintFromAfar(QPainter& painter) const;
    void paintTrimmings(QPainter& painter) const;

    decision::NodeId id_;
    decision::NodeType type_ = decision::NodeType::Chance;
    QString title_;
    QString about_;
    QStringList states_;
    /// What it is bound to.
    QString caption_;
    bool isFed_ = false;
    authoring::NodeReadout readout_;
    decision::StateId pointedState_;
    QRectF content_;
};

} // namespace troupe
