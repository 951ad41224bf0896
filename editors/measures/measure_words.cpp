#include "editors/measures/measure_words.h"

#include "editors/common/wording.h"

#include <QLocale>

#include <cmath>

namespace troupe {
namespace {

/// Up to here, those who time an evacuation think in seconds.
constexpr double kLongestInSeconds = 600;

QString typeset(const std::string& amount) {
    return toQt(amount).replace("^2", "²").replace("^3", "³").replace('.', QLocale().decimalPoint());
}

} // namespace

std::vector<ChartView> viewsOf(MeasureKind kind) {
    using enum ChartView;
    switch (kind) {
    case MeasureKind::Flow: return {Cumulative, OverTime};
    case MeasureKind::Queue:
    case MeasureKind::Clearing: return {OverTime, Cumulative, Histogram};
    case MeasureKind::Occupancy: return {OverTime, Histogram};
    case MeasureKind::TravelTime:
    case MeasureKind::Lateness: return {Histogram, OverTime, Cumulative};
    default: return {OverTime};
    }
}

QString MeasureWords::nameOf(MeasureKind kind) {
    switch (kind) {
    case MeasureKind::Flow: return tr("Flow");
    case MeasureKind::Density: return tr("Density");
    case MeasureKind::Speed: return tr("Speed");
    case MeasureKind::Queue: return tr("Queue length and wait");
    case MeasureKind::Occupancy: return tr("Occupancy");
    case MeasureKind::TravelTime: return tr("Travel time");
    case MeasureKind::Lateness: return tr("Lateness");
    case MeasureKind::Clearing: return tr("Time to clear");
    case MeasureKind::Expression: break;
    }
    return tr("Any expression");
}

QString MeasureWords::nameOf(ChartView view) {
    return view == ChartView::OverTime ? tr("Over time") : view == ChartView::Cumulative ? tr("Count") : tr("Spread");
}

QString MeasureWords::helpOf(ChartView view, MeasureKind kind) {
    switch (view) {
    case ChartView::OverTime:
        return kind == MeasureKind::Flow
                   ? tr("Crossings a second, at each moment")
                   : tr("The value at each sample. The band shows how high and how low it went in between");
    case ChartView::Cumulative: return tr("How many so far, at each moment");
    case ChartView::Histogram: break;
    }
    return tr("A histogram of the times. Click a bar to see who is in it");
}

QString MeasureWords::definitionOf(const MeasureRecord& record) {
    // An expression is quoted as it was typed.
    QString text = asSentence(record.definition);
    return record.kind == MeasureKind::Expression ? text : text.replace(" m^2 ", " m² ");
}

QString MeasureWords::labelOf(const MeasureRecord& record, ChartView view) {
    if (view != ChartView::Cumulative) {
        return view == ChartView::OverTime ? worded(sampleLabelOf(record)()) : tr("How many");
    }
    switch (record.kind) {
    case MeasureKind::Flow: return tr("Crossings so far");
    case MeasureKind::Queue: return tr("Served so far");
    case MeasureKind::Clearing: return tr("Out so far");
    default: return tr("Arrived so far");
    }
}

QString MeasureWords::withUnit(const QString& label, const QString& unit) {
    return unit.isEmpty() ? label : tr("%1 (%2)").arg(label, unit);
}

QString MeasureWords::axisTitleOf(const MeasureRecord& record, ChartView view) {
    return withUnit(labelOf(record, view), view == ChartView::OverTime ? typeset(unitOf(record.dimension)) : QString());
}

QString MeasureWords::valueOf(const MeasureFigure& figure, const Clock& clock) {
    if (figure.value && figure.sort == FigureSort::Moment) {
        return clock.timeAt(*figure.value);
    }
    return figure.value && figure.dimension == kDuration ? durationOf(*figure.value) : typeset(formatFigure(figure));
}

QString MeasureWords::differenceOf(const MeasureFigure& figure, const MeasureFigure& earlier) {
    if (!figure.value || !earlier.value) {
        return {};
    }
    const double change = *figure.value - *earlier.value;
    MeasureFigure size = figure;
    size.value = std::abs(change);
    size.sort = figure.sort == FigureSort::Moment ? FigureSort::Amount : figure.sort;
    return (change == 0 ? u'±' : change > 0 ? u'+' : u'−') + valueOf(size, {});
}

QString MeasureWords::valueOf(const ChartedMeasure& measure, ChartView view, double seconds) {
    const bool counts = view == ChartView::Cumulative;
    const std::optional<double> value = valueAt(counts ? measure.counted : measure.samples, seconds);
    if (value && measure.record().isCondition) {
        return worded(MetricValue(*value != 0));
    }
    const Dimension dimension = counts ? Dimension{} : measure.record().dimension;
    return valueOf({.dimension = dimension, .value = value ? std::optional(*value / inUnit(1, dimension)) : value}, {});
}

QString MeasureWords::readingOf(const ChartedMeasure& measure, ChartView view, double seconds) {
    const ChartView timed = view == ChartView::Histogram ? ChartView::OverTime : view;
    return tr("%1: %2").arg(labelOf(measure.record(), timed), valueOf(measure, timed, seconds));
}

QString MeasureWords::durationOf(double seconds) {
    if (!(seconds >= kLongestInSeconds && seconds < toSeconds(kNever))) {
        return typeset(formatFigure({.dimension = kDuration, .value = seconds}));
    }
    const long long whole = std::llround(seconds);
    const long long minutes = std::llround(seconds / 60);
    return whole < 3600 ? QStringLiteral("%1 min %2 s").arg(whole / 60).arg(whole % 60)
                        : QStringLiteral("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString MeasureWords::shortfallOf(MeasureKind kind) {
    switch (kind) {
    case MeasureKind::Queue: return tr("Not served");
    case MeasureKind::Lateness: return tr("Never came");
    case MeasureKind::Clearing: return tr("Never got out");
    default: return tr("Never arrived");
    }
}

QString MeasureWords::outcomeOf(const ObservedActor& actor, MeasureKind kind) {
    if (!actor.value) {
        return shortfallOf(kind);
    }
    if (kind == MeasureKind::Flow) {
        return *actor.value > 0 ? tr("Forward") : tr("Back");
    }
    return durationOf(*actor.value);
}

QString MeasureWords::worstOf(const ObservedActor& actor, MeasureKind kind) {
    const QString name = toQt(actor.name);
    if (!actor.value) {
        return tr("%1: %2").arg(shortfallOf(kind), name);
    }
    switch (kind) {
    case MeasureKind::Flow: return tr("Last across: %1").arg(name);
    case MeasureKind::Queue: return tr("Longest wait: %1").arg(name);
    case MeasureKind::Occupancy: return tr("Longest stay: %1").arg(name);
    case MeasureKind::TravelTime: return tr("Slowest: %1").arg(name);
    case MeasureKind::Lateness: return tr("Latest: %1").arg(name);
    default: return tr("Last one out: %1").arg(name);
    }
}

} // namespace troupe
