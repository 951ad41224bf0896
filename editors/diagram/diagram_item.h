#pragma once

#include "editors/diagram/diagram_words.h"
#include "editors/graph/canvas_node.h"

namespace troupe {

/// Its bare shape and its sign, as a palette shows it.
void drawDiagramShape(QPainter& painter, std::string_view form, const QRectF& box);

/// A state, or a node of a tree. It only draws.
class DiagramItem : public CanvasNode {
public:
    /// How it stands for the selected actor at the playhead.
    enum class Light : std::uint8_t { Off, Active, Succeeded, Failed };

    /// `rank` is its place among its siblings from 1, or 0 if that does not matter.
    DiagramItem(authoring::PartId part, NodeFace face, std::size_t rank);

    [[nodiscard]] authoring::PartId part() const { return part_; }
    [[nodiscard]] const NodeFace& face() const { return face_; }
    [[nodiscard]] Light light() const { return light_; }

    void setLight(Light light);
    void showProblem(const QString& text, Severity severity);

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// One run of words, wrapped to the node's width.
    struct Row {
        QString text;
        QFont font;
        QColor colour;
        bool isChip = false;
        double height = 0;
    };

    void layOut();
    void paintRows(QPainter& painter) const;
    void paintBadges(QPainter& painter) const;
    [[nodiscard]] QString describe() const;

    authoring::PartId part_;
    NodeFace face_;
    std::size_t rank_;
    std::vector<Row> rows_;
    Light light_ = Light::Off;
    Severity severity_ = Severity::Error;
};

} // namespace troupe
