#pragma once

#include <QGraphicsItem>

#include <optional>

namespace troupe {

class CanvasNode;

/// A link between two nodes, or from one to itself.
class ArcItem : public QGraphicsItem {
public:
    enum : int { Type = UserType + 2 };

    /// An arrow bends round nodes that are in its way. A branch hangs from the bottom of one to the top of the other.
    enum class Style : std::uint8_t { Arrow, DashedArrow, Branch };

    /// Without `to`, it is being drawn. `lean` is how far its middle would lie to the side if nothing were in its way,
    /// or for a loop how much larger it is than the smallest.
    ArcItem(const CanvasNode& from, const CanvasNode* to, Style style, double lean = 0);

    [[nodiscard]] const CanvasNode& from() const { return from_; }
    [[nodiscard]] const CanvasNode* to() const { return to_; }
    /// In the scene.
    [[nodiscard]] QPointF middle() const { return line_.pointAtPercent(0.5); }
    [[nodiscard]] const QString& label() const { return label_; }
    [[nodiscard]] const QRectF& labelBox() const { return labelBox_; }
    /// Not valid while it has its usual colour.
    [[nodiscard]] const QColor& tint() const { return tint_; }

    /// It is placed by the next `route`, clear of the nodes and of the other labels in the scene if it can be.
    void setLabel(const QString& label) { label_ = label; }
    void setTint(const QColor& tint);
    void route(const std::vector<CanvasNode*>& nodes);
    /// For one that is being drawn.
    void reach(QPointF point, const CanvasNode* target);

    [[nodiscard]] int type() const override { return Type; }
    [[nodiscard]] QRectF boundingRect() const override;
    [[nodiscard]] QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    [[nodiscard]] double bendAmong(const std::vector<CanvasNode*>& nodes) const;
    void placeLabel(const std::vector<CanvasNode*>& nodes);
    /// The nearest free place to either side of the line, for a label that is too large to lie on it.
    [[nodiscard]] std::optional<QRectF> roomBeside(const QRectF& box, const std::vector<QRectF>& taken) const;
    void draw(QPointF end, const CanvasNode* target, double bend);
    void drawLoop();
    void drawBranch();
    /// Returns where the line should end.
    QPointF placeHead(QPointF tip, QPointF behind);

    const CanvasNode& from_;
    const CanvasNode* to_;
    Style style_;
    double lean_;
    QString label_;
    QRectF labelBox_;
    QColor tint_;
    QPainterPath line_;
    QPolygonF head_;
};

} // namespace troupe
