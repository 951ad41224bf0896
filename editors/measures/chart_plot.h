#pragma once

#include "editors/measures/chart_style.h"
#include "editors/measures/measure_words.h"
#include "editors/timeline/time_axis.h"

namespace troupe {

/// Bins of one round width from zero. Each holds the times from its start up to, but not including, the next's.
struct DurationBins {
    double width = 1;
    int count = 1;

    /// No more than `most` of them, which hold times up to `longest`.
    static DurationBins upTo(double longest, int most);
    [[nodiscard]] int binOf(double seconds) const;
    [[nodiscard]] std::span<const ObservedActor> membersOf(int bin, const ChartedMeasure& measure) const;
};

/// All that one chart is drawn from.
struct ChartSubject {
    std::shared_ptr<const ChartedMeasure> measure;
    /// The same measure of the held take, or null.
    std::shared_ptr<const ChartedMeasure> rival;
    ChartView view = ChartView::OverTime;
    TimeAxis time;
    Clock clock;
    /// The named events of the take.
    std::vector<AxisLabel> events;
};

struct PlotAxis {
    double low = 0;
    double high = 1;
    std::vector<AxisLabel> labels;
    QString title;
};

struct PlotShape {
    enum class Form : std::uint8_t { Line, Band, Bars };

    Form form = Form::Line;
    bool isRival = false;
    QList<QPointF> top;
    /// Of a band or of bars. If it is empty, they stand on the axis.
    QList<QPointF> bottom;
};

/// A chart as plain numbers, with no more detail than its pixels can show.
struct ChartPlot {
    PlotAxis across;
    PlotAxis up;
    std::vector<PlotShape> shapes;
    std::vector<AxisLabel> events;
    /// Of a histogram.
    DurationBins bins;
    /// Says why there are no shapes.
    QString note;
};

ChartPlot plotOf(const ChartSubject& subject, QSize pixels);

} // namespace troupe
