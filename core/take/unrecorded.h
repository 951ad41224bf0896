#pragma once

#include "core/take/recorder.h"

namespace troupe {

/// For a run of which only the world matters.
class Unrecorded final : public Recorder {
public:
    void recordActor(const ActorRecord& /*actor*/) override {}
    void recordFrame(Ticks /*time*/, std::span<const Placement> /*placements*/) override {}
    void recordEvent(const Event& /*event*/) override {}
    void recordChange(Ticks /*time*/, ActorId /*actor*/, const ActorChange& /*change*/) override {}
    void recordDoor(Ticks /*time*/, DoorId /*door*/, bool /*open*/) override {}
    void recordProblem(Ticks /*time*/, ActorId /*actor*/, const Diagnostic& /*problem*/) override {}
    void recordStory(const StoryRecord& /*story*/) override {}
    void recordGrouping(const Grouping& /*grouping*/) override {}
    void recordDeliberation(const Deliberation& /*deliberation*/) override {}
};

} // namespace troupe
