#pragma once

#include "core/study/study_figure.h"
#include "core/take/recorder.h"
#include "core/take/story_records.h"

#include <set>

namespace troupe {

struct Outline;
struct Program;

struct FigureValue {
    StudyFigure figure;
    /// In base units.
    std::optional<double> value;
};

/// What one run gave: its figures, or else why it has none.
struct RowResult {
    std::vector<FigureValue> figures;
    std::optional<Diagnostic> cause;
};

/// Every figure that a run of it can give. It gives that of an event only if the event happens.
std::vector<StudyFigure> possibleFigures(const Program& program, const Outline& outline);

/// Keeps of a run only what its figures need. It is a value: a copy goes on as the original does.
class FigureRecorder final : public Recorder {
public:
    /// Each has a name of its own. Measures that the scenario declares come before those of the library.
    [[nodiscard]] std::vector<FigureValue> figures(const std::string& scenario) const;

    void recordActor(const ActorRecord& actor) override;
    void recordFrame(Ticks time, std::span<const Placement> /*placements*/) override { reached_ = time; }
    void recordEvent(const Event& event) override;
    void recordChange(Ticks /*time*/, ActorId /*actor*/, const ActorChange& /*change*/) override {}
    void recordDoor(Ticks /*time*/, DoorId /*door*/, bool /*open*/) override {}
    void recordProblem(Ticks /*time*/, ActorId /*actor*/, const Diagnostic& /*problem*/) override { ++problems_; }
    void recordStory(const StoryRecord& story) override { stories_[story.name] = story; }
    void recordGrouping(const Grouping& /*grouping*/) override {}
    void recordDeliberation(const Deliberation& /*deliberation*/) override {}
    void recordMeasures(const MeasureFrame& frame) override { measures_.add(frame); }

private:
    void addOwnFigures(std::vector<FigureValue>& figures) const;

    FigureTally measures_;
    Ticks reached_;
    /// Indexed by `ActorId`.
    std::vector<bool> isPerson_;
    std::size_t peopleWhoLeft_ = 0;
    std::set<ActorId> stuck_;
    std::size_t problems_ = 0;
    std::map<std::string, StoryRecord> stories_;
    std::map<std::string, Ticks> firstTimes_;
};

} // namespace troupe
