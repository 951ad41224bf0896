#pragma once

#include "core/world/world.h"

namespace troupe {

/// Whether the condition of `ends once` holds. It is looked at every whole second, from time zero on.
bool endComesTrue(World& world, Recorder& recorder);

} // namespace troupe
