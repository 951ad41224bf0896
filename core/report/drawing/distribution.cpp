#include "core/report/drawing/distribution.h"

#include "core/report/messages.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

/// Bars that end where ticks do, and are about as many as the root of the count.
double barWidthFor(const Scale& scale, std::size_t count) {
    const auto steps = static_cast<double>(std::max<std::size_t>(scale.ticks.size(), 2) - 1);
    const double wanted = std::sqrt(static_cast<double>(count)) * 1.5 / steps;
    return (scale.high - scale.low) / steps / (wanted > 3.5 ? 5 : (wanted > 1.5 ? 2 : 1));
}

Markup histogramOf(const Distribution& distribution, const Scale& x) {
    const double width = barWidthFor(x, distribution.values.size());
    Series bars(static_cast<std::size_t>(std::max(1L, std::lround((x.high - x.low) / width))));
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        bars[bar].x = x.low + static_cast<double>(bar) * width;
    }
    for (const double value : distribution.values) {
        const double bar = std::clamp((value - x.low) / width + 1e-9, 0.0, static_cast<double>(bars.size() - 1));
        ++bars[static_cast<std::size_t>(bar)].y;
    }
    Chart chart(x, valueScale(heightsOf(bars), {}, distribution.counted), {}, ChartWidth::Half);
    chart.bars(bars, width, "series0");
    return chart.markup(distribution.title);
}

Markup cumulativeOf(const Page& page, const Distribution& distribution, const Scale& x) {
    const double each = 100 / static_cast<double>(distribution.values.size() + distribution.beyond);
    Series curve{{x.low, 0}};
    curve.reserve(distribution.values.size() + 2);
    for (const double value : distribution.values) {
        curve.push_back({value, curve.back().y + each});
    }
    curve.push_back({x.high, curve.back().y});
    Scale y = valueScale({0, 100}, {}, page.say(messages::kReportShareAtMost));
    y.unit = std::string("%");
    Chart chart(x, y, {}, ChartWidth::Half);
    chart.line(asSteps(curve), "series0");
    return chart.markup(y.title);
}

} // namespace

Markup chartsOf(const Page& page, Distribution distribution) {
    std::ranges::sort(distribution.values);
    Extent range;
    std::ranges::for_each(distribution.values, [&](double value) { range.include(value); });
    const Scale x = valueScale(range, distribution.dimension, distribution.title, 7);
    return styled("div", "pair", histogramOf(distribution, x) + cumulativeOf(page, distribution, x));
}

} // namespace troupe::reporting
