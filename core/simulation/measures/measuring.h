#pragma once

#include "core/base/boxed.h"
#include "core/world/world.h"

namespace troupe {

struct Measuring;

/// What a step of the run tells the measures, beyond the world itself.
struct MeasuredMoment {
    std::span<const Placement> placements;
    std::size_t swapsMade = 0;
    bool isLast = false;
};

/// Works out the program's measures at one motion step, and records what is new. It does nothing if there are none.
void takeMeasures(Boxed<Measuring>& state, const World& world, const MeasuredMoment& moment, Recorder& recorder);

} // namespace troupe
