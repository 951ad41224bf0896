#pragma once

#include "core/world/world.h"

// Machines and trees as a source of intents. Unlike the other sources they are asked when the actor acts, one actor at
// a time, because they take back their own intents and take steps in passing, whose effects their next guard reads.
namespace troupe {

class Performer;
class Recorder;

/// Gives the actor a run of each diagram that is for it or may come to be, unless it has one.
void enrolInDiagrams(World& world, ThingId actor);

inline bool followsDiagrams(const Mind& mind) {
    return mind.memory.diagrams.find() != nullptr;
}

/// Takes each diagram as far as it goes now, and puts the steps that they want first among the proposals. Returns
/// whether any took back an intent.
bool proposeFromDiagrams(World& world, Recorder& recorder, ThingId actor, Performer& performer,
                         std::vector<Proposal>& proposals);

/// For when an intent has come to its end. `failure` is null if it succeeded.
void tellDiagram(Mind& mind, const Proposal& proposal, const Message* failure);
/// Whether a diagram has to have its say before the actor takes another step.
bool awaitsDiagram(const Mind& mind);

/// Once the actor has acted: notes which diagrams are held up, switches their motors and records where they are.
/// Returns when they next want to be asked.
Ticks settleDiagrams(World& world, Recorder& recorder, ThingId actor, Performer& performer);
/// Records where they all are, for a take that has not heard.
void recordDiagrams(World& world, Recorder& recorder, ThingId actor);

/// Those who follow a machine that has a transition on the event, in the order of their slots.
std::vector<ThingId> whoListensFor(const World& world, EventId event);
void tellMachines(World& world, ThingId actor, const Occurrence& occurrence);

} // namespace troupe
