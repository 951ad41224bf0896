#pragma once

#include "app/studio/window/heat/heat_choice.h"
#include "editors/common/latest_job.h"

#include <QElapsedTimer>
#include <QTimer>

#include <filesystem>

namespace troupe {

struct HeatLayer;
struct Workspace;

/// Keeps the chosen heat map in step with the take and the playhead. It works on a thread of its own, which reads the
/// take's file for itself, and rests between maps for as long as the last one took.
class HeatDesk : public QObject {
    Q_OBJECT

public:
    explicit HeatDesk(Workspace& workspace, QObject* parent = nullptr);
    ~HeatDesk() override;

    [[nodiscard]] const HeatChoice& choice() const { return choice_; }
    /// Gives up the map that is being worked out.
    void choose(const HeatChoice& choice);
    /// No work is begun while nobody would see it.
    void setWatched(bool watched);

    /// Null if there is none yet.
    [[nodiscard]] const std::shared_ptr<const HeatLayer>& layer() const { return layer_; }
    /// The names of the events in the take, in the order in which they first happened.
    [[nodiscard]] QStringList events() const;

signals:
    void choiceChanged();
    void layerChanged();
    /// How far a slow map has got, or why there is none. Empty when there is nothing to say.
    void noted(const QString& note);

private:
    struct Source;
    struct Outcome;

    /// A part of the take, and what the legend calls it.
    struct Period {
        TimeSpan span;
        QString words;
    };

    void followTake();
    void startAfresh();
    void catchUp();
    /// Nothing if the event has not happened.
    [[nodiscard]] std::optional<Period> period() const;
    void start(const Period& wanted);
    /// From the worker's thread.
    void noteProgress(int percent, const std::function<bool()>& isWanted);
    void finish(const Outcome& outcome);
    void show(std::shared_ptr<const HeatLayer> layer);

    Workspace& workspace_;
    HeatChoice choice_;
    bool watched_ = true;
    /// Null if the take on show is not the simulator's, as while somebody is steered.
    std::shared_ptr<Source> source_;
    std::filesystem::path latestFile_;
    std::weak_ptr<Take> latestTake_;
    std::shared_ptr<const HeatLayer> layer_;
    /// The map that is on show, if it still suits the choice in all but its colours.
    std::shared_ptr<const HeatMap> map_;
    /// What was last begun, since the choice or the take changed.
    std::optional<Period> begun_;
    /// While the playhead moves, the scale only grows, so that a colour keeps its meaning.
    double leastTop_ = 0;
    bool working_ = false;
    QElapsedTimer sinceStart_;
    QTimer rest_;
    LatestJob job_;
};

} // namespace troupe
