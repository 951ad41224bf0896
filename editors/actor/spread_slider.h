#pragma once

#include "core/authoring/actors/spread.h"

#include <QWidget>

namespace troupe {

/// A slider that draws how a number is spread, with a handle for each value: one, both ends of a range, or the mean and
/// the deviation of a bell curve. Left and right move a handle, and up and down go to another.
class SpreadSlider : public QWidget {
    Q_OBJECT

public:
    explicit SpreadSlider(QWidget* parent = nullptr);

    /// Spreads that differ are drawn faintly, and a click then gives all the same fixed value.
    void display(std::vector<authoring::Spread> spreads, authoring::Span span);
    void setInherited(bool inherited);
    /// Where a value in base units is.
    [[nodiscard]] QPoint pointOf(double value) const;
    [[nodiscard]] QSize sizeHint() const override { return {120, 28}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {60, 28}; }

signals:
    void moved(const troupe::authoring::Spread& spread);
    void released();

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    void paintSpread(QPainter& painter, const authoring::Spread& spread, const QColor& colour) const;
    [[nodiscard]] bool mixed() const;
    [[nodiscard]] double valueAt(double x) const;
    void moveHandleTo(double value);

    std::vector<authoring::Spread> spreads_;
    authoring::Span span_;
    std::size_t handle_ = 0;
    bool dragging_ = false;
    bool inherited_ = false;
};

} // namespace troupe
