#pragma once

#include "core/take/records.h"

namespace troupe {

/// Counts the measures of one take from 0. A swap that changes a measure keeps its id, since that goes by name.
using MeasureId = Id<struct MeasureTag>;

/// What a sample, and what an observation, of each kind holds:
///
/// | kind       | sample                             | observation                                    |
/// |------------|------------------------------------|------------------------------------------------|
/// | Flow       | crossings a second, just before it | a crossing: 1 from left to right, otherwise -1 |
/// | Density    | those in the area, a square metre  |                                                |
/// | Speed      | their mean speed; none if empty    |                                                |
/// | Queue      | how many wait                      | one who is served: the wait                    |
/// | Occupancy  | how many are there                 | one who leaves: the stay                       |
/// | TravelTime | how many are on their way          | one who arrives: the time taken                |
/// | Lateness   | how many are overdue               | one who comes: by how much, or zero            |
/// | Clearing   | how many are still there           | one who is out for good: the time taken        |
/// | Expression | its value; 0 or 1 for a condition  |                                                |
///
/// A measure's first sample is at its `since`, and its last at its `until` or the end of the run. Who is out for good
/// is known only then, so the observations of a `Clearing` all come with its last sample, each with its own time.
enum class MeasureKind : std::uint8_t {
    Flow,
    Density,
    Speed,
    Queue,
    Occupancy,
    TravelTime,
    Lateness,
    Clearing,
    Expression
};

constexpr std::array<std::string_view, 9> namesOf(MeasureKind /*tag*/) {
    return {"flow", "density", "speed", "queue", "occupancy", "travel time", "lateness", "time to clear", "value"};
}

struct MeasureRecord {
    MeasureId id;
    std::string name;
    std::string about;
    MeasureKind kind = MeasureKind::Expression;
    /// Of its samples.
    Dimension dimension;
    /// What is measured, where and of whom, as a sentence.
    Message definition;
    SourceLocation declared;
    /// The length of its line in metres, or the size of its area in square metres. Zero if it has neither.
    double extent = 0;
    /// Of an `Expression` that is true or false.
    bool isCondition = false;

    friend bool operator==(const MeasureRecord&, const MeasureRecord&) = default;
};

/// Whether what was found under one record still counts once a swap has replaced it with the other.
inline bool continues(const MeasureRecord& earlier, const MeasureRecord& later) {
    return earlier.kind == later.kind && earlier.dimension == later.dimension &&
           earlier.isCondition == later.isCondition;
}

/// How a value went over the motion steps after one sample, up to and including the next.
struct SampleSummary {
    /// The steps at which there was a value; for a speed, once for each actor. The rest means nothing if it is zero.
    double weight = 0;
    double mean = 0;
    double least = 0;
    double peak = 0;
    /// When the peak was first reached.
    Ticks peakAt;
    /// The part of the weight for which the value was not zero.
    double share = 0;

    friend bool operator==(const SampleSummary&, const SampleSummary&) = default;
};

/// In base units.
struct MeasureSample {
    MeasureId measure;
    Ticks time;
    std::optional<double> value;
    /// It is empty for a flow.
    SampleSummary summary;

    friend bool operator==(const MeasureSample&, const MeasureSample&) = default;
};

/// What a measure found of one actor. A time is in seconds.
struct Observation {
    MeasureId measure;
    Ticks time;
    ActorId actor;
    double value = 0;

    friend bool operator==(const Observation&, const Observation&) = default;
};

/// One who left a queue unserved, never arrived, missed an appointment or never got out, and when that was clear.
struct Shortfall {
    MeasureId measure;
    Ticks time;
    ActorId actor;

    friend bool operator==(const Shortfall&, const Shortfall&) = default;
};

/// What is new at one motion step.
struct MeasureFrame {
    /// Every measure is here at time zero, whatever its `since`, and again if a swap changes it.
    std::vector<MeasureRecord> begun;
    std::vector<MeasureSample> samples;
    std::vector<Observation> observations;
    std::vector<Shortfall> shortfalls;
    /// Those that have had their last sample.
    std::vector<MeasureId> ended;
};

/// All that a measure found in a run, in order of time.
struct MeasureResult {
    MeasureRecord record;
    std::vector<MeasureSample> samples;
    std::vector<Observation> observations;
    std::vector<Shortfall> shortfalls;
    /// False while it goes on, and if its `since` never came.
    bool ended = false;

    friend bool operator==(const MeasureResult&, const MeasureResult&) = default;
};

} // namespace troupe
