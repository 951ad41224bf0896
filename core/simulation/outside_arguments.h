#pragma once

#include "core/simulation/playbill.h"

namespace troupe {

/// The locals with which the actor calls the action that the intent names. Throws `Failure`.
std::vector<Value> readArguments(const World& world, const Playbill& playbill, ThingId actor, const Action& action,
                                 const OutsideIntent& intent);

} // namespace troupe
