#pragma once

#include "core/take/records.h"

#include <span>

namespace troupe {

struct BodyFrame;
struct Deliberation;
struct Grouping;
struct MeasureFrame;
struct SignalFrame;
struct StoryRecord;

/// Where a simulation reports what happens, from one thread and in time order.
class Recorder {
public:
    virtual ~Recorder() = default;

    /// Comes before anything else about that actor.
    virtual void recordActor(const ActorRecord& actor) = 0;
    /// Everybody who has a body and is on stage, in no particular order, at every multiple of `kMotionStep` from zero.
    /// It closes that moment: nothing more is recorded at or before `time`. An actor who is missing has left or rides.
    virtual void recordFrame(Ticks time, std::span<const Placement> placements) = 0;
    virtual void recordEvent(const Event& event) = 0;
    virtual void recordChange(Ticks time, ActorId actor, const ActorChange& change) = 0;
    virtual void recordDoor(Ticks time, DoorId door, bool open) = 0;
    /// Something that the author should mend, such as a division by zero or a goal with no route. The run goes on.
    virtual void recordProblem(Ticks time, ActorId actor, const Diagnostic& problem) = 0;
    /// Once for each story, as soon as the run begins, since the director has been through it by then. A later record
    /// of the same name replaces it.
    virtual void recordStory(const StoryRecord& story) = 0;
    virtual void recordGrouping(const Grouping& grouping) = 0;
    virtual void recordDeliberation(const Deliberation& deliberation) = 0;
    /// At every multiple of `kPoseInterval` at which any body is simulated, before the frame that closes that moment.
    virtual void recordBodies(const BodyFrame& /*frame*/) {}
    /// At every motion step at which anybody has signals or motors, before its frame.
    virtual void recordSignals(const SignalFrame& /*frame*/) {}
    /// At every motion step at which a measure has something new, before its frame.
    virtual void recordMeasures(const MeasureFrame& /*frame*/) {}
};

} // namespace troupe
