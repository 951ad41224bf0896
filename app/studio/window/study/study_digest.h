#pragma once

#include "core/base/function_ref.h"
#include "core/study/study_summary.h"

#include <map>

namespace troupe {

/// A study's results at one moment, in memory, so that they can be drawn and sorted without going to the disk.
class StudyDigest {
public:
    /// Gives up, and is then incomplete, once it is no longer wanted. Throws `Failure`.
    StudyDigest(const std::filesystem::path& folder, FunctionRef<bool()> isWanted);

    [[nodiscard]] const StudyResults& results() const { return results_; }
    [[nodiscard]] const StudyDesign& design() const { return results_.design(); }
    [[nodiscard]] const std::vector<StudyFigure>& figures() const { return results_.figures(); }
    [[nodiscard]] const std::vector<VariantSummary>& variants() const { return variants_; }

    /// The rows that are done or have failed, in order.
    [[nodiscard]] const std::vector<std::size_t>& finishedRows() const { return finishedRows_; }
    /// `place` is an index into `finishedRows`.
    [[nodiscard]] std::optional<double> valueAt(std::size_t place, std::size_t figure) const;
    /// By row.
    [[nodiscard]] const std::map<std::size_t, Diagnostic>& failures() const { return failures_; }

private:
    StudyResults results_;
    std::vector<VariantSummary> variants_;
    std::vector<std::size_t> finishedRows_;
    /// Row by row. Not a number where there is no value.
    std::vector<double> values_;
    std::map<std::size_t, Diagnostic> failures_;
};

/// One figure of a study, as the reader has chosen to look at it.
struct FigureInView {
    std::shared_ptr<const StudyDigest> digest;
    std::size_t index = 0;
    WorstIs worst = WorstIs::Highest;

    /// There is none until a run is done.
    [[nodiscard]] bool exists() const { return digest && index < digest->figures().size(); }
    [[nodiscard]] const StudyFigure& figure() const { return digest->figures()[index]; }
    [[nodiscard]] const FigureSummary& summaryOf(std::size_t variant) const {
        return digest->variants()[variant].figures[index];
    }
    [[nodiscard]] StudyVerdict verdict() const;
    [[nodiscard]] std::optional<std::size_t> worstRowOf(std::size_t variant) const;
};

} // namespace troupe
