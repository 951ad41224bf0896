#pragma once

#include "core/take/recorder.h"

#include <filesystem>
#include <memory>

namespace troupe {

/// Streams a run into a `.take` file. Once the constructor has returned, a `Take` on any thread may open the file and
/// follow it. Every member throws `Failure` if the file cannot be written.
class TakeWriter final : public Recorder {
public:
    /// Replaces whatever is at `path`.
    TakeWriter(const std::filesystem::path& path, const TakeHeader& header);
    /// Without `finish`, the take stays playable up to its last whole chunk, and is not `complete`.
    ~TakeWriter() override;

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

    /// Lets readers have all that is recorded so far, for one who watches a run as it is steered.
    void publish();

    /// Marks the take complete and closes it, after which nothing more may be recorded.
    void finish();

private:
    struct OpenFile;
    std::unique_ptr<OpenFile> file_;
};

} // namespace troupe
