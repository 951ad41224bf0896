#pragma once

#include "core/world/world.h"

// A kept actor is in the world like any other, for the live to see and avoid, but takes its state from a record.

namespace troupe {

/// When a kept actor comes on stage. Nothing for anybody else, or for one who came during the warm-up.
std::optional<Ticks> keptEntrance(const World& world, ThingId actor);

/// Puts a kept actor where its track has it now, whether there is room or not. Throws `Fault`.
void enterAsKept(World& world, ThingId actor);

/// Has the actor be at `pose` after the crowd's next step. With no pose it is out of sight.
void followPose(World& world, ThingId actor, const ActorPose* pose);

void applyMetric(World& world, ThingId actor, const MetricChange& change, Recorder& recorder);
/// `carrier` may be nobody.
void applyCarrier(World& world, ThingId actor, ThingId carrier, Recorder& recorder);

/// A take refers to things by name. Nobody if there is none of that name on stage.
ThingId thingNamed(const World& world, std::string_view name);
/// Not valid if the scenario no longer has it.
ActionId actionNamed(const Program& program, std::string_view name);

/// The names of what the action claims when it is given that target.
std::vector<std::string> claimsOf(const Program& program, const Event& start);

/// Lets the live hear an event that a kept actor announced. Returns false if the scenario no longer has it.
bool announceAgain(World& world, ThingId actor, const Event& recorded, Recorder& recorder);

} // namespace troupe
