#include "tests/bench/whole_run.h"

#include "core/scenario/bundle.h"
#include "core/simulation/production.h"
#include "core/take/take_writer.h"

#include <sys/resource.h>
#include <unistd.h>

namespace troupe {

void measureWholeRun(benchmark::State& state, std::string_view example, const RunOptions& options, int threads) {
    measureWholeRun(state, bundledExample(example).value(), options, threads);
}

void measureWholeRun(benchmark::State& state, const SourceFile& scenario, const RunOptions& options, int threads) {
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / ("troupe-bench-" + std::to_string(getpid()) + ".take");
    Ticks played;
    for ([[maybe_unused]] auto iteration : state) {
        const Production production = prepare(scenario, options);
        TakeWriter writer(file, *production.header);
        run(production, writer, {threads});
        writer.finish();
        played += production.header->duration;
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["times_real"] = {toSeconds(played), benchmark::Counter::kIsRate};
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    state.counters["take_MB"] = static_cast<double>(std::filesystem::file_size(file)) / 1e6;
    std::filesystem::remove(file);
}

} // namespace troupe
