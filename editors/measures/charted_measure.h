#pragma once

#include "core/take/measures/figures.h"

#include <QList>
#include <QPointF>

#include <memory>
#include <span>

namespace troupe {

class Take;

/// A sample as it is drawn: in seconds and in the unit of its measure.
struct ChartSample {
    double time = 0;
    /// Not a number where the measure has no value.
    double value = 0;
    /// Since the sample before.
    double least = 0;
    double peak = 0;
};

/// One whom a measure observed. The key finds them in any take.
struct ObservedActor {
    Key key{};
    std::string name;
    double time = 0;
    /// Nothing for a shortfall.
    std::optional<double> value;
};

/// What a measure found, ready to be drawn without a look at the take.
struct ChartedMeasure {
    MeasureFigures summary;
    std::vector<ChartSample> samples;
    /// How many had been observed by each time.
    std::vector<ChartSample> counted;
    /// The worst off first: shortfalls, then the longest times. For a flow, the last to cross.
    std::vector<ObservedActor> observed;
    bool ended = false;

    [[nodiscard]] const MeasureRecord& record() const { return summary.record; }
    /// Those of `observed` that have a value.
    [[nodiscard]] std::span<const ObservedActor> completed() const;
    /// The one to ask about first, such as the last one out. Null if nobody was observed.
    [[nodiscard]] const ObservedActor* worstOff() const;
};

using ChartedMeasures = std::vector<std::shared_ptr<const ChartedMeasure>>;

ChartedMeasure chartedFrom(const MeasureResult& result, std::span<const ActorRecord> actors);
/// That of the latest sample at or before the time. Nothing outside the samples.
std::optional<double> valueAt(std::span<const ChartSample> samples, double seconds);

/// A run of samples without a gap, and the band between their extremes.
struct SampleRun {
    QList<QPointF> line;
    QList<QPointF> floor;
    QList<QPointF> ceiling;
};

/// The part of a chart's time that is on show, and the pixels that it has.
struct ChartWindow {
    double begin = 0;
    double end = 1;
    int columns = 1;
};

enum class SampleJoint : std::uint8_t { Sloped, Stepped };

/// A few points for each column that look as all the samples would, so that no peak is lost.
std::vector<SampleRun> thinned(std::span<const ChartSample> samples, const ChartWindow& window, SampleJoint joint);

} // namespace troupe
