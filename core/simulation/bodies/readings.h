#pragma once

#include "core/world/world.h"

namespace troupe {

/// Records the signals, the motors and the driven cameras as they have been during the step.
void recordReadings(World& world, Recorder& recorder);

} // namespace troupe
