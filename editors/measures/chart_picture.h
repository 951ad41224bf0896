#pragma once

#include "editors/measures/chart_plot.h"

#include <QImage>

namespace troupe {

/// A chart that has been drawn once, so that whatever moves over it costs no more than a copy of its pixels.
struct ChartPicture {
    ChartPlot plot;
    QImage image;
    /// Between the axes.
    QRectF area;

    /// These go between a value of the horizontal axis and a place in the picture.
    [[nodiscard]] double placeOf(double value) const;
    [[nodiscard]] double valueAt(double place) const;
    [[nodiscard]] double heightOf(double value) const;
};

/// It has `density` pixels for each of `size`.
ChartPicture drawChart(const ChartSubject& subject, QSize size, double density, const ChartInks& inks);
/// On white and at print resolution, under the measure's name, definition and headline. `source` names the take.
QImage drawChartForPaper(const ChartSubject& subject, const QString& source, const QString& rivalSource);

} // namespace troupe
