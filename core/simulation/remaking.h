#pragma once

#include "core/simulation/production.h"

namespace troupe {

/// What made a take. Whatever `changes` gives counts for more than what the take remembers, and its swaps are added.
RunOptions optionsToRemake(const TakeHeader& take, RunOptions changes = {});

/// Like `prepare`, but these library files take the place of the bundled ones.
Production prepareWithLibrary(const SourceFile& scenario, const RunOptions& options,
                              const std::vector<SourceFile>& library,
                              const std::shared_ptr<const Stage>& earlierStage = nullptr);

} // namespace troupe
