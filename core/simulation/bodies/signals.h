#pragma once

#include "core/world/circuitry.h"

namespace troupe {

/// Gives those who have just come their signals, with a first value, and everybody the motors that are for them.
void wireUp(World& world, Recorder& recorder);
/// Works out everybody's signals and the driven cameras' for one tick. Each reads the others' as they were a tick ago.
void tickSignals(World& world, std::vector<std::pair<ThingId, Fault>>& faults);
/// Minds look only between steps. For that time, a signal that has become true during the step is true, however
/// briefly it was.
void holdPulses(World& world);
void dropPulses(World& world);

/// As problems of the run.
void reportFaults(World& world, const std::vector<std::pair<ThingId, Fault>>& faults, Recorder& recorder);

} // namespace troupe
