#include "core/simulation/ending.h"

#include "core/simulation/attempt.h"

namespace troupe {

bool endComesTrue(World& world, Recorder& recorder) {
    const CodeId condition = world.program->endsOnce;
    if (!condition.valid() || world.now < Ticks{} || world.now.value % kTicksPerSecond != 0) {
        return false;
    }
    bool holds = false;
    const Attempt terms{kNobody, keyOf("the end"), subkey(Key{}, static_cast<std::uint64_t>(world.now.value)),
                        (*world.program)[condition].origin};
    attempt(world, terms, recorder, [&](Evaluator& evaluator) { holds = evaluator.holds(condition); });
    return holds;
}

} // namespace troupe
