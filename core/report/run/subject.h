#pragma once

#include "core/program/compile.h"
#include "core/report/drawing/chart.h"
#include "core/report/page/page.h"
#include "core/report/report.h"
#include "core/take/measures/measure_records.h"
#include "core/take/take_history.h"

namespace troupe::reporting {

/// Thrown when the work is no longer wanted.
class Abandonment : public std::exception {};

/// One stretch of the work.
struct Stint {
    const ReportOptions& options;
    double from = 0;
    double to = 1;

    [[nodiscard]] bool goesOnAt(double share) const;
    /// Throws `Abandonment` unless it goes on.
    void reach(double share) const;
    [[nodiscard]] Stint part(double first, double last) const;
};

/// The run that is reported on, with what several sections need of it.
struct Subject {
    explicit Subject(const std::filesystem::path& file);

    [[nodiscard]] const TakeHeader& header() const { return take.header(); }
    [[nodiscard]] Extent wholeRun() const { return {0, toSeconds(take.recordedUntil())}; }
    /// What the author says of the declaration of that keyword and name.
    [[nodiscard]] std::string aboutOf(std::string_view keyword, const std::string& name) const;
    /// Empty for nobody.
    [[nodiscard]] std::string nameOf(ActorId actor) const;
    /// A chart over those seconds of the run, on which the events that are rare in them are marked.
    [[nodiscard]] Chart chartOver(const Page& page, Extent seconds, Scale y) const;

    Take take;
    TakeHistory history;
    /// Of the scenario and the library in the take. It has no program if this version cannot compile them.
    Compilation compilation;
    RunClock clock;
    std::vector<MeasureResult> measures;
    /// Those that the author named.
    std::vector<Event> namedEvents;
};

/// The `about` of a scenario's own declaration.
std::string aboutScenario(const SourceFile& scenario);

} // namespace troupe::reporting
