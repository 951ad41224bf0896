#pragma once

#include <QGraphicsItem>

namespace troupe {

/// What the nodes of every graph have: a shape, a handle from which a link is drawn, and a problem written below. Its
/// origin is its middle.
class CanvasNode : public QGraphicsItem {
public:
    enum : int { Type = UserType + 1 };

    /// Below this zoom, a node draws little but its title.
    static constexpr double kSmallestDetail = 0.5;

    CanvasNode();

    [[nodiscard]] const QRectF& body() const { return body_; }
    [[nodiscard]] const QPainterPath& outline() const { return outline_; }
    [[nodiscard]] const QString& problem() const { return problem_; }
    /// Empty if no link can start here.
    [[nodiscard]] const QRectF& handleBox() const { return handle_; }
    /// While it is pointed at, it offers its handle.
    void setPointedAt(bool pointedAt);

    [[nodiscard]] int type() const override { return Type; }
    [[nodiscard]] QRectF boundingRect() const override;
    [[nodiscard]] QPainterPath shape() const override;

protected:
    enum class Handle : std::uint8_t { None, Right, Below };

    void setShape(const QRectF& body, const QPainterPath& outline, Handle handle);
    void setProblem(const QString& problem);
    [[nodiscard]] bool isPointedAt() const { return pointedAt_; }
    /// What a subclass draws between the body and the problem.
    [[nodiscard]] virtual QRectF captionBox() const { return {}; }
    void paintProblem(QPainter& painter, const QColor& colour) const;
    void paintHandle(QPainter& painter, const QColor& colour) const;

private:
    [[nodiscard]] QRectF problemBox() const;

    QRectF body_;
    QPainterPath outline_;
    QRectF handle_;
    QString problem_;
    bool pointedAt_ = false;
};

} // namespace troupe
