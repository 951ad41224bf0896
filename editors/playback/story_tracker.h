#pragma once

#include "core/take/story_records.h"

#include <QColor>
#include <QObject>

namespace troupe {

class Playback;
class Simulator;

/// A story as the script asks for it, and how it went in the take on show, in the reader's words.
struct StoryState {
    enum class Asked : std::uint8_t { Sometime, At, Within };

    QString name;
    Asked asked = Asked::Sometime;
    /// Both the moment, if it is asked for `At` one. The whole run for `Sometime`.
    Ticks from;
    Ticks until;
    bool always = false;
    /// Nothing while it is being worked out, or if the take on show does not have it.
    std::optional<StoryStatus> status;
    /// Two or three words.
    QString verdict;
    /// When it was met, or most nearly.
    std::optional<Ticks> time;
    QString explanation;
    QStringList concessions;
    QStringList suggestions;
    QStringList steered;

    [[nodiscard]] bool met() const { return status == StoryStatus::Met || status == StoryStatus::MetWithConcessions; }
    [[nodiscard]] bool missed() const { return status == StoryStatus::Impossible || status == StoryStatus::NotFound; }

    friend bool operator==(const StoryState&, const StoryState&) = default;
};

QColor colourOf(std::optional<StoryStatus> status);

/// Keeps the states of the stories in step with the simulator and the take.
class StoryTracker : public QObject {
    Q_OBJECT

public:
    StoryTracker(const Simulator& simulator, Playback& playback, QObject* parent);

    /// Those of the latest script that had no errors.
    [[nodiscard]] const std::vector<StoryState>& states() const { return states_; }
    /// Null if there is none of that name.
    [[nodiscard]] const StoryState* find(const QString& name) const;

signals:
    void changed();

private:
    void refresh();

    const Simulator& simulator_;
    Playback& playback_;
    std::vector<StoryState> states_;
};

} // namespace troupe
