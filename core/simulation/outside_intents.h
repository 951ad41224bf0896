#pragma once

#include "core/simulation/playbill.h"

// A source outside the engine holds at most one intent for each actor. That stands until it is done or has failed, or
// the source proposes another. An intent that names no action only takes the last one back.

namespace troupe {

struct OutsideOrder {
    ThingId actor;
    /// Its steps are not valid if there is no action.
    Proposal proposal;
};

/// Throws `Failure`, with the name of the source for its place, if the intent makes no sense in this world.
OutsideOrder interpret(const World& world, const Playbill& playbill, const OutsideIntent& intent);

/// False if the order only repeats what its source already wants of the actor.
bool changesAnything(const World& world, const OutsideOrder& order);

} // namespace troupe
