#pragma once

#include "core/world/world.h"

namespace troupe {

/// When the actor next looks about. Each has its own phase, so that a crowd neither reacts as one nor thinks all in
/// the same step.
Ticks nextSensing(const World& world, ThingId actor);

/// Lets the actor notice what has changed in view and forget what is old, and turns its head to sudden movement. It
/// changes only `mind` and reads no other, so many can perceive at once.
void perceive(const World& world, ThingId actor, Mind& mind, std::vector<Remark>& remarks);

/// Takes in one impression, at first hand unless there is a teller, and remarks on it if it is news.
void takeIn(const World& world, ThingId actor, Knowledge& knowledge, const Impression& impression, ThingId teller,
            std::vector<Remark>& remarks);

/// Records the remarks, and has the actor's routes go by what it now believes.
void recordRemarks(World& world, ThingId actor, const std::vector<Remark>& remarks, Recorder& recorder);

/// Unless it is looking at something else already.
void glanceAt(const World& world, Mind& mind, ThingId thing);

/// Notes that the speaker has just said something, and has those nearby who listen for such things attend soon.
void alertListeners(World& world, ThingId speaker);

} // namespace troupe
