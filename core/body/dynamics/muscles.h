#pragma once

#include "core/body/dynamics/puppet.h"

// The effectors, which turn controls into forces on the points of a puppet.

namespace troupe::dynamics {

/// Locomotion and posture, for a body that is on its feet or has jumped.
void carry(Puppet& puppet);
void moveLimbs(Puppet& puppet);
void turnHead(Puppet& puppet);

} // namespace troupe::dynamics
