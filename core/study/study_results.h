#pragma once

#include "core/study/study.h"
#include "core/study/study_figure.h"

namespace troupe {

enum class RowStatus : std::uint8_t { Pending, Done, Failed };

constexpr std::array<std::string_view, 3> namesOf(RowStatus /*tag*/) {
    return {"pending", "done", "failed"};
}

constexpr bool needsRunning(RowStatus status, bool retriesFailed) {
    return status == RowStatus::Pending || (status == RowStatus::Failed && retriesFailed);
}

struct StudyRow {
    RowStatus status = RowStatus::Pending;
    /// One for each of the study's figures, in base units.
    std::vector<std::optional<double>> values;
    /// Why it failed.
    std::optional<Diagnostic> cause;
};

/// The runs that a folder held when this was made, which may be while the study goes on. They stay on the disk until
/// they are asked for. Copies are cheap, and any thread may read.
class StudyResults {
public:
    explicit StudyResults(const std::filesystem::path& folder);

    [[nodiscard]] const Study& study() const;
    [[nodiscard]] const StudyDesign& design() const { return study().design; }
    /// Those that any finished run gave, in the order of the table's columns.
    [[nodiscard]] const std::vector<StudyFigure>& figures() const;

    [[nodiscard]] RowStatus statusOf(std::size_t row) const;
    [[nodiscard]] StudyRow row(std::size_t row) const;
    [[nodiscard]] std::size_t count(RowStatus status) const;
    /// Whether the folder also keeps runs of seeds or values that are no longer asked for.
    [[nodiscard]] bool hasOtherRuns() const;

    /// The first measure's headline; without measures, the first story or else the simulated time. Nothing until a run
    /// is done.
    [[nodiscard]] std::optional<std::size_t> headline() const;
    /// By the name of its column, or the headline of a subject of that name. Throws `Failure`.
    [[nodiscard]] std::size_t figureNamed(std::string_view name) const;

private:
    struct Index;
    std::shared_ptr<const Index> index_;
};

} // namespace troupe
