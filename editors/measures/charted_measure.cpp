#include "editors/measures/charted_measure.h"

#include <algorithm>
#include <cmath>

namespace troupe {
namespace {

constexpr double kHalfTick = 0.5 / kTicksPerSecond;
/// A narrower gap could not be seen, and each run is a series of its own.
constexpr double kColumnsOfGap = 3;

ChartSample chartedFrom(const MeasureSample& sample, Dimension dimension) {
    const double value = sample.value && std::isfinite(*sample.value) ? inUnit(*sample.value, dimension) : NAN;
    const SampleSummary& summary = sample.summary;
    const bool hasExtremes = summary.weight > 0 && std::isfinite(summary.least) && std::isfinite(summary.peak);
    return {toSeconds(sample.time), value, hasExtremes ? inUnit(summary.least, dimension) : value,
            hasExtremes ? inUnit(summary.peak, dimension) : value};
}

std::vector<ChartSample> countsOf(const MeasureResult& result) {
    if (result.samples.empty()) {
        return {};
    }
    std::vector<ChartSample> counts{{toSeconds(result.samples.front().time)}};
    counts.reserve(result.observations.size() + 2);
    for (const Observation& observation : result.observations) {
        const double count = counts.back().value + 1;
        counts.push_back({std::max(counts.back().time, toSeconds(observation.time)), count, count, count});
    }
    ChartSample last = counts.back();
    last.time = std::max(last.time, toSeconds(result.samples.back().time));
    counts.push_back(last);
    return counts;
}

std::vector<ObservedActor> observedIn(const MeasureResult& result, std::span<const ActorRecord> actors) {
    std::vector<ObservedActor> observed;
    const auto add = [&](ActorId actor, Ticks time, std::optional<double> value) {
        if (actor.index() < actors.size()) {
            observed.push_back({actors[actor.index()].key, actors[actor.index()].name, toSeconds(time), value});
        }
    };
    for (const Shortfall& shortfall : result.shortfalls) {
        add(shortfall.actor, shortfall.time, std::nullopt);
    }
    for (const Observation& observation : result.observations) {
        add(observation.actor, observation.time, observation.value);
    }
    const bool isFlow = result.record.kind == MeasureKind::Flow;
    std::ranges::stable_sort(observed, std::greater(), [isFlow](const ObservedActor& each) {
        return isFlow ? each.time : each.value.value_or(INFINITY);
    });
    return observed;
}

/// Takes samples with values that fall in one column.
void addColumn(SampleRun& run, std::span<const ChartSample> column, SampleJoint joint) {
    const auto [lowest, highest] = std::ranges::minmax_element(column, {}, &ChartSample::value);
    auto previous = column.end();
    for (const auto each : {column.begin(), std::min(lowest, highest), std::max(lowest, highest), column.end() - 1}) {
        if (std::exchange(previous, each) == each) {
            continue;
        }
        if (joint == SampleJoint::Stepped && !run.line.isEmpty() && run.line.back().y() != each->value) {
            run.line.append({each->time, run.line.back().y()});
        }
        run.line.append({each->time, each->value});
    }
    // The extremes are those of the time that leads up to a sample.
    const double from = run.floor.isEmpty() ? column.front().time : run.floor.back().x();
    const double least = std::ranges::min(column, {}, &ChartSample::least).least;
    const double peak = std::ranges::max(column, {}, &ChartSample::peak).peak;
    run.floor << QPointF(from, least) << QPointF(column.back().time, least);
    run.ceiling << QPointF(from, peak) << QPointF(column.back().time, peak);
}

} // namespace

std::span<const ObservedActor> ChartedMeasure::completed() const {
    return {std::ranges::partition_point(observed, [](const ObservedActor& each) { return !each.value; }),
            observed.end()};
}

const ObservedActor* ChartedMeasure::worstOff() const {
    // Whoever is still in a queue or on the way at the end need not have been there for long.
    const std::span<const ObservedActor> candidates =
        record().kind == MeasureKind::Clearing || completed().empty() ? std::span(observed) : completed();
    return candidates.empty() ? nullptr : &candidates.front();
}

ChartedMeasure chartedFrom(const MeasureResult& result, std::span<const ActorRecord> actors) {
    ChartedMeasure charted{.summary = figuresOf(result),
                           .counted = countsOf(result),
                           .observed = observedIn(result, actors),
                           .ended = result.ended};
    charted.samples.reserve(result.samples.size());
    for (const MeasureSample& sample : result.samples) {
        charted.samples.push_back(chartedFrom(sample, result.record.dimension));
    }
    return charted;
}

std::optional<double> valueAt(std::span<const ChartSample> samples, double seconds) {
    const auto next = std::ranges::upper_bound(samples, seconds + kHalfTick, {}, &ChartSample::time);
    if (next == samples.begin() || seconds > samples.back().time + kHalfTick || std::isnan(std::prev(next)->value)) {
        return std::nullopt;
    }
    return std::prev(next)->value;
}

std::vector<SampleRun> thinned(std::span<const ChartSample> samples, const ChartWindow& window, SampleJoint joint) {
    // One more on either side, for the lines that cross the edges.
    auto first = std::ranges::lower_bound(samples, window.begin, {}, &ChartSample::time);
    auto last = std::ranges::upper_bound(samples, window.end, {}, &ChartSample::time);
    first -= first == samples.begin() ? 0 : 1;
    last += last == samples.end() ? 0 : 1;
    const double columnWidth = (window.end - window.begin) / std::max(window.columns, 1);
    const auto columnOf = [&](const ChartSample& each) { return std::floor((each.time - window.begin) / columnWidth); };
    const auto hasValue = [](const ChartSample& each) { return !std::isnan(each.value); };
    std::vector<SampleRun> runs;
    while (first < last) {
        const auto begin = std::find_if(first, last, hasValue);
        const auto end = std::find_if(begin, last, [&](const ChartSample& each) {
            return !hasValue(each) || columnOf(each) != columnOf(*begin);
        });
        if (begin == end) {
            break;
        }
        if (runs.empty() ||
            (begin != first && begin->time - runs.back().line.back().x() > kColumnsOfGap * columnWidth)) {
            runs.emplace_back();
        }
        addColumn(runs.back(), {begin, end}, joint);
        first = end;
    }
    for (SampleRun& run : runs) {
        if (run.line.size() == 1) {
            run.line.append(run.line.front() + QPointF(columnWidth, 0));
        }
    }
    return runs;
}

} // namespace troupe
