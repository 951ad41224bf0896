#pragma once

#include "core/take/body_records.h"
#include "core/take/recorder.h"

namespace troupe {

/// Keeps what is true of a run now and what happened in its last step, and so does not grow as the run goes on.
class Witness final : public Recorder {
public:
    struct Sighting {
        Event event;
        std::string actor;
    };

    /// Forgets the last step.
    void beginStep();

    [[nodiscard]] const std::vector<Sighting>& events() const { return events_; }
    [[nodiscard]] const Diagnostics& problems() const { return problems_; }
    /// The `Start` of each of the actor's activities that is not suspended, the outermost first.
    [[nodiscard]] std::vector<Event> running(ActorId actor) const;
    /// Null unless the actor's body was simulated at that time.
    [[nodiscard]] const PuppetPose* puppet(ActorId actor, Ticks time) const;

    void recordActor(const ActorRecord& actor) override { present_[actor.id].name = actor.name; }
    void recordFrame(Ticks /*time*/, std::span<const Placement> /*placements*/) override {}
    void recordEvent(const Event& event) override;
    void recordChange(Ticks /*time*/, ActorId /*actor*/, const ActorChange& /*change*/) override {}
    void recordDoor(Ticks /*time*/, DoorId /*door*/, bool /*open*/) override {}
    void recordProblem(Ticks /*time*/, ActorId /*actor*/, const Diagnostic& problem) override {
        problems_.push_back(problem);
    }
    void recordStory(const StoryRecord& /*story*/) override {}
    void recordGrouping(const Grouping& /*grouping*/) override {}
    void recordDeliberation(const Deliberation& /*deliberation*/) override {}
    void recordBodies(const BodyFrame& frame) override { bodies_ = frame; }

private:
    struct UnderWay {
        Event start;
        bool suspended = false;
    };

    struct Presence {
        std::string name;
        std::map<ActivityId, UnderWay> activities;
    };

    std::map<ActorId, Presence> present_;
    std::vector<Sighting> events_;
    Diagnostics problems_;
    BodyFrame bodies_;
};

} // namespace troupe
