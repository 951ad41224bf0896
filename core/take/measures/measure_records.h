#pragma once

#include "core/take/records.h"

namespace troupe {

/// Counts the measures of one take from 0. A swap that changes a measure keeps its id, since that goes by name.
using MeasureId = Id<struct MeasureTag>;

/// What a sample, and what an observation, of each kind holds:
///
/// | kind       | sample                             | observation                                    |
/// |------------|------------------------------------|------------------------------------------------|
/// | Flow       | crossings a second since the last  | a crossing: 1 from left to right, otherwise -1 |
/// | Density    | those in the area, a square metre  |                                                |
/// | Speed      | their mean speed; none if empty    |                                                |
/// | Queue      | how many wait                      | one who is served: the wait                    |
/// | Occupancy  | how many are there                 | one who leaves: the stay                       |
/// | TravelTime | how many are on their way          | one who arrives: the time taken                |
/// | Lateness   | how many are overdue               | one who comes: by how much, or zero            |
/// | Clearing   | how many are still there           | one who is out for good: the time taken        |
/// | Expression | its value; 0 or 1 for a condition  |                                                |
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

    friend bool operator==(const MeasureRecord&, const MeasureRecord&) = default;
};

/// In base units.
struct MeasureSample {
    MeasureId measure;
    Ticks time;
    std::optional<double> value;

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

/// What is new at one motion step.
struct MeasureFrame {
    std::vector<MeasureRecord> begun;
    std::vector<MeasureSample> samples;
    std::vector<Observation> observations;
};

/// All that a measure found in a run, in order of time.
struct MeasureResult {
    MeasureRecord record;
    std::vector<MeasureSample> samples;
    std::vector<Observation> observations;

    friend bool operator==(const MeasureResult&, const MeasureResult&) = default;
};

} // namespace troupe
