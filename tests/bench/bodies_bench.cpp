#include "tests/bench/swamp.h"
#include "tests/bench/whole_run.h"

namespace troupe {
namespace {

/// The rate counts the processor time of the whole process, so the writing of the take is charged to the one thread.
void swamp(benchmark::State& state) {
    measureWholeRun(state, SourceFile{"swamp.trp", std::string(kSwamp)}, {}, 1);
}
BENCHMARK(swamp)->Name("bodies/swamp")->Iterations(3)->MeasureProcessCPUTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace troupe
