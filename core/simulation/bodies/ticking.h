#pragma once

#include "core/world/world.h"

namespace troupe {

/// Takes signals, motors and simulated bodies through each tick of the motion step that ends now.
void tickBodies(World& world, Recorder& recorder);
/// Gives every adverb its own value again, which a swap must see.
void forgetNotes(World& world);

} // namespace troupe
