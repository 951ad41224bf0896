#pragma once

#include "core/take/measures/measure_records.h"

#include <deque>

// The few numbers that sum a measure up. docs/measures.md defines each.

namespace troupe {

/// A `Moment` is in seconds from the start of the run, and a `Share` runs from 0 to 1.
enum class FigureSort : std::uint8_t { Amount, Count, Moment, Share };

struct MeasureFigure {
    /// For columns and flags, so it never changes: "time", "total", "mean", "peak", "p95".
    std::string_view name;
    /// It takes no arguments: "Time to clear".
    Wording label;
    Dimension dimension;
    /// In base units. Nothing if it is not known, as is the time to clear a room that never clears.
    std::optional<double> value;
    FigureSort sort = FigureSort::Amount;
    /// Whom it is about, if anybody: the last one out, or the one who waited longest.
    ActorId actor;
};

struct MeasureFigures {
    MeasureRecord record;
    /// The same ones in the same order for the same record, whatever was found. The headline is the first.
    std::vector<MeasureFigure> figures;

    [[nodiscard]] const MeasureFigure& headline() const { return figures.front(); }
    /// Null if it has none of that name.
    [[nodiscard]] const MeasureFigure* find(std::string_view name) const;
};

MeasureFigures figuresOf(const MeasureResult& result);
/// What a run will give, without values.
MeasureFigures figuresOf(const MeasureRecord& record);

/// Whether a low headline is the bad one, as with a speed.
constexpr bool lowIsWorse(MeasureKind kind) {
    return kind == MeasureKind::Speed;
}

/// For tables and axes: "s", "m/s", "1/s", "1/m^2", "1/m/s", or nothing for a plain number.
std::string unitOf(Dimension dimension);
/// A value in that unit, which differs from base units only in having degrees for radians.
double inUnit(double value, Dimension dimension);
/// For people to read: "183.4 s", "1.27 /m^2", "35%", "212", or a dash if there is no value.
std::string formatFigure(const MeasureFigure& figure);

/// What the samples of that measure are, for an axis: "People waiting".
Wording sampleLabelOf(const MeasureRecord& record);
/// What its observations are: "Wait". Nothing for a kind that has none.
std::optional<Wording> observationLabelOf(MeasureKind kind);

/// Gathers one measure's figures. It holds no samples, and one number for each observation that is a time.
class MeasureTally {
public:
    explicit MeasureTally(MeasureRecord record) : record_(std::move(record)) {}

    /// After a swap. It starts afresh unless the new record `continues` the old.
    void redefine(const MeasureRecord& record);
    // Each kind must come in order of time.
    void add(const MeasureSample& sample);
    void add(const Observation& observation);
    void add(const Shortfall& shortfall);
    void end() { ended_ = true; }

    [[nodiscard]] MeasureFigures figures() const;

private:
    class Sheet;

    MeasureRecord record_;
    bool begun_ = false;
    bool ended_ = false;
    SampleSummary whole_;
    std::optional<double> latest_;
    std::vector<double> times_;
    std::optional<Observation> first_;
    std::optional<Observation> last_;
    std::optional<Observation> longest_;
    std::size_t shortfalls_ = 0;

    // Of a flow.
    std::size_t forward_ = 0;
    std::size_t backward_ = 0;
    std::deque<Ticks> recent_;
    std::size_t busiest_ = 0;
    Ticks busiestUntil_;
};

/// Gathers the figures of all the measures of a run from its frames. A copy goes on as the original does.
class FigureTally {
public:
    void add(const MeasureFrame& frame);
    /// Indexed by `MeasureId`. They equal the `figuresOf` the take's results.
    [[nodiscard]] std::vector<MeasureFigures> figures() const;

private:
    std::vector<MeasureTally> tallies_;
};

/// Adds what came later to a summary.
void extend(SampleSummary& summary, const SampleSummary& later);

} // namespace troupe
