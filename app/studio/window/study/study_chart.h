#pragma once

#include "app/studio/window/study/study_plot.h"

#include <QWidget>

class QChart;
class QChartView;
class QLabel;

namespace troupe {

/// One figure of a study against a varied setting: the means, their confidence intervals and a dot for each run.
class StudyChart : public QWidget {
    Q_OBJECT

public:
    explicit StudyChart(QWidget* parent = nullptr);

    void display(const FigureInView& view, std::size_t across);
    /// In place of a chart.
    void explain(const QString& text);
    /// Puts a ring round that run's dot.
    void highlight(std::optional<std::size_t> row);

    [[nodiscard]] const StudyPlot& plot() const { return plot_; }
    /// In the viewport of the chart's view.
    [[nodiscard]] QPointF positionOf(QPointF onAxes) const;

signals:
    void runClicked(std::size_t row);
    void runActivated(std::size_t row);

private:
    class Overlay;

    bool eventFilter(QObject* watched, QEvent* event) override;

    void addLines(QChart& chart) const;
    void addBars(QChart& chart) const;
    void paintDots(QPainter& painter) const;
    void paintMeans(QPainter& painter) const;
    void showKey();
    [[nodiscard]] const StudyPlot::Dot* dotNear(QPointF position) const;

    FigureInView view_;
    StudyPlot plot_;
    std::optional<std::size_t> highlighted_;
    QChartView* picture_;
    Overlay* overlay_ = nullptr;
    QLabel* key_;
    QLabel* placeholder_;
};

} // namespace troupe
