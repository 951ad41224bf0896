#pragma once

#include "core/world/world.h"

namespace troupe {

/// Queues a cue or trigger that is timed from zero or comes at intervals.
void queueCue(World& world, std::uint32_t index, Recorder& recorder);
void queueCuesAfter(World& world, EventId event, Recorder& recorder);

/// Gives the cues whose time has come.
void giveCuesDue(World& world, Recorder& recorder);

/// Once a step: gives those whose condition has come true or whose actors have come to touch, and sends off whoever
/// must be somewhere in time.
void watchCues(World& world, Recorder& recorder);

/// At the end of the run, says why each cue that was never given was not.
void reportCuesNotGiven(World& world, Recorder& recorder);

/// Nothing unless the cue's time is known before the run.
std::optional<Ticks> fixedTimeOf(const Program& program, const Cue& cue);
/// Gives the cues that are yet to come the fixed times that they have in another compilation of the same text.
void retimeCues(World& world, const Program& other);

} // namespace troupe
