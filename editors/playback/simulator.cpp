#include "editors/playback/simulator.h"

#include "core/authoring/directing/camera_edits.h"
#include "core/authoring/directing/steering_edits.h"
#include "core/base/messages.h"
#include "core/scenario/keep_text.h"
#include "core/scenario/watch_text.h"
#include "core/take/take_writer.h"
#include "editors/common/wording.h"
#include "editors/document/work_folder_words.h"
#include "editors/playback/guest_take.h"

#include <QTemporaryDir>

#include <atomic>

namespace troupe {
namespace {

constexpr std::chrono::milliseconds kPauseAfterEdit{350};
constexpr qint64 kMillisecondsBetweenReports = 150;

Production prepareOrExplain(const SourceFile& source, const RunOptions& options,
                            const std::shared_ptr<const Stage>& stage) {
    try {
        return prepare(source, options, stage);
    } catch (const std::exception& problem) {
        const Message message = messages::kVerbatim(worded(problem).toStdString());
        return {{Diagnostic{Severity::Error, SourceLocation{source.name}, message}}};
    }
}

bool repeats(const TakeHeader& header, const Take& take) {
    const TakeHeader& shown = take.header();
    const bool camerasDiffer = header.layout.cameras != shown.layout.cameras ||
                               header.layout.cuts != shown.layout.cuts || header.layout.looks != shown.layout.looks;
    return take.complete() && camerasDiffer && header.swaps == shown.swaps && header.inputs == shown.inputs &&
           authoring::differOnlyInCameras(header.scenario.text, shown.scenario.text);
}

} // namespace

/// One take being made. Its folder goes when both the thread that writes it and all who show it have let go.
struct Simulator::Run {
    explicit Run(const QString& takesFolder) : folder(takesFolder + "/run-XXXXXX") {}
    [[nodiscard]] std::filesystem::path file() const { return (folder.path() + "/run.take").toStdString(); }

    QTemporaryDir folder;
    std::atomic<bool> cancelled = false;

