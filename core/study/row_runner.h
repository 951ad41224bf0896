#pragma once

#include "core/simulation/head_start.h"
#include "core/study/run_figures.h"
#include "core/study/study.h"

namespace troupe {

/// Makes one run after another on the calling thread. Each worker has one for as long as it works, so that it can keep
/// what helps with the next run. No result depends on what it has kept.
class RowRunner {
public:
    explicit RowRunner(const Study& study);

    /// `goOn` is told how far the run is, from 0 to 1. Nothing if it returned false.
    std::optional<RowResult> run(std::size_t row, const std::function<bool(double)>& goOn);

private:
    Production prepare(std::size_t row);

    const Study& study_;
    HeadStart<FigureRecorder> headStart_;
    std::shared_ptr<const Stage> latestStage_;
    /// By variant, for the first few. It spares building a stage for each run where a setting changes the geometry.
    std::map<std::size_t, std::shared_ptr<const Stage>> stages_;
};

} // namespace troupe
