#include "core/report/drawing/chart.h"

#include <algorithm>
#include <set>

namespace troupe::reporting {
namespace {

// In pixels.
constexpr double kFontSize = 12;
constexpr double kRow = 15;
constexpr double kHalfWidth = 388;
constexpr double kPlotHeight = 176;
constexpr double kBelowPlot = 42;
constexpr double kTitleHeight = 24;

std::string titleOf(const Scale& scale) {
    return scale.unit.empty() ? scale.title : scale.title + " (" + scale.unit + ")";
}

} // namespace

Series thinned(const Series& series, int buckets) {
    if (series.size() <= static_cast<std::size_t>(buckets) || series.front().x == series.back().x) {
        return series;
    }
    const double width = (series.back().x - series.front().x) / buckets;
    const auto bucketOf = [&](std::size_t index) { return std::floor((series[index].x - series.front().x) / width); };
    Series kept;
    for (std::size_t first = 0, end = 0; first < series.size(); first = end) {
        std::size_t least = first;
        std::size_t greatest = first;
        for (; end < series.size() && bucketOf(end) == bucketOf(first); ++end) {
            if (std::isfinite(series[end].y)) {
                least = series[end].y >= series[least].y ? least : end;
                greatest = series[end].y <= series[greatest].y ? greatest : end;
            }
        }
        for (const std::size_t index : std::set{first, least, greatest, end - 1}) {
            kept.push_back(series[index]);
        }
    }
    return kept;
}

Series asSteps(const Series& series) {
    Series steps;
    for (const Point point : series) {
        if (!steps.empty() && steps.back().y != point.y) {
            steps.push_back({point.x, steps.back().y});
        }
        steps.push_back(point);
    }
    return steps;
}

Extent heightsOf(const Series& series) {
    Extent heights;
    heights.include(0);
    for (const Point point : series) {
        heights.include(point.y);
    }
    return heights;
}

Chart::Chart(Scale x, Scale y, const std::vector<Landmark>& landmarks, ChartWidth width)
    : x_(std::move(x)), y_(std::move(y)), width_(width == ChartWidth::Full ? kFullWidth : kHalfWidth) {
    double left = 36;
    for (const Scale::Tick& tick : y_.ticks) {
        left = std::max(left, widthOfText(tick.text, kFontSize) + 10);
    }
    plot_ = {{left, kTitleHeight + 6}, {width_ - 26, kTitleHeight + 6 + kPlotHeight}};
    placeLandmarks(landmarks);
}

/// Their names stand above the plot, in as few rows as will do. One for which there is no room is left out.
void Chart::placeLandmarks(const std::vector<Landmark>& landmarks) {
    constexpr int kMostRows = 4;
    struct Flag {
        double x;
        int row;
        bool leftwards;
        std::string name;
    };
    std::vector<Flag> flags;
    Clearance clearance({{0, 0}, {width_, kMostRows}});
    int rows = 0;
    // From the right, since a name flies to the right and no pole may cross it.
    for (auto landmark = landmarks.rbegin(); landmark != landmarks.rend(); ++landmark) {
        const std::string name = fitted(landmark->name, kFontSize, 160);
        const double x = toPixels({landmark->at, 0}).x;
        const double length = widthOfText(name, kFontSize) + 6;
        const bool leftwards = x + length > width_;
        for (int row = 0; row < kMostRows && landmark->at >= x_.low && landmark->at <= x_.high; ++row) {
            const Box label{{leftwards ? x - length : x + 1, row + 0.1}, {leftwards ? x - 1 : x + length, row + 0.9}};
            if (clearance.isFree(label)) {
                clearance.cover(label);
                clearance.cover({{x, 0}, {x, row + 0.9}});
                flags.push_back({x, row, leftwards, name});
                rows = std::max(rows, row + 1);
                break;
            }
        }
    }
    plot_.low.y += rows * kRow;
    plot_.high.y += rows * kRow;
    Trace poles;
    for (const Flag& flag : flags) {
        const double baseline = plot_.low.y - 6 - flag.row * kRow;
        poles.line({flag.x, plot_.high.y}, {flag.x, baseline - 10});
        landmarks_ +=
            textAt({flag.x + (flag.leftwards ? -4 : 4), baseline}, flag.leftwards ? "flag end" : "flag", flag.name);
    }
    landmarks_ = poles.path("pole") + landmarks_;
}

Point Chart::toPixels(Point point) const {
    return {plot_.low.x + std::clamp(x_.shareOf(point.x), 0.0, 1.0) * plot_.size().x,
            plot_.high.y - std::clamp(y_.shareOf(point.y), 0.0, 1.0) * plot_.size().y};
}

/// The stretches between its gaps, in pixels.
std::vector<Series> Chart::runsOf(const Series& series) const {
    std::vector<Series> runs(1);
    for (const Point point : thinned(series, static_cast<int>(plot_.size().x))) {
        Series& run = runs.back();
        if (!std::isfinite(point.y)) {
            runs.emplace_back();
        } else if (const Point pixel = toPixels(point);
                   run.size() >= 2 && run.back().y == pixel.y && run[run.size() - 2].y == pixel.y) {
            run.back() = pixel;
        } else {
            run.push_back(pixel);
        }
    }
    std::erase_if(runs, [](const Series& run) { return run.empty(); });
    return runs;
}

void Chart::line(const Series& series, std::string_view style, double shift) {
    Trace trace;
    for (const Series& run : runsOf(series)) {
        // A lone point must show too.
        trace.moveTo(run.front() - Point{0.2 - shift, 0});
        std::ranges::for_each(run, [&](Point point) { trace.lineTo(point + Point{shift, 0}); });
    }
    marks_ += styled("g", style, trace.path("curve"));
}

void Chart::area(const Series& series, std::string_view style) {
    const double zero = toPixels({}).y;
    Trace trace;
    for (const Series& run : runsOf(series)) {
        trace.moveTo({run.front().x, zero});
        std::ranges::for_each(run, [&](Point point) { trace.lineTo(point); });
        trace.lineTo({run.back().x, zero});
    }
    marks_ += styled("g", style, trace.path("shade"));
    line(series, style);
}

void Chart::bars(const Series& series, double width, std::string_view style) {
    Trace trace;
    for (const Point top : series) {
        if (top.y != 0) {
            trace.box(toPixels(top) + Point{0.5, 0}, toPixels({top.x + width, 0}) - Point{0.5, 0});
        }
    }
    marks_ += styled("g", style, trace.path("bars"));
}

void Chart::band(const Series& lower, const Series& upper, std::string_view style) {
    Trace trace;
    if (!lower.empty()) {
        trace.moveTo(toPixels(lower.front()));
        const auto extend = [&](Point point) { trace.lineTo(toPixels(point)); };
        const Series top = thinned(upper, static_cast<int>(plot_.size().x));
        std::ranges::for_each(thinned(lower, static_cast<int>(plot_.size().x)), extend);
        std::for_each(top.rbegin(), top.rend(), extend);
    }
    marks_ += trace.path(style);
}

void Chart::upright(double x, Extent y, double shift, std::string_view style) {
    Trace trace;
    trace.line(toPixels({x, y.low}) + Point{shift, 0}, toPixels({x, y.high}) + Point{shift, 0});
    marks_ += trace.path(style);
}

void Chart::dot(Point point, double shift, std::string_view style, const std::string& tip) {
    marks_ += circleAt(toPixels(point) + Point{shift, 0}, 3.5, style, tip);
}

void Chart::callOut(Point point, const std::string& text, double shift) {
    const Point at = toPixels(point) + Point{shift, 0};
    const bool leftwards = at.x + widthOfText(text, kFontSize) + 12 > width_;
    const Point beside{at.x + (leftwards ? -10 : 10), std::max(at.y - 6, plot_.low.y + 9)};
    marks_ += circleAt(at, 6, "ring") + textAt(beside, leftwards ? "callout end" : "callout", text);
}

Markup Chart::axes() const {
    Trace grid;
    Trace axis;
    Markup texts = textAt({0, 14}, "title", fitted(titleOf(y_), kFontSize, width_));
    for (const Scale::Tick& tick : y_.ticks) {
        const double y = toPixels({0, tick.value}).y;
        grid.line({plot_.low.x, y}, {plot_.high.x, y});
        texts += textAt({plot_.low.x - 7, y + 4}, "end", tick.text);
    }
    axis.line({plot_.low.x, plot_.high.y}, plot_.high);
    const double room = std::max(plot_.size().x / static_cast<double>(std::max<std::size_t>(x_.ticks.size(), 1)), 60.0);
    Clearance clearance({{-room, 0}, {width_ + room, 1}});
    for (const Scale::Tick& tick : x_.ticks) {
        const double x = toPixels({tick.value, 0}).x;
        const std::string text = fitted(tick.text, kFontSize, room);
        const double reach = widthOfText(text, kFontSize) / 2;
        if (const Box box{{x - reach, 0}, {x + reach, 1}}; clearance.isFree(box)) {
            clearance.cover(box);
            axis.line({x, plot_.high.y}, {x, plot_.high.y + 4});
            texts += textAt({x, plot_.high.y + 18}, "middle", text);
        }
    }
    texts +=
        textAt({plot_.centre().x, plot_.high.y + 37}, "title middle", fitted(titleOf(x_), kFontSize, plot_.size().x));
    return grid.path("grid") + axis.path("axis") + texts;
}

Markup Chart::markup(const std::string& description) const {
    return picture({width_, plot_.high.y + kBelowPlot}, description, axes() + landmarks_ + marks_);
}

} // namespace troupe::reporting
