#pragma once

#include "core/take/measures/figures.h"

namespace troupe {

/// In the order of the table's columns.
enum class FigureOrigin : std::uint8_t { Measure, Run, Story, Event };

constexpr std::array<std::string_view, 4> namesOf(FigureOrigin /*tag*/) {
    return {"measure", "run", "story", "event"};
}

/// A number that each run of a study gives.
struct StudyFigure {
    /// Of its column: "Clear.time", "run.stuck", "story.Caught.met", "event.Alarm.first".
    std::string name;
    FigureOrigin origin = FigureOrigin::Run;
    /// The name of the measure, story or event. Empty for a figure of the run itself.
    std::string subject;
    /// In words, with the subject.
    Message label;
    Dimension dimension;
    /// Whether it is the one that best sums its subject up.
    bool isHeadline = false;
    /// Whether it is the time at which something happened, so that a run without a value is later than any with one.
    bool noValueMeansNever = false;
    /// Orders the figures of one origin: where the subject is declared, and then the figure's place among its others.
    std::array<int, 3> rank{};
    FigureSort sort = FigureSort::Amount;
    /// As with a speed, or with whether a story was met.
    bool lowIsWorse = false;

    friend bool operator==(const StudyFigure&, const StudyFigure&) = default;
};

/// For people to read: "183.4 s", "35%", or a dash if there is no value.
inline std::string formatFigure(const StudyFigure& figure, std::optional<double> value) {
    return formatFigure(MeasureFigure{{}, {}, figure.dimension, value, figure.sort});
}

} // namespace troupe
