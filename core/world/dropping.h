#pragma once

#include "core/world/world.h"

namespace troupe {

/// Has a loose prop simulated, unless it already is. It starts so far above the ground.
void setLoose(World& world, ThingId prop, Metres lift = {});

/// Loose props fall from where they were held. Other things are on the ground at once.
void dropWhatIsCarried(World& world, ThingId person, Recorder& recorder);

} // namespace troupe
