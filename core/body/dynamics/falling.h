#pragma once

#include "core/body/dynamics/puppet.h"

namespace troupe::dynamics {

/// Whether a body that is on its feet has gone limp, or been shoved harder than it can step.
bool losesItsFeet(const Puppet& puppet);
void startFalling(Puppet& puppet);
/// Lays a body that stands down at once, as the gesture has it.
void layDown(Puppet& puppet, Gesture gesture);
/// The forces on a body that falls, lies or gets up.
void tumble(Puppet& puppet);

} // namespace troupe::dynamics
