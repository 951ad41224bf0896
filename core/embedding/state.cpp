#include "core/embedding/state.h"

#include "core/simulation/stories/director.h"

namespace Troupe::detail {

State::State(std::shared_ptr<const Compiled> scenario)
    : compiled(std::move(scenario)),
      arena(std::make_shared<tbb::task_arena>(compiled->threads > 0 ? compiled->threads
                                                                    : int{tbb::task_arena::automatic})),
      simulation(compiled->production) {
    arena->execute([&] {
        direction = std::make_shared<const engine::Direction>(
            engine::direct(compiled->production, [] { return true; })->direction);
        simulation.follow(direction);
        do {
            simulation.step(witness);
        } while (simulation.now() < engine::Ticks{});
    });
}

const engine::Playbill& State::playbill() const {
    if (playbill_ == nullptr) {
        playbill_ = std::make_shared<const engine::Playbill>(world());
    }
    return *playbill_;
}

void State::step() {
    const auto census = [&] { return std::pair(world().actorCount, world().actorsPresent); };
    const auto before = census();
    witness.beginStep();
    arena->execute([&] { simulation.step(witness); });
    if (census() != before) {
        playbill_.reset();
    }
}

Diagnostic published(const engine::Diagnostic& diagnostic) {
    const engine::SourceLocation& place = diagnostic.location;
    return {diagnostic.severity == engine::Severity::Error,
            place.file,
            place.line,
            place.column,
            engine::word(diagnostic.message),
            engine::describe(diagnostic)};
}

} // namespace Troupe::detail
