#pragma once

#include "editors/common/clock.h"
#include "editors/measures/charted_measure.h"

#include <QCoreApplication>

namespace troupe {

enum class ChartView : std::uint8_t { OverTime, Cumulative, Histogram };

/// Those that suit the kind, the most telling first.
std::vector<ChartView> viewsOf(MeasureKind kind);

/// What the charts say of a measure, in the reader's language.
class MeasureWords {
    Q_DECLARE_TR_FUNCTIONS(troupe::MeasureWords)

public:
    static QString nameOf(MeasureKind kind);
    static QString nameOf(ChartView view);
    static QString helpOf(ChartView view, MeasureKind kind);
    static QString definitionOf(const MeasureRecord& record);
    /// With its unit, as in "Density (1/m²)".
    static QString axisTitleOf(const MeasureRecord& record, ChartView view);
    static QString withUnit(const QString& label, const QString& unit);

    /// A moment is told by the clock.
    static QString valueOf(const MeasureFigure& figure, const Clock& clock);
    /// With a sign. Empty unless both have a value.
    static QString differenceOf(const MeasureFigure& figure, const MeasureFigure& earlier);
    /// What a chart shows at that time, as in "Number waiting: 4".
    static QString readingOf(const ChartedMeasure& measure, ChartView view, double seconds);
    /// The same without its label.
    static QString valueOf(const ChartedMeasure& measure, ChartView view, double seconds);
    /// "42.5 s", "12 min 5 s" or "2 h 10 min".
    static QString durationOf(double seconds);
    /// The time that it took them, the way that they crossed, or what they never did.
    static QString outcomeOf(const ObservedActor& actor, MeasureKind kind);
    /// For the one who is worst off: "Longest wait: Ann".
    static QString worstOf(const ObservedActor& actor, MeasureKind kind);

private:
    static QString labelOf(const MeasureRecord& record, ChartView view);
    static QString shortfallOf(MeasureKind kind);
};

} // namespace troupe
