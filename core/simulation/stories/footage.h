#pragma once

#include "core/take/tape.h"

#include <memory>

namespace troupe {

class Simulation;

/// What one motion step recorded.
struct StepFootage {
    Ticks time;
    std::shared_ptr<const Tape> tape;
};

/// The beginning of a run as it was rehearsed, which spares simulating that again for the take.
struct Footage {
    std::vector<StepFootage> shots;
    /// The run after the last shot. Null, and without shots, if they would have taken too much memory.
    std::shared_ptr<const Simulation> end;
};

} // namespace troupe
