#pragma once

#include "core/program/code.h"
#include "core/take/measures/measure_records.h"

namespace troupe {

/// An area that may be spread over levels. What it has on one level is valid, and does not overlap.
struct MeasuredArea {
    struct Part {
        Level level = Level::Ground;
        Area area;
    };

    std::vector<Part> parts;
    bool isWholeStage = false;
};

struct MeasuredLine {
    Point from;
    Point to;
    Level level = Level::Ground;
    /// Of a line across a flight. The level changes there, so people are told apart by how high they are.
    std::optional<Metres> elevation;
};

/// So long after an event, or after time zero if there is none.
struct MeasureBound {
    Ticks offset;
    EventId after;
};

/// Those who are in one of the parts and meet the condition, of which they are the first local.
struct MeasuredActors {
    std::vector<Value> parts;
    CodeId condition;
    /// Whether somebody can join or leave them while on stage.
    bool varies = false;
};

struct DeclaredMeasure {
    /// Its id is given in the run.
    MeasureRecord record;
    Origin origin;
    /// Of its random draws.
    Key key{};
    /// It has no parts for an expression that is about nobody in particular.
    MeasuredActors of;
    MeasureBound since;
    std::optional<MeasureBound> until;
    Ticks every;
    /// A shorter interval for its opening, which is the first `kOpeningOfMeasure` of it.
    Ticks everyAtFirst;

    // Each kind has one of these, except that a travel time has an area and a goal.
    MeasuredLine line;
    MeasuredArea area;
    MeasuredArea goal;
    /// Service points and drawn lines, or sets of them.
    std::vector<Value> queues;
    /// By name. Empty for all.
    std::vector<std::string> schedules;
    CodeId value;
};

inline constexpr Ticks kOpeningOfMeasure{1800 * kTicksPerSecond};

struct Measures {
    /// In the order of the text.
    std::vector<DeclaredMeasure> all;
};

} // namespace troupe
