#pragma once

#include "core/body/dynamics/puppet.h"

// The gait follows the trunk. Wherever that is driven or shoved, the feet step to where it is about to be, and a foot
// that is down is never moved: if the leg can no longer reach it, it is lifted.

namespace troupe::dynamics {

/// Side by side under the hips.
void plantFeet(Puppet& puppet, double ground);
/// From wherever it is, with this share of a swing left in which to do so.
void putFootDown(Puppet& puppet, std::size_t side, double share);
void placeFeet(Puppet& puppet, const Barriers& barriers);

} // namespace troupe::dynamics
