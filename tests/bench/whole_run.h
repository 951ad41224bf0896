#pragma once

#include "core/program/run_options.h"

#include <benchmark/benchmark.h>

#include <string_view>

namespace troupe {

/// From the text of a bundled example to its finished take. Zero threads means one for each core. The peak of memory is
/// the whole process's, so run such a benchmark alone.
void measureWholeRun(benchmark::State& state, std::string_view example, const RunOptions& options, int threads);
void measureWholeRun(benchmark::State& state, const SourceFile& scenario, const RunOptions& options, int threads);

} // namespace troupe
