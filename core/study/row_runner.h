#pragma once

#include "core/study/run_figures.h"
#include "core/study/study.h"

namespace troupe {

/// What one run gave: its figures, or else why it has none.
struct RowResult {
    std::vector<FigureValue> figures;
    std::optional<Diagnostic> cause;
};

/// Makes one run after another on the calling thread. Each worker has one for as long as it works, so that it can keep
/// what helps with the next run. No result depends on what it has kept.
class RowRunner {
public:
    explicit RowRunner(const Study& study) : study_(study) {}

    /// `goOn` is told how far the run is, from 0 to 1. Nothing if it returned false.
    std::optional<RowResult> run(std::size_t row, const std::function<bool(double)>& goOn);

private:
    Production prepare(std::size_t row);

    const Study& study_;
    std::shared_ptr<const Stage> latestStage_;
    /// By variant, for the first few. It spares building a stage for each run where a setting changes the geometry.
    std::map<std::size_t, std::shared_ptr<const Stage>> stages_;
};

} // namespace troupe
