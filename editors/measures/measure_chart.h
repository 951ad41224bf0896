#pragma once

#include "editors/measures/chart_picture.h"

#include <QWidget>

namespace troupe {

class ChartDesk;

/// One measure's chart, with the playhead over it. It is drawn only when it comes into sight.
class MeasureChart : public QWidget {
    Q_OBJECT

public:
    MeasureChart(ChartDesk& desk, std::string name, ChartView view);

    [[nodiscard]] ChartView view() const { return view_; }
    void setView(ChartView view);
    /// Otherwise the wheel is left to the list that the chart is in, unless Ctrl or Shift is held.
    void setTakesWheel(bool takes) { takesWheel_ = takes; }

    /// As it is shown.
    const ChartPicture& picture();
    /// What it says of the time or the bar that is pointed at, a line each.
    [[nodiscard]] QStringList readout() const;

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    void forgetPicture();
    void followPlayhead();
    void endScrub();
    void step(int steps, bool isLong);
    void pointAt(std::optional<double> place);
    void offerPeople();
    [[nodiscard]] bool isTimed() const { return view_ != ChartView::Histogram; }
    [[nodiscard]] QRect markerBox() const;
    void paintPointer(QPainter& painter, double place) const;
    void paintReadout(QPainter& painter, double place) const;

    ChartDesk& desk_;
    std::string name_;
    ChartView view_;
    bool takesWheel_ = false;
    ChartSubject subject_;
    ChartPicture picture_;
    bool isStale_ = true;
    QRect marker_;
    /// These are places across the chart, in pixels.
    std::optional<double> pointed_;
    std::optional<double> zoomingFrom_;
    bool scrubbing_ = false;
};

} // namespace troupe
