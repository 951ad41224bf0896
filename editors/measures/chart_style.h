#pragma once

#include <QColor>
#include <QString>

#include <vector>

class QAbstractAxis;
class QChart;
class QChartView;

// What makes a chart of Qt Charts look like the rest of the studio.

namespace troupe {

struct ChartInks {
    QColor background;
    QColor grid;
    QColor label;
    QColor text;
    QColor series;
    /// For what the series is compared with.
    QColor rival;
    QColor event;

    /// On a card, in the theme that is in use.
    static ChartInks ofTheme();
    /// On white, for a picture that goes into a document.
    static ChartInks forPaper();
};

/// A value on an axis, and the plain text that stands by it.
struct AxisLabel {
    double value = 0;
    QString text;
};

/// Round numbers, evenly spaced.
struct RoundScale {
    double low = 0;
    double high = 1;
    double step = 1;

    /// The narrowest that holds both values in about `steps` steps, of which none is less than `leastStep`.
    static RoundScale around(double least, double most, int steps, double leastStep = 0);
    /// In the reader's locale, with no more decimals than the step needs.
    [[nodiscard]] std::vector<AxisLabel> labels() const;
};

/// Qt Charts takes every title, label and name of a series as HTML. This makes it show `text` as it is.
QString chartText(const QString& text);
/// An axis with a grid line at each label. They are in rising order.
QAbstractAxis* makeLabelledAxis(double low, double high, const std::vector<AxisLabel>& labels);
/// Styles the chart and the axes that it has so far, and hides the legend. Series keep their own pens.
void styleChart(QChart& chart, const ChartInks& inks = ChartInks::ofTheme());
/// A frameless, antialiased view, which owns the chart.
QChartView* makeChartView(QChart* chart);

} // namespace troupe
