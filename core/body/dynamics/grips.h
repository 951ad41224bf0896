#pragma once

#include "core/body/dynamics/bodies.h"

// What limbs do with other bodies: aiming at them, holding on, carrying and striking.

namespace troupe::dynamics {

/// Takes hold and lets go, and works out where each limb is drawn to.
void aimLimbs(Bodies& bodies);
void relaxGrips(Bodies& bodies);
/// Brings hands that hold each other together, as far as both arms reach.
void closeGrips(Bodies& bodies);
void carryProps(Bodies& bodies);
void strikeProps(Bodies& bodies);

} // namespace troupe::dynamics
