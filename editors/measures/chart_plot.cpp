#include "editors/measures/chart_plot.h"

#include "editors/common/time_text.h"
#include "editors/common/wording.h"

#include <QLocale>
#include <QSize>

#include <cmath>

namespace troupe {
namespace {

using Form = PlotShape::Form;

constexpr double kMinute = 60;
constexpr double kHour = 60 * kMinute;
// In pixels.
constexpr int kRoomOfTime = 76;
constexpr int kRoomOfNumber = 34;
constexpr int kRoomOfBar = 18;
/// With more, the marks would hide the series.
constexpr std::size_t kMostEvents = 8;

struct PlotWords {
    Q_DECLARE_TR_FUNCTIONS(troupe::PlotWords)
};

bool isCount(const MeasureRecord& record) {
    constexpr std::array kAmounts{MeasureKind::Flow, MeasureKind::Density, MeasureKind::Speed, MeasureKind::Expression};
    return record.isCondition || std::ranges::count(kAmounts, record.kind) == 0;
}

bool tellsTimeOfDay(const Clock& clock) {
    return clock.hasWallClock() && clock.format().style == TimeStyle::Clock;
}

PlotAxis timeAxisOf(const ChartSubject& subject, int width) {
    const Clock& clock = subject.clock;
    TimeAxis time = subject.time;
    time.setExtent(time.length(), width);
    time.setFrameRate(clock.format().style == TimeStyle::Frames ? clock.format().framesPerSecond : 0);
    const double interval = time.graduation(kRoomOfTime).interval;
    // Labels stand at round times of day, whenever the run starts.
    const double shift = tellsTimeOfDay(clock) ? QTime::fromString(clock.timeAt(0.0)).msecsSinceStartOfDay() / 1000 : 0;
    const bool spansDays = tellsTimeOfDay(clock) && time.length() > 24 * kHour;
    PlotAxis axis{
        time.start(), time.end(), {}, tellsTimeOfDay(clock) ? PlotWords::tr("Time of day") : PlotWords::tr("Time")};
    for (auto step = std::llround(std::ceil((time.start() + shift) / interval));; ++step) {
        const double seconds = static_cast<double>(step) * interval - shift;
        if (seconds > time.end()) {
            return axis;
        }
        const QString text = clock.timeAt(seconds, interval < 1);
        const QString day = spansDays ? clock.dayAt(seconds).left(2) + ' ' : QString();
        axis.labels.push_back({seconds, day + (tellsTimeOfDay(clock) && interval >= kMinute ? text.chopped(3) : text)});
    }
}

/// It takes in zero, so that a small change does not look like a great one.
PlotAxis valueAxisOf(const ChartSubject& subject, const std::vector<PlotShape>& shapes, int height) {
    const MeasureRecord& record = subject.measure->record();
    const QString title = MeasureWords::axisTitleOf(record, subject.view);
    if (record.isCondition) {
        return {-0.1, 1.1, {{0, worded(MetricValue(false))}, {1, worded(MetricValue(true))}}, title};
    }
    double least = 0;
    double most = 0;
    for (const PlotShape& shape : shapes) {
        for (const QPointF point : shape.top + shape.bottom) {
            least = std::min(least, point.y());
            most = std::max(most, point.y());
        }
    }
    const bool isWhole = subject.view != ChartView::OverTime || isCount(record);
    const RoundScale scale = RoundScale::around(least, most, std::clamp(height / kRoomOfNumber, 3, 8), isWhole ? 1 : 0);
    // A line along the very edge would lose half its width.
    const double margin = 1.5 * (scale.high - scale.low) / std::max(height, 1);
    return {scale.low - (subject.view == ChartView::Histogram ? 0 : margin), scale.high + margin, scale.labels(),
            title};
}

void addSeries(ChartPlot& plot, const ChartSubject& subject, bool isRival, int width) {
    const ChartedMeasure& measure = isRival ? *subject.rival : *subject.measure;
    const bool counts = subject.view == ChartView::Cumulative;
    const SampleJoint joint = counts || isCount(measure.record()) ? SampleJoint::Stepped : SampleJoint::Sloped;
    const ChartWindow window{plot.across.low, plot.across.high, width};
    for (SampleRun& run : thinned(counts ? measure.counted : measure.samples, window, joint)) {
        if (!counts && run.floor != run.ceiling) {
            plot.shapes.push_back({Form::Band, isRival, std::move(run.ceiling), std::move(run.floor)});
        }
        plot.shapes.push_back({Form::Line, isRival, std::move(run.line)});
    }
}

ChartPlot plotOverTime(const ChartSubject& subject, int width) {
    ChartPlot plot{.across = timeAxisOf(subject, width)};
    if (subject.rival) {
        addSeries(plot, subject, true, width);
    }
    addSeries(plot, subject, false, width);
    std::ranges::copy_if(subject.events, std::back_inserter(plot.events), [&](const AxisLabel& event) {
        return event.value >= plot.across.low && event.value <= plot.across.high;
    });
    plot.events.resize(plot.events.size() > kMostEvents ? 0 : plot.events.size());
    return plot;
}

PlotShape barsOf(const ChartSubject& subject, const DurationBins& bins, bool isRival) {
    constexpr double kGap = 0.07;
    const double left = isRival ? 0.5 : kGap;
    const double right = subject.rival && !isRival ? 0.5 : 1 - kGap;
    PlotShape bars{Form::Bars, isRival};
    for (int bin = 0; bin < bins.count; ++bin) {
        const auto height =
            static_cast<double>(bins.membersOf(bin, isRival ? *subject.rival : *subject.measure).size());
        const double from = (bin + left) * bins.width;
        const double to = (bin + right) * bins.width;
        bars.top << QPointF(from, 0) << QPointF(from, height) << QPointF(to, height) << QPointF(to, 0);
    }
    return bars;
}

PlotAxis durationAxisOf(const DurationBins& bins, MeasureKind kind, int width) {
    const auto [unit, seconds] = bins.width >= kHour     ? std::pair("h", kHour)
                                 : bins.width >= kMinute ? std::pair("min", kMinute)
                                                         : std::pair("s", 1.0);
    const std::optional<Wording> label = observationLabelOf(kind);
    PlotAxis axis{0, bins.width * bins.count, {}, MeasureWords::withUnit(label ? worded((*label)()) : QString(), unit)};
    const int stride = 1 + bins.count * kRoomOfNumber / std::max(width, 1);
    for (int edge = 0; edge <= bins.count; edge += stride) {
        axis.labels.push_back({edge * bins.width, QLocale().toString(edge * bins.width / seconds)});
    }
    return axis;
}

ChartPlot plotHistogram(const ChartSubject& subject, int width) {
    double longest = 0;
    std::size_t most = 0;
    for (const auto& measure : {subject.measure, subject.rival}) {
        if (measure && !measure->completed().empty()) {
            longest = std::max(longest, measure->completed().front().value.value_or(0));
            most = std::max(most, measure->completed().size());
        }
    }
    const int wanted = std::max(8, static_cast<int>(2 * std::sqrt(static_cast<double>(most))));
    ChartPlot plot{.bins = DurationBins::upTo(longest, std::clamp(width / kRoomOfBar, 4, wanted))};
    plot.across = durationAxisOf(plot.bins, subject.measure->record().kind, width);
    if (most > 0) {
        plot.shapes.push_back(barsOf(subject, plot.bins, false));
    }
    if (most > 0 && subject.rival) {
        plot.shapes.push_back(barsOf(subject, plot.bins, true));
    }
    return plot;
}

QString noteOf(const ChartSubject& subject, bool isEmpty) {
    const ChartedMeasure& measure = *subject.measure;
    if (measure.samples.empty() && isEmpty) {
        return PlotWords::tr("It has not begun to measure.");
    }
    if (measure.record().kind == MeasureKind::Clearing && subject.view != ChartView::OverTime && !measure.ended) {
        return PlotWords::tr("Who is out for good is known when the run ends.");
    }
    return !isEmpty                               ? QString()
           : subject.view == ChartView::Histogram ? PlotWords::tr("Nobody has been timed.")
                                                  : PlotWords::tr("It has no value in this time.");
}

} // namespace

DurationBins DurationBins::upTo(double longest, int most) {
    constexpr std::array kWidths{0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, kHour};
    const auto* round = std::ranges::upper_bound(kWidths, longest / most);
    const double width = round != kWidths.end() ? *round : (std::floor(longest / most / kHour) + 1) * kHour;
    return {width, std::clamp(static_cast<int>(longest / width) + 1, std::min(most, 4), most)};
}

int DurationBins::binOf(double seconds) const {
    return static_cast<int>(std::clamp(seconds / width, 0.0, count - 1.0));
}

std::span<const ObservedActor> DurationBins::membersOf(int bin, const ChartedMeasure& measure) const {
    return std::ranges::equal_range(measure.completed(), bin, std::greater(),
                                    [this](const ObservedActor& each) { return binOf(each.value.value_or(0)); });
}

ChartPlot plotOf(const ChartSubject& subject, QSize pixels) {
    ChartPlot plot = subject.view == ChartView::Histogram ? plotHistogram(subject, pixels.width())
                                                          : plotOverTime(subject, pixels.width());
    plot.up = valueAxisOf(subject, plot.shapes, pixels.height());
    plot.note = noteOf(subject, plot.shapes.empty());
    return plot;
}

} // namespace troupe
