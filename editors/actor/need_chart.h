#pragma once

#include "core/authoring/actors/need_curve.h"

#include <QWidget>

namespace troupe {

/// Draws how a need rises while nothing is done about it. The levels at which it is felt and urgent can be dragged.
class NeedChart : public QWidget {
    Q_OBJECT

public:
    enum class Threshold : std::uint8_t { Felt, Urgent };

    explicit NeedChart(QWidget* parent = nullptr);

    /// Without a curve, it says why there is none.
    void display(const std::optional<authoring::NeedCurve>& curve);
    [[nodiscard]] QPointF pointOf(double seconds, double level) const;

signals:
    void dragged(troupe::NeedChart::Threshold threshold, int percent);
    void released();

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    void paintRise(QPainter& painter) const;
    void paintThreshold(QPainter& painter, Threshold threshold) const;
    [[nodiscard]] QRectF plot() const;
    /// The seconds across the plot.
    [[nodiscard]] double horizon() const;
    [[nodiscard]] double levelOf(Threshold threshold) const;
    [[nodiscard]] std::optional<Threshold> thresholdAt(QPointF point) const;

    std::optional<authoring::NeedCurve> curve_;
    std::optional<Threshold> held_;
};

} // namespace troupe