    // The rest belongs to the window's thread.
    Production production;
    /// The earlier take stays on show until this one has got so far, so that the playhead need not move.
    double playhead = 0;
    /// It differs from the take on show only in its cameras, so there is nothing to see in it before it is whole.
    bool repeatsTakeOnShow = false;
    std::optional<Take> take;
    bool shown = false;
};

Simulator::Simulator(Document& document, Playback& playback, QString takesFolder, QObject* parent)
    : QObject(parent), document_(document), playback_(playback), takesFolder_(std::move(takesFolder)) {
    checker_.setMaxThreadCount(1);
    runner_.setMaxThreadCount(1);
    pause_.setSingleShot(true);
    pause_.setInterval(kPauseAfterEdit);
    connect(&pause_, &QTimer::timeout, this, &Simulator::startCheck);
    connect(&document, &Document::edited, this, &Simulator::noteEdit);
    connect(&document, &Document::replaced, this, &Simulator::startAfresh);
    connect(&playback, &Playback::takeChanged, this, [this] {
        if (const std::optional<std::filesystem::path> file = GuestTake::fileOnShowIn(playback_)) {
            takeFile_ = *file;
            emit stateChanged();
        }
    });
}

Simulator::~Simulator() {
    if (run_) {
        run_->cancelled = true;
    }
    checker_.clear();
    checker_.waitForDone();
    runner_.waitForDone();
}

void Simulator::simulate() {
    inputs_ = {};
    request(Response::Regenerate);
    startCheck();
}

void Simulator::swapIn() {
    request(Response::Swap);
    startCheck();
}

void Simulator::remakeWith(Inputs inputs) {
    // Keys that come from the script must go on doing so, or editing them would change nothing.
    if (playback_.take() && inputs.keys == playback_.take()->header().inputs.keys) {
        inputs.keys = inputs_.keys;
    }
    inputs_ = std::move(inputs);
    request(Response::Regenerate);
    remaking_ = playback_.take() != nullptr;
    startCheck();
}

void Simulator::noteChangeAt(Ticks time) {
    if (wanted_ == Response::Swap && time <= swapTime_) {
        wanted_ = Response::Regenerate;
    }
}

void Simulator::cancel() {
    wanted_ = Response::Nothing;
    stopRun();
    emit stateChanged();
}

Simulator::State Simulator::state() const {
    if (checking_) {
        return State::Checking;
    }
    if (hasErrors(check_.diagnostics)) {
        return State::HasErrors;
    }
    if (run_) {
        return State::Running;
    }
    if (!failure_.isEmpty()) {
        return State::Failed;
    }
    if (!takeIsCurrent()) {
        return State::OutOfDate;
    }
    return playback_.take()->complete() ? State::Finished : State::Cancelled;
}

bool Simulator::takeIsCurrent() const {
    if (!playback_.take() || GuestTake::isOnShowIn(playback_)) {
        return false;
    }
    const std::string& shown = scenarioAt(playback_.take()->header(), kNever).text;
    return shown == document_.text() || differOnlyInWatches(shown, document_.text());
}

void Simulator::startAfresh() {
    stopRun();
    check_ = {};
    production_ = {.stage = production_.stage};
    playback_.clear();
    playback_.setPlaying(true);
    emit checked();
    simulate();
}

void Simulator::noteEdit() {
    // A watch is no part of the run, so the take stays, unless an earlier edit has yet to be acted on.
    const bool isSettled = (!checking_ || wanted_ == Response::Nothing) && !hasErrors(check_.diagnostics);
    request(isSettled && differOnlyInWatches(check_.source.text, document_.text()) ? Response::Nothing
                                                                                   : responseToEdits_);
    if (playback_.take() && wanted_ != Response::Nothing) {
        const std::string& shown = scenarioAt(playback_.take()->header(), kNever).text;
        remaking_ = !authoring::steerAlike(shown, document_.text()) &&
                    authoring::sameApartFromSteering(shown, document_.text());
    }
    if (remaking_) {
        inputs_.keys.clear();
    }
    pause_.start();
}

void Simulator::request(Response response) {
    ++version_;
    checking_ = true;
    wanted_ = response;
    remaking_ = false;
    swapTime_ = lastMotionStep(fromSeconds(playback_.time()));
    emit stateChanged();
}

Simulator::Order Simulator::order() const {
    const bool swaps = wanted_ == Response::Swap && swapTime_ > Ticks{};
    if (!playback_.take() || GuestTake::isOnShowIn(playback_) || !(swaps || remaking_)) {
        return {document_.source(), {}, inputs_};
    }
    const TakeHeader& shown = playback_.take()->header();
    // Kept actors repeat a take from its start.
    if (!remaking_ && findKeep(shown.scenario.text) != findKeep(document_.text())) {
        return {document_.source(), {}, inputs_};
    }
    Order result{shown.scenario, {}, inputs_};
    for (const Swap& swap : shown.swaps) {
        if (remaking_ || swap.time < swapTime_) {
            result.swaps.push_back({swap.time, swap.scenario});
        }
    }
    if (remaking_) {
        // The keys are those of the script as it is now, whichever version was running when they were pressed.
        const auto update = [this](SourceFile& version) {
            version.text = authoring::withSteeringOf(version.text, document_.text());
        };
        update(result.scenario);
        std::ranges::for_each(result.swaps, update, &SwapRequest::scenario);
        SourceFile& last = result.swaps.empty() ? result.scenario : result.swaps.back().scenario;
        last = authoring::sameApartFromSteering(last.text, document_.text()) ? document_.source() : last;
    } else if (scenarioAt(shown, swapTime_ - Ticks{1}).text != document_.text()) {
        result.swaps.push_back({swapTime_, document_.source()});
    }
    return result;
}

void Simulator::startCheck() {
    pause_.stop();
    checker_.clear();
    RunOptions options{.kept = document_.project().keptTracks,
                       .assets = document_.project().assets,
                       .inputs = inputs_,
                       .takesOutsideIntents = !inputs_.intents.empty()};
    checker_.start([this, version = version_, source = document_.source(), ordered = order(), stage = production_.stage,
                    options = std::move(options)] {
        Production production = prepareOrExplain(source, options, stage);
        if (production.ready() && (!ordered.swaps.empty() || ordered.scenario != source)) {
            // The editors want the outline and the warnings of the text as it is, not of the one that the run starts
            // on.
            RunOptions swapping = options;
            swapping.swaps = ordered.swaps;
            Production swapped = prepareOrExplain(ordered.scenario, swapping, stage);
            swapped.outline = production.outline;
            swapped.diagnostics = swapped.ready() ? production.diagnostics : swapped.diagnostics;
            production = std::move(swapped);
        }
        QMetaObject::invokeMethod(this, [this, version, source, production] {
            if (version == version_) {
                finishCheck(source, production);
            }
        });
    });
}

void Simulator::finishCheck(SourceFile source, const Production& production) {
    checking_ = false;
    const Production& latest = production.swaps.empty() ? production : production.swaps.back();
    check_ = {std::move(source), production.diagnostics, production.outline ? production.outline : check_.outline,
              latest.draftLayout, latest.draftStage};
    if (production.ready()) {
        production_ = latest;
        if (check_.source.name == document_.source().name) {
            document_.offerOutline(check_.source.text, check_.outline);
        }
        if (wanted_ != Response::Nothing) {
            startRun(production);
        }
    }
    emit checked();
    emit stateChanged();
}

void Simulator::startRun(const Production& production) {
    stopRun();
    failure_.clear();
    progress_ = 0;
    // The disk may have been full when the studio started.
    std::error_code refusal;
    std::filesystem::create_directories(takesFolder_.toStdString(), refusal);
    run_ = std::make_shared<Run>(takesFolder_);
    if (!run_->folder.isValid()) {
        fail(tr("No take can be written to %1: %2")
                 .arg(takesFolder_, refusal ? toQt(refusal.message()) : run_->folder.errorString()));
        return;
    }
    run_->production = production;
    run_->playhead = playback_.time();
    run_->repeatsTakeOnShow = playback_.take() && repeats(*production.header, *playback_.take());
    runner_.start([this, job = run_, production] { record(job, production); });
}

/// Runs on the runner's thread.
void Simulator::record(const std::shared_ptr<Run>& job, const Production& production) {
    const auto report = [&](const auto& news) {
        QMetaObject::invokeMethod(this, [this, job, news] {
            if (job == run_) {
                news();
            }
        });
    };
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto onProgress = [&](Ticks reached) {
        if (sinceReport.hasExpired(kMillisecondsBetweenReports)) {
            sinceReport.restart();
            report([this, reached] { followRun(reached, false); });
        }
        return !job->cancelled;
    };
    try {
        TakeWriter writer(job->file(), *production.header);
        report([this] { followRun({}, false); });
        if (!job->cancelled && run(production, writer, {.onProgress = onProgress}) == RunOutcome::Finished) {
            writer.finish();
            report([this, end = production.header->duration] { followRun(end, true); });
        }
    } catch (const std::exception& problem) {
        report([this, text = worded(problem)] { fail(text); });
    }
}

void Simulator::followRun(Ticks reached, bool finished) {
    progress_ =
        std::clamp(toSeconds(reached) / toSeconds(std::max(run_->production.header->duration, kMotionStep)), 0.0, 1.0);
    try {
        if (run_->shown) {
            playback_.refresh(!finished);
        } else {
            showRunOnceItHasCaughtUp();
        }
    } catch (const Failure& problem) {
        fail(worded(problem));
    }
    if (finished) {
        run_.reset();
    }
    emit stateChanged();
}

void Simulator::showRunOnceItHasCaughtUp() {
    if (run_->take) {
        run_->take->refresh();
    } else {
        run_->take.emplace(run_->file());
    }
    Take& take = *run_->take;
    // A playing playhead is a moving target, which a slow run would never reach: it gives the run a second's grace.
    const double needed = std::min(playback_.time(), run_->playhead + 1);
    // With nothing else to show, the empty stage is better than none while a large cast takes its places.
    if (!playback_.take() || take.complete() ||
        (!run_->repeatsTakeOnShow && toSeconds(take.recordedUntil()) > needed)) {
        run_->shown = true;
        takeFile_ = run_->file();
        playback_.setTake({run_, &take}, run_->production.outline);
    }
}

void Simulator::stopRun() {
    if (run_) {
        run_->cancelled = true;
        run_.reset();
        playback_.refresh(false);
    }
}

void Simulator::fail(const QString& problem) {
    stopRun();
    failure_ = withoutWorkNames(problem);
    emit stateChanged();
}

} // namespace troupe
