#pragma once

#include "core/report/drawing/scale.h"
#include "core/report/drawing/shapes.h"

namespace troupe::reporting {

/// In order of x. A y that is not finite is a gap.
using Series = std::vector<Point>;

/// Of each of `buckets` equal stretches of x, the first, least, greatest and last point, so that no peak is lost.
Series thinned(const Series& series, int buckets);
/// Each value holds until the next.
Series asSteps(const Series& series);
/// With zero, from which an axis should start.
Extent heightsOf(const Series& series);

/// A moment that is marked on a chart.
struct Landmark {
    double at = 0;
    std::string name;
};

enum class ChartWidth : std::uint8_t { Full, Half };

/// Marks on two axes. Points are given in the axes' values, and styles are classes of the style sheet.
class Chart {
public:
    /// Landmarks outside the x axis are left out.
    Chart(Scale x, Scale y, const std::vector<Landmark>& landmarks = {}, ChartWidth width = ChartWidth::Full);

    /// Where there is a `shift`, the mark is so many pixels to the right of its x.
    void line(const Series& series, std::string_view style, double shift = 0);
    /// A line, shaded down to zero.
    void area(const Series& series, std::string_view style);
    /// Each point is the left end of the top of a bar.
    void bars(const Series& series, double width, std::string_view style);
    /// Between two series with the same x.
    void band(const Series& lower, const Series& upper, std::string_view style);
    void upright(double x, Extent y, double shift, std::string_view style);
    void dot(Point point, double shift, std::string_view style, const std::string& tip);
    /// Rings a point, and writes beside it.
    void callOut(Point point, const std::string& text, double shift = 0);

    [[nodiscard]] Markup markup(const std::string& description) const;

private:
    [[nodiscard]] Point toPixels(Point point) const;
    [[nodiscard]] std::vector<Series> runsOf(const Series& series) const;
    void placeLandmarks(const std::vector<Landmark>& landmarks);
    [[nodiscard]] Markup axes() const;

    Scale x_;
    Scale y_;
    double width_;
    /// In pixels.
    Box plot_;
    Markup landmarks_;
    Markup marks_;
};

} // namespace troupe::reporting
