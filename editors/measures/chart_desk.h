#pragma once

#include "editors/measures/chart_plot.h"
#include "editors/measures/measure_feed.h"

namespace troupe {

class Playback;
struct Workspace;

/// What the charts share: the measures of the take on show and of the one that it is compared with, and the stretch of
/// time that they all show.
class ChartDesk : public QObject {
    Q_OBJECT

public:
    explicit ChartDesk(Workspace& workspace, QObject* parent = nullptr);

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] Playback& playback() const;
    [[nodiscard]] const MeasureFeed& feed() const { return own_; }
    /// Its measure is null if the take has none of that name.
    [[nodiscard]] ChartSubject subjectOf(const std::string& name, ChartView view) const;
    [[nodiscard]] bool busy() const { return own_.busy() || held_.busy(); }
    [[nodiscard]] bool comparing() const { return comparing_; }

    /// Nothing is read while nothing shows it.
    void setWanted(bool wanted);
    void setComparing(bool comparing);

    [[nodiscard]] const TimeAxis& time() const { return time_; }
    /// A factor above 1 shows less time. `anchor` stays where it is.
    void zoomBy(double factor, double anchor);
    void zoomTo(double begin, double end);
    void showWholeTime() { zoomTo(0, time_.length()); }
    /// From its first sample to its last, and takes the playhead there if it is not.
    void showTimeOf(const ChartedMeasure& measure);
    void panBy(double seconds);

    /// Selects them, and pauses just before they were observed, when Why still tells of what was measured.
    void visit(const ObservedActor& actor);

signals:
    void measuresChanged();
    /// The charts must be drawn again, though the measures are the same.
    void axesChanged();
    void actorVisited(troupe::ActorId actor);

private:
    void followTake();
    void followHeldTake();
    void fitTime();
    void setTime(const TimeAxis& time);

    Workspace& workspace_;
    MeasureFeed own_;
    MeasureFeed held_;
    bool comparing_ = false;
    TimeAxis time_;
};

} // namespace troupe
