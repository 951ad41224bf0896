#pragma once

#include "core/authoring/directing/story_times.h"
#include "editors/playback/story_tracker.h"
#include "editors/timeline/time_axis.h"

#include <QCoreApplication>

namespace troupe {

class Clock;

/// A story as the timeline draws it: a diamond if `from` and `until` are the same, and otherwise a band.
struct StoryMark {
    StoryState story;
    Ticks from;
    Ticks until;
    int lane = 0;

    [[nodiscard]] bool isBand() const { return from != until; }
    /// What holds for the whole run has no time to move.
    [[nodiscard]] bool movable() const { return !story.always || story.asked != StoryState::Asked::Sometime; }
    /// Its name, and how it went.
    [[nodiscard]] QString label() const;
    [[nodiscard]] QString toolTip(const Clock& clock) const;

    Q_DECLARE_TR_FUNCTIONS(troupe::StoryMark)
};

/// A story's mark, or one end of its band, on its way to another moment. Places are those of `TimeAxis`.
class StoryDrag {
public:
    StoryDrag(StoryMark mark, double place, const TimeAxis& axis);

    /// It snaps to a round time that suits the zoom, and stays within the run.
    void moveTo(double place, const TimeAxis& axis);

    [[nodiscard]] const StoryMark& mark() const { return mark_; }
    /// The end that the user is holding.
    [[nodiscard]] Ticks held() const { return grip_ == Grip::End ? mark_.until : mark_.from; }
    [[nodiscard]] bool moved() const { return mark_.from != drawn_.from || mark_.until != drawn_.until; }
    /// As the script asks for it, before the drag and after.
    [[nodiscard]] authoring::StoryWindow before() const { return {mark_.story.from, mark_.story.until}; }
    [[nodiscard]] authoring::StoryWindow after() const;

private:
    enum class Grip : std::uint8_t { Whole, Start, End };

    StoryMark mark_;
    authoring::StoryWindow drawn_;
    Grip grip_ = Grip::Whole;
    double grabbedAt_;
};

/// Lays the stories out in as few lanes as keep them and their labels apart.
class StoryLanes {
public:
    void setStories(std::vector<StoryState> stories) { stories_ = std::move(stories); }
    void arrange(const TimeAxis& axis);
    void hold(const QString& name, authoring::StoryWindow window);

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] const std::vector<StoryMark>& marks() const { return marks_; }
    /// Null if there is none.
    [[nodiscard]] const StoryMark* markAt(int lane, double place, const TimeAxis& axis) const;

private:
    std::vector<StoryState> stories_;
    std::vector<StoryMark> marks_;
    int count_ = 0;
};

} // namespace troupe
