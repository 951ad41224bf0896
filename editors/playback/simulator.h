#pragma once

#include "core/simulation/production.h"
#include "editors/document/document.h"
#include "editors/playback/playback.h"

#include <QThreadPool>

namespace troupe {

/// What the checker made of one version of the document.
struct Check {
    SourceFile source;
    Diagnostics diagnostics;
    std::shared_ptr<const Outline> outline = std::make_shared<Outline>();
    /// As far as the check got, even if it found errors. Either may be null.
    std::shared_ptr<const Layout> layout;
    std::shared_ptr<const Stage> stage;
};

/// Keeps the playback's take in step with the document. Checking and running have a thread each, so a run goes on while
/// an edit is checked, and is given up only for a version that has no errors.
class Simulator : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Checking, Running, Finished, Cancelled, OutOfDate, HasErrors, Failed };

    /// What follows an edit, once it has been checked.
    enum class Response : std::uint8_t { Regenerate, Swap, Nothing };

    /// Takes are written to `takesFolder`, and removed when nothing shows them any more.
    Simulator(Document& document, Playback& playback, QString takesFolder, QObject* parent = nullptr);
    ~Simulator() override;

    /// Runs the text as it is from the start, without any swaps.
    void simulate();
    /// Keeps the take on show up to the playhead, where the text as it is takes over. Later swaps are dropped.
    void swapIn();
    /// Makes the take on show again, swaps and all, with these inputs in place of its own. Edits keep them.
    void remakeWith(Inputs inputs);
    /// Says that the latest edit changes what happens at `time`. If a swap would come too late for that, it runs from
    /// the start instead.
    void noteChangeAt(Ticks time);
    /// What has been simulated of the take on show stays playable.
    void cancel();
    void setResponseToEdits(Response response) { responseToEdits_ = response; }

    [[nodiscard]] State state() const;
    [[nodiscard]] Response responseToEdits() const { return responseToEdits_; }
    [[nodiscard]] bool running() const { return run_ != nullptr; }
    [[nodiscard]] bool busy() const { return checking_ || running(); }
    /// From 0 to 1.
    [[nodiscard]] double progress() const { return progress_; }
    /// Why the state is `Failed`.
    [[nodiscard]] const QString& failure() const { return failure_; }
    [[nodiscard]] const Check& check() const { return check_; }
    /// The latest version that had no errors. It is not ready if there has been none.
    [[nodiscard]] const Production& production() const { return production_; }
    /// Whether the take on show ends with the text as it is now.
    [[nodiscard]] bool takeIsCurrent() const;
    /// The file of the take on show.
    [[nodiscard]] const std::filesystem::path& takeFile() const { return takeFile_; }

signals:
    void checked();
    /// Also told of progress.
    void stateChanged();

private:
    struct Run;

    /// What to run: a scenario, and those that take over from it.
    struct Order {
        SourceFile scenario;
        std::vector<SwapRequest> swaps;
        Inputs inputs;
    };

    void startAfresh();
    void noteEdit();
    void request(Response response);
    [[nodiscard]] Order order() const;
    void startCheck();
    void finishCheck(SourceFile source, const Production& production);
    void startRun(const Production& production);
    void record(const std::shared_ptr<Run>& job, const Production& production);
    void followRun(Ticks reached, bool finished);
    void showRunOnceItHasCaughtUp();
    void stopRun();
    void fail(const QString& problem);

    Document& document_;
    Playback& playback_;
    QString takesFolder_;
    Response responseToEdits_ = Response::Regenerate;
    QTimer pause_;

    /// Counts edits and requests, so that the check of an earlier version can be told from the one that is awaited.
    int version_ = 0;
    bool checking_ = false;
    Response wanted_ = Response::Nothing;
    Ticks swapTime_;
    Check check_;
    Production production_;
    Inputs inputs_;
    /// The next run repeats the take on show, and does not start from the text as it is.
    bool remaking_ = false;

    std::shared_ptr<Run> run_;
    double progress_ = 0;
    QString failure_;
    std::filesystem::path takeFile_;

    QThreadPool checker_;
    QThreadPool runner_;
};

} // namespace troupe
