#pragma once

#include "core/embedding/witness.h"
#include "core/simulation/playbill.h"
#include "core/simulation/simulation.h"

#include <tbb/task_arena.h>
#include <troupe/run.h>

// What lies behind the installed headers. `Troupe` is their namespace, and `engine` that of all the rest.

namespace Troupe {

namespace engine = troupe;

namespace detail {

struct Compiled {
    engine::Production production;
    int threads = 0;
};

/// A copy is a checkpoint.
struct State {
    explicit State(std::shared_ptr<const Compiled> scenario);

    [[nodiscard]] const engine::World& world() const { return simulation.world(); }
    [[nodiscard]] const engine::Playbill& playbill() const;
    void step();

    std::shared_ptr<const Compiled> compiled;
    /// Copies share it, which oneTBB allows on any threads.
    std::shared_ptr<tbb::task_arena> arena;
    std::shared_ptr<const engine::Direction> direction;
    engine::Simulation simulation;
    engine::Witness witness;
    std::vector<std::pair<std::string, Source>> sources;
    /// For the next step.
    std::vector<engine::OutsideIntent> proposed;
    bool isAskingSources = false;

private:
    /// Made when it is first needed after an entrance or an exit.
    mutable std::shared_ptr<const engine::Playbill> playbill_;
};

Diagnostic published(const engine::Diagnostic& diagnostic);

/// Does the work, and turns the engine's failures into `Error`.
template <typename Work>
decltype(auto) guarded(Work work) {
    try {
        return work();
    } catch (const engine::Failure& failure) {
        throw Error(failure.what());
    }
}

} // namespace detail
} // namespace Troupe
