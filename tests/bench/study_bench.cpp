#include "core/study/study_folder.h"
#include "core/study/study_running.h"
#include "tests/support/scratch_folder.h"

#include <benchmark/benchmark.h>

namespace troupe {
namespace {

/// From the plan to the tables, into a new folder each time.
void wholeStudy(benchmark::State& state) {
    const StudyRequest request{"1-16", {{"people", "200,400"}}, {}, fromSeconds(60)};
    std::size_t runs = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const ScratchFolder folder;
        const Study study = planStudy(loadProject("plaza"), request);
        setUpStudy(study, folder.path());
        runStudy(folder.path(), {.threads = static_cast<int>(state.range())});
        runs += study.design.runCount();
    }
    state.counters["runs"] = {static_cast<double>(runs), benchmark::Counter::kIsRate};
}
BENCHMARK(wholeStudy)->Name("study/threads")->Arg(1)->Arg(2)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace troupe
