#pragma once

#include "app/studio/window/study/study_digest.h"
#include "editors/measures/chart_style.h"

#include <QLineF>

namespace troupe {

/// Where everything goes in the chart of one figure, in the units of its axes.
struct StudyPlot {
    enum class Shape : std::uint8_t { Lines, Bars, Histogram };

    struct Axis {
        double low = 0;
        double high = 1;
        std::vector<AxisLabel> labels;
        QString title;
    };

    struct Mean {
        QPointF at;
        /// From one end of the confidence interval to the other.
        std::optional<QLineF> interval;
    };

    struct Series {
        /// Empty if it is the only one.
        QString name;
        /// From left to right.
        std::vector<Mean> means;
        /// One for each whole number from zero. Lines have none.
        QList<double> bars;
    };

    struct Dot {
        QPointF at;
        std::size_t row = 0;
        std::size_t series = 0;
        /// In base units. A run in which it never happened has none, and stands at the far edge.
        std::optional<double> value;
    };

    /// The share of the distance between two choices that their bars fill.
    static constexpr double kBarsWidth = 0.7;

    Shape shape = Shape::Lines;
    Axis across;
    Axis up;
    std::vector<Series> series;
    std::vector<Dot> dots;
    /// Those that are not among the worst few.
    std::size_t seriesLeftOut = 0;
};

/// The variation that suits the horizontal axis best: the one with the most numbers, or else the most values.
std::size_t usualAcross(const StudyDesign& design);

/// The figure must exist. `across` is an index into the variations, if there are any. Each combination of the others
/// is a series.
StudyPlot plotStudy(const FigureInView& view, std::size_t across);

} // namespace troupe
