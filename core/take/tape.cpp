#include "core/take/tape.h"

#include "core/take/body_records.h"
#include "core/take/deliberation.h"
#include "core/take/measures/measure_records.h"
#include "core/take/signal_records.h"
#include "core/take/story_records.h"

#include <utility>

namespace troupe {

void Tape::recordActor(const ActorRecord& actor) {
    calls_.emplace_back([actor](Recorder& target, const Tape& /*tape*/) { target.recordActor(actor); });
}

void Tape::recordFrame(Ticks time, std::span<const Placement> placements) {
    calls_.emplace_back(
        [time, first = placements_.size(), count = placements.size()](Recorder& target, const Tape& tape) {
            target.recordFrame(time, std::span(tape.placements_).subspan(first, count));
        });
    placements_.insert(placements_.end(), placements.begin(), placements.end());
}

void Tape::recordEvent(const Event& event) {
    calls_.emplace_back([event](Recorder& target, const Tape& /*tape*/) { target.recordEvent(event); });
}

void Tape::recordChange(Ticks time, ActorId actor, const ActorChange& change) {
    calls_.emplace_back([=](Recorder& target, const Tape& /*tape*/) { target.recordChange(time, actor, change); });
}

void Tape::recordDoor(Ticks time, DoorId door, bool open) {
    calls_.emplace_back([=](Recorder& target, const Tape& /*tape*/) { target.recordDoor(time, door, open); });
}

void Tape::recordProblem(Ticks time, ActorId actor, const Diagnostic& problem) {
    calls_.emplace_back([=](Recorder& target, const Tape& /*tape*/) { target.recordProblem(time, actor, problem); });
}

void Tape::recordStory(const StoryRecord& story) {
    calls_.emplace_back([story](Recorder& target, const Tape& /*tape*/) { target.recordStory(story); });
}

void Tape::recordGrouping(const Grouping& grouping) {
    calls_.emplace_back([grouping](Recorder& target, const Tape& /*tape*/) { target.recordGrouping(grouping); });
}

void Tape::recordDeliberation(const Deliberation& deliberation) {
    calls_.emplace_back(
        [deliberation](Recorder& target, const Tape& /*tape*/) { target.recordDeliberation(deliberation); });
}

void Tape::recordBodies(const BodyFrame& frame) {
    calls_.emplace_back([frame](Recorder& target, const Tape& /*tape*/) { target.recordBodies(frame); });
    bytesOfFrames_ += frame.puppets.size() * sizeof(PuppetPose) + frame.props.size() * sizeof(PropPose) +
                      frame.pulls.size() * sizeof(Pull);
}

void Tape::recordSignals(const SignalFrame& frame) {
    calls_.emplace_back([frame](Recorder& target, const Tape& /*tape*/) { target.recordSignals(frame); });
    bytesOfFrames_ += frame.readings.size() * sizeof(SignalReading);
}

void Tape::recordMeasures(const MeasureFrame& frame) {
    calls_.emplace_back([frame](Recorder& target, const Tape& /*tape*/) { target.recordMeasures(frame); });
}

void Tape::playTo(Recorder& target) const {
    for (const auto& call : calls_) {
        call(target, *this);
    }
}

std::size_t Tape::sizeInBytes() const {
    constexpr std::size_t kBytesOfCall = 640;
    return calls_.size() * kBytesOfCall + placements_.size() * sizeof(Placement) + bytesOfFrames_;
}

void Tape::moveInto(Tape& other) {
    std::swap(calls_, other.calls_);
    std::swap(placements_, other.placements_);
    other.bytesOfFrames_ = std::exchange(bytesOfFrames_, 0);
    calls_.clear();
    placements_.clear();
}

} // namespace troupe
