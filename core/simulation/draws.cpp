#include "core/simulation/draws.h"

#include <algorithm>

namespace troupe {

Seed seedOf(const World& world, ThingId actor) {
    const Program& program = *world.program;
    const Casting& casting = program[world[actor].casting];
    if (casting.kind != ThingKind::Actor || program.rerolls.empty()) {
        return world.seed();
    }
    const auto drawOf = [&](const std::string& name) {
        const auto found = program.rerolls.find(name);
        return found == program.rerolls.end() ? 0 : found->second;
    };
    const std::uint64_t draw = std::max(drawOf(casting.name), drawOf(world.nameOf(actor)));
    const Key run{static_cast<std::uint64_t>(world.seed())};
    return draw == 0 ? world.seed() : Seed{static_cast<std::uint64_t>(subkey(run, draw))};
}

} // namespace troupe
