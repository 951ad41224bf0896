#pragma once

#include "editors/timeline/time_axis.h"

#include <QPixmap>
#include <QWidget>

class QPushButton;

namespace troupe {

class WatchDesk;
struct Trace;
struct Watch;

/// One watch under the timeline: what it is and its value at the playhead, and its plot on the timeline's own axis.
class WatchLane : public QWidget {
    Q_OBJECT

public:
    static constexpr int kHeight = 46;

    /// `index` is that of the watch at the desk. The lane must go when the desk's watches change.
    WatchLane(WatchDesk& desk, std::size_t index, const TimeAxis& axis);

    /// The value at that time with its unit, or why there is none.
    [[nodiscard]] QString readingAt(double seconds) const;

signals:
    void openRequested(const std::string& name);

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void addButtons();
    void drawPlot();
    [[nodiscard]] const Trace* trace() const;
    [[nodiscard]] double timeAt(QPointF point) const;

    WatchDesk& desk_;
    std::string name_;
    QString subject_;
    QString condition_;
    bool pauses_;
    QColor colour_;
    const TimeAxis& axis_;
    /// Everything right of the names but the playhead. Null when it is out of date.
    QPixmap plot_;
    TimeAxis plotted_;
    bool scrubbing_ = false;
};

} // namespace troupe
