#include "core/study/row_runner.h"

#include <algorithm>

namespace troupe {

RowRunner::RowRunner(const Study& study) : study_(study), headStart_(study.design.variedNames()) {}

Production RowRunner::prepare(std::size_t row) {
    constexpr std::size_t kMostStagesKept = 8;
    const std::size_t variant = study_.design.variantOf(row);
    const auto kept = stages_.find(variant);
    Production production = prepareRow(study_, row, kept == stages_.end() ? latestStage_ : kept->second);
    if (production.ready()) {
        latestStage_ = production.stage;
        if (stages_.size() < kMostStagesKept) {
            stages_.try_emplace(variant, production.stage);
        }
    }
    return production;
}

std::optional<RowResult> RowRunner::run(std::size_t row, const std::function<bool(double)>& goOn) {
    const Production production = prepare(row);
    if (!production.ready()) {
        return RowResult{{}, *std::ranges::find(production.diagnostics, Severity::Error, &Diagnostic::severity)};
    }
    const double seconds = toSeconds(std::max(production.header->duration, kMotionStep));
    const RunControl control{1,
                             [&](Ticks reached) { return goOn(std::clamp(toSeconds(reached) / seconds, 0.0, 1.0)); }};
    FigureRecorder recorder;
    if (headStart_.run(production, recorder, control) == RunOutcome::Cancelled) {
        return std::nullopt;
    }
    return RowResult{recorder.figures(study_.project.scenario.name)};
}

} // namespace troupe
