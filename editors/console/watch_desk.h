#pragma once

#include "core/simulation/inquiry/tracing.h"
#include "editors/common/latest_job.h"

#include <map>

namespace troupe {

class FormSession;
class Inquirer;
class Playback;

/// Keeps a trace of each watch of the document over the take on show, and pauses playback at their breaks.
class WatchDesk : public QObject {
    Q_OBJECT

public:
    WatchDesk(Inquirer& inquirer, FormSession& session, QObject* parent);

    [[nodiscard]] Playback& playback() const;
    [[nodiscard]] const std::vector<Watch>& watches() const { return watches_; }
    /// Null if there is none yet. It may be of an earlier take.
    [[nodiscard]] const Trace* traceOf(const std::string& name) const;
    /// How far the traces are those of the take on show.
    [[nodiscard]] Ticks tracedUntil() const { return tracedUntil_; }
    [[nodiscard]] bool busy() const;
    /// What it plots, with the actor if it has one.
    [[nodiscard]] static QString subjectOf(const Watch& watch);

    /// Each of these is one step that can be undone. A name is made up, and a watch that is there is not added again.
    void add(Watch watch);
    void remove(const std::string& name);
    void setPauses(const std::string& name, bool pauses);

    /// Goes to the nearest break after or before the playhead, of one watch or of any. False if there is none.
    bool seekBreak(bool forwards, const std::string& onlyOf = {});

signals:
    void watchesChanged();
    void tracesChanged();
    /// Playback has paused. The text says for which conditions.
    void broke(const QString& text);

private:
    void readDocument();
    void retraceIfDue();
    void adopt(const std::vector<Watch>& traced, const Tracing& tracing);
    void followPlayhead(double seconds);
    void pauseIfDue();
    void stopAt(Ticks time);

    Inquirer& inquirer_;
    FormSession& session_;
    std::vector<Watch> watches_;
    std::map<std::string, Trace> traces_;
    Ticks tracedUntil_ = -kNever;
    bool isDue_ = false;
    bool isTracing_ = false;
    /// Counts the tracings, so that news of an earlier one can be told apart.
    int tracing_ = 0;
    /// Playing has passed no break up to here. It lags behind a playhead that has outrun the traces.
    Ticks clearUntil_;
    double lastPlayhead_ = 0;
    LatestJob job_;
};

} // namespace troupe
