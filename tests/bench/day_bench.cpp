#include "tests/bench/whole_run.h"

namespace troupe {
namespace {

/// With one thread to simulate and one to write.
void universityDay(benchmark::State& state) {
    measureWholeRun(state, "university", {}, 1);
}
BENCHMARK(universityDay)->Name("day/university")->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

/// An hour, with the directing of its accident.
void townDay(benchmark::State& state) {
    measureWholeRun(state, "town-day", {}, 1);
}
BENCHMARK(townDay)->Name("day/town")->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace troupe
