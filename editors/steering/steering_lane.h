#pragma once

#include "core/authoring/directing/steering_edits.h"

#include <QWidget>

class QPushButton;

namespace troupe {

class Pilot;
class TimeAxis;

/// The timeline's lane of steered stretches, each with the keys that were down in it. It is hidden while there are
/// none.
class SteeringLane : public QWidget {
    Q_OBJECT

public:
    SteeringLane(Pilot& pilot, const TimeAxis& axis, QWidget* parent = nullptr);

signals:
    /// The playhead stands at the start of a stretch, and its actor is selected.
    void steeringRequested();

private:
    using Stretch = authoring::SteeredStretch;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    void readScript();
    void display();
    void paintStretch(QPainter& painter, const Stretch& stretch, const QColor& colour) const;
    void steerAgain();
    void clearCurrent();
    /// Those who are steered at the same time have a row each.
    [[nodiscard]] QRectF boxOf(const Stretch& stretch) const;
    [[nodiscard]] const Stretch* stretchAt(QPointF point) const;
    /// The one that was clicked, or else the one nearest the playhead. Null only if there are none.
    [[nodiscard]] const Stretch* current() const;

    Pilot& pilot_;
    const TimeAxis& axis_;
    QPushButton* again_;
    QPushButton* clear_;
    std::vector<Stretch> stretches_;
    std::optional<Stretch> clicked_;
    std::vector<std::string> rows_;
};

} // namespace troupe
