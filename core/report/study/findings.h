#pragma once

#include "core/report/page/formats.h"
#include "core/report/run/subject.h"

namespace troupe::reporting {

/// What a study found, as far as a report shows it. Of most variants, only the headline figures are kept.
struct Findings {
    struct Variant {
        std::size_t failed = 0;
        /// One for each of `shown`.
        std::vector<FigureSummary> figures;
    };

    /// Throws `Failure` if the options name a figure that the study lacks.
    Findings(const std::filesystem::path& folder, const Stint& stint);

    [[nodiscard]] const StudyDesign& design() const { return results.design(); }
    [[nodiscard]] const StudyFigure& shownFigure(std::size_t index) const { return results.figures()[shown[index]]; }
    /// With its unit. A dash for nothing.
    [[nodiscard]] std::string format(const StudyFigure& figure, std::optional<double> value) const;
    /// The worst first.
    [[nodiscard]] std::vector<std::size_t> ranking() const;

    StudyResults results;
    /// Of the scenario with the study's fixed settings.
    Compilation compilation;
    RunClock clock;
    /// Indexes of the study's figures. The variants are judged by the first. Empty if no run is done.
    std::vector<std::size_t> shown;
    WorstIs worstIs = WorstIs::Highest;
    std::vector<Variant> variants;
    StudyVerdict verdict;
    std::size_t runsWithStuck = 0;
};

/// One of the figures that are shown: against the varied settings, or over the seeds if there are none.
void addStudyChart(Page& page, const Findings& findings, std::size_t shown);

/// What stands above the contents.
void addSummary(Page& page, const Findings& findings);
/// With the runs that failed.
void addDesign(Page& page, const Findings& findings);
void addResults(Page& page, const Findings& findings);

/// The whole page. `name` is what it calls the folder.
std::string reportOnStudy(const std::filesystem::path& folder, const std::string& name, const ReportOptions& options);

} // namespace troupe::reporting
