#pragma once

#include "app/studio/window/study/setting_sweep.h"
#include "app/studio/window/study/study_digest.h"
#include "core/study/study_running.h"
#include "editors/common/latest_job.h"

#include <QTimer>

#include <thread>

namespace troupe {

struct Workspace;

/// The study that is being set up for the open scenario, as it is typed.
struct StudyDraft {
    /// By the name of the setting. One that has not been touched has none.
    std::map<std::string, SettingSweep> sweeps;
    std::string seeds = "1-10";
    /// Empty for the scenario's own.
    std::string length;
    /// Empty for one that the studio picks.
    QString folder;
};

/// The study that the studio has open, and the thread that runs it. It belongs to the workspace, so a study goes on
/// when its dialog is closed or the window is made anew, and is cancelled when the studio ends.
class StudySession : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Running, Cancelling };

    static StudySession& of(Workspace& workspace);

    [[nodiscard]] StudyDraft& draft() { return draft_; }
    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool running() const { return state_ != State::Idle; }
    /// Empty if no study is open.
    [[nodiscard]] const QString& folder() const { return folder_; }
    /// Null until the folder has been read.
    [[nodiscard]] const std::shared_ptr<const StudyDigest>& digest() const { return digest_; }
    /// Of the latest start or resumption.
    [[nodiscard]] const StudyProgress& progress() const { return progress_; }
    /// Why the study could not be run or read. A run that fails is not such a problem.
    [[nodiscard]] const QString& problem() const { return runProblem_.isEmpty() ? readProblem_ : runProblem_; }
    /// Whether the folder holds more than the digest does.
    [[nodiscard]] bool digestIsBehind() const { return isStale_ || isReading_; }
    [[nodiscard]] int runsAtOnce() const { return runsAtOnce_; }

    // These four do nothing while a study runs.
    void open(const QString& folder);
    void start(Study study, const QString& folder);
    void resume() { launch({}, false); }
    void retryFailed() { launch({}, true); }

    void cancel();
    void setRunsAtOnce(int runs) { runsAtOnce_ = runs; }
    /// The folder is read only while somebody looks. Each look reads it anew, as another program may be filling it.
    void setWatched(bool isWatched);

signals:
    /// Also told of progress.
    void stateChanged();
    void digestChanged();
    void folderChanged();
    void ended(troupe::RunOutcome outcome);

private:
    explicit StudySession(Workspace& workspace);

    void turnTo(const QString& folder);
    void launch(std::optional<Study> toSetUp, bool retriesFailed);
    void follow(const StudyProgress& progress);
    void finish(RunOutcome outcome, const QString& problem);
    void readIfDue();

    StudyDraft draft_;
    int runsAtOnce_;
    QString folder_;
    State state_ = State::Idle;
    StudyProgress progress_;
    QString runProblem_;
    QString readProblem_;
    std::shared_ptr<const StudyDigest> digest_;

    bool isWatched_ = false;
    bool isStale_ = false;
    bool isReading_ = false;
    /// Runs from the end of one reading to the earliest start of the next.
    QTimer rest_;
    LatestJob reader_;
    std::jthread runner_;
};

} // namespace troupe
