#pragma once

#include "core/take/recorder.h"

#include <functional>

namespace troupe {

/// Holds what it is told, so that another recorder can be told the same later.
class Tape : public Recorder {
public:
    void recordActor(const ActorRecord& actor) override;
    void recordFrame(Ticks time, std::span<const Placement> placements) override;
    void recordEvent(const Event& event) override;
    void recordChange(Ticks time, ActorId actor, const ActorChange& change) override;
    void recordDoor(Ticks time, DoorId door, bool open) override;
    void recordProblem(Ticks time, ActorId actor, const Diagnostic& problem) override;
    void recordStory(const StoryRecord& story) override;
    void recordGrouping(const Grouping& grouping) override;
    void recordDeliberation(const Deliberation& deliberation) override;
    void recordBodies(const BodyFrame& frame) override;
    void recordSignals(const SignalFrame& frame) override;
    void recordMeasures(const MeasureFrame& frame) override;

    void playTo(Recorder& target) const;
    /// An estimate.
    [[nodiscard]] std::size_t sizeInBytes() const;
    /// Gives what it holds to `other`, and starts again in the memory that `other` had.
    void moveInto(Tape& other);

private:
    std::vector<std::function<void(Recorder&, const Tape&)>> calls_;
    std::vector<Placement> placements_;
    std::size_t bytesOfFrames_ = 0;
};

} // namespace troupe
