#include "app/studio/window/study/study_session.h"

#include "core/study/study_folder.h"
#include "editors/common/wording.h"
#include "editors/playback/workspace.h"

#include <QElapsedTimer>
#include <QThread>

namespace troupe {
namespace {

constexpr qint64 kMillisecondsBetweenReports = 200;
constexpr qint64 kLeastMillisecondsOfRest = 500;
/// So reading takes a tenth of one core from the runs, however large the study has grown.
constexpr qint64 kRestToReading = 9;

struct FolderReading {
    std::shared_ptr<const StudyDigest> digest;
    QString problem;
    qint64 milliseconds = 0;
};

FolderReading readFolder(const QString& folder, FunctionRef<bool()> isWanted) {
    QElapsedTimer clock;
    clock.start();
    try {
        auto digest = std::make_shared<const StudyDigest>(folder.toStdString(), isWanted);
        return {.digest = std::move(digest), .milliseconds = clock.elapsed()};
    } catch (const std::exception& problem) {
        return {.problem = worded(problem)};
    }
}

} // namespace

StudySession& StudySession::of(Workspace& workspace) {
    auto* session = workspace.playback.findChild<StudySession*>();
    return session != nullptr ? *session : *new StudySession(workspace);
}

StudySession::StudySession(Workspace& workspace)
    : QObject(&workspace.playback), runsAtOnce_(QThread::idealThreadCount()) {
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &StudySession::readIfDue);
    connect(&workspace.document, &Document::replaced, this, [this] { draft_ = {}; });
}

void StudySession::open(const QString& folder) {
    if (!running()) {
        turnTo(folder);
        isStale_ = true;
        readIfDue();
        emit stateChanged();
    }
}

void StudySession::start(Study study, const QString& folder) {
    if (!running()) {
        turnTo(folder);
        launch(std::move(study), false);
    }
}

void StudySession::cancel() {
    if (state_ == State::Running) {
        runner_.request_stop();
        state_ = State::Cancelling;
        emit stateChanged();
    }
}

void StudySession::setWatched(bool isWatched) {
    isWatched_ = isWatched;
    isStale_ = isStale_ || (isWatched && digest_);
    readIfDue();
}

void StudySession::turnTo(const QString& folder) {
    reader_.cancel();
    rest_.stop();
    isReading_ = false;
    isStale_ = false;
    folder_ = folder;
    progress_ = {};
    runProblem_.clear();
    readProblem_.clear();
    digest_.reset();
    emit folderChanged();
    emit digestChanged();
}

void StudySession::launch(std::optional<Study> toSetUp, bool retriesFailed) {
    if (running() || folder_.isEmpty()) {
        return;
    }
    state_ = State::Running;
    progress_ = {};
    runProblem_.clear();
    StudyControl control{.threads = runsAtOnce_, .retriesFailed = retriesFailed};
    runner_ = std::jthread([this, study = std::move(toSetUp), folder = folder_.toStdString(),
                            control](const std::stop_token& stop) mutable {
        QElapsedTimer sinceReport;
        control.onProgress = [&](const StudyProgress& progress) {
            if (!sinceReport.isValid() || sinceReport.hasExpired(kMillisecondsBetweenReports) ||
                progress.finished == progress.total) {
                sinceReport.start();
                QMetaObject::invokeMethod(this, [this, progress] { follow(progress); });
            }
            return !stop.stop_requested();
        };
        RunOutcome outcome = RunOutcome::Cancelled;
        QString problem;
        try {
            if (study) {
                setUpStudy(*study, folder);
            }
            outcome = runStudy(folder, control);
        } catch (const std::exception& thrown) {
            problem = worded(thrown);
        }
        QMetaObject::invokeMethod(this, [this, outcome, problem] { finish(outcome, problem); });
    });
    emit stateChanged();
}

void StudySession::follow(const StudyProgress& progress) {
    isStale_ = isStale_ || progress.finished != progress_.finished || progress.total != progress_.total;
    progress_ = progress;
    readIfDue();
    emit stateChanged();
}

void StudySession::finish(RunOutcome outcome, const QString& problem) {
    state_ = State::Idle;
    runProblem_ = problem;
    isStale_ = true;
    rest_.stop();
    readIfDue();
    emit stateChanged();
    emit ended(outcome);
}

void StudySession::readIfDue() {
    if (!isWatched_ || !isStale_ || isReading_ || rest_.isActive()) {
        return;
    }
    isStale_ = false;
    isReading_ = true;
    reader_.start([folder = folder_](const auto& isWanted) { return readFolder(folder, isWanted); },
                  [this](const FolderReading& reading) {
                      isReading_ = false;
                      readProblem_ = reading.problem;
                      if (reading.digest) {
                          digest_ = reading.digest;
                          emit digestChanged();
                      }
                      const qint64 rest = std::max(kLeastMillisecondsOfRest, reading.milliseconds * kRestToReading);
                      rest_.start(std::chrono::milliseconds(running() ? rest : 0));
                      emit stateChanged();
                  });
}

} // namespace troupe
