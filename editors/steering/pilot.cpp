#include "editors/steering/pilot.h"

#include "core/authoring/actors/profile.h"
#include "core/scenario/keep_text.h"
#include "core/take/signal_records.h"
#include "editors/common/wording.h"
#include "editors/playback/guest_take.h"
#include "editors/playback/workspace.h"

namespace troupe {
namespace {

using authoring::Declared;
using authoring::Script;

/// The run is kept one picture ahead of the playhead, and any more would be felt as lag. These bound what a picture is
/// taken to last, in seconds.
constexpr double kShortestFrame = 0.025;
constexpr double kLongestFrame = 0.3;

const Declared* declarationOf(const Script& script, const ActorRecord& actor) {
    const Declared* own = script.value(actor.name);
    return own != nullptr ? own : script.value(actor.cast);
}

/// The swaps of the take that come before `start`, and then the script as it is, if that says anything else.
LiveRun::Order orderFor(const TakeHeader& shown, const Document& document, Ticks start) {
    LiveRun::Order order{.scenario = start > Ticks{} ? shown.scenario : document.source(),
                         .options = {.kept = document.project().keptTracks,
                                     .assets = document.project().assets,
                                     .inputs = {{}, shown.inputs.intents},
                                     .takesOutsideIntents = !shown.inputs.intents.empty()},
                         .start = start};
    std::vector<SwapRequest>& swaps = order.options.swaps;
    for (const Swap& swap : shown.swaps) {
        if (swap.time < start) {
            swaps.push_back({swap.time, swap.scenario});
        }
    }
    SourceFile& last = swaps.empty() ? order.scenario : swaps.back().scenario;
    if (authoring::sameApartFromSteering(last.text, document.text())) {
        last = document.source();
    } else {
        swaps.push_back({start, document.source()});
    }
    return order;
}

} // namespace

/// The run must outlast the take that reads its file.
struct Pilot::Shown {
    explicit Shown(std::shared_ptr<LiveRun> from) : run(std::move(from)), take(run->file()) {}

    std::shared_ptr<LiveRun> run;
    Take take;
};

Pilot::Pilot(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    runner_.setMaxThreadCount(1);
    Playback& playback = workspace.playback;
    connect(&playback, &Playback::timeChanged, this, &Pilot::keepAheadOf);
    connect(&playback, &Playback::playingChanged, this, [this] { keepAheadOf(workspace_.playback.time()); });
    connect(&workspace.simulator, &Simulator::checked, this, &Pilot::swapInEdit);
    // Somebody has asked for another take.
    connect(
        &workspace.simulator, &Simulator::stateChanged, this,
        [this] {
            if (active() && workspace_.simulator.running()) {
                letGo();
                writeKeys();
            }
        },
        Qt::QueuedConnection);
    connect(&playback, &Playback::takeChanged, this,
            [this] { simulatorsTake_ = active() ? simulatorsTake_ : nullptr; });
    connect(&workspace.document, &Document::replaced, this, &Pilot::letGo);
}

Pilot::~Pilot() {
    if (run_) {
        run_->cancel();
        workspace_.simulator.setResponseToEdits(usualResponse_);
    }
    runner_.waitForDone();
}

bool Pilot::uses(const std::string& key) const {
    return std::ranges::any_of(keyUses_,
                               [&](const authoring::KeyUse& use) { return std::ranges::count(use.keys, key) > 0; });
}

QString Pilot::obstacleTo(const ActorRecord& actor) const {
    const Playback& playback = workspace_.playback;
    const Take& take = *playback.take();
    const Simulator::State simulated = workspace_.simulator.state();
    if (GuestTake::isOnShowIn(playback)) {
        return tr("A run of a study cannot be steered. Go back to your scenario first.");
    }
    if (simulated == Simulator::State::HasErrors) {
        return tr("The script has errors. Mend them, and then steer.");
    }
    if (simulated == Simulator::State::Checking ||
        findKeep(take.header().scenario.text) != findKeep(workspace_.document.text())) {
        return tr("The last edit is not in the take yet. Steer once it is.");
    }
    if (!actor.keptFrom.empty()) {
        return tr("%1 is kept, and so repeats an earlier take. Release them first.").arg(toQt(actor.name));
    }
    if (actor.body != BodyKind::None && !take.poseOf(actor.id, playback.time())) {
        return tr("%1 is not on stage now. Move the playhead to where they are.").arg(toQt(actor.name));
    }
    if (playback.time() + toSeconds(kMotionStep) > playback.length()) {
        return tr("The scene ends here. Move the playhead back to where steering should start.");
    }
    return {};
}

void Pilot::steer(ActorId actor) {
    Playback& playback = workspace_.playback;
    if (active() || !playback.take() || actor.index() >= playback.take()->actors().size()) {
        emit noted(tr("Select somebody to steer."));
        return;
    }
    actor_ = playback.take()->actors()[actor.index()];
    QString obstacle = tr("The take cannot be read.");
    playback.read([&](const Take& /*take*/) { obstacle = obstacleTo(actor_); });
    readKeyUses();
    if (obstacle.isEmpty() && keyUses_.empty() && actor_.body != BodyKind::Person) {
        obstacle =
            tr("The library’s pilot is for people, and nothing of %1’s reads the keyboard.").arg(toQt(actor_.name));
    }
    if (!obstacle.isEmpty()) {
        emit noted(obstacle);
        return;
    }
    Simulator& simulator = workspace_.simulator;
    usualResponse_ = simulator.responseToEdits();
    simulator.setResponseToEdits(Simulator::Response::Nothing);
    simulator.cancel();
    simulatorsTake_ = playback.take();
    if (keyUses_.empty()) {
        givePilot();
    }
    if (keyUses_.empty()) {
        simulator.setResponseToEdits(usualResponse_);
        emit noted(tr("%1 cannot be given the trait Piloted here. Add it in the script.").arg(toQt(actor_.name)));
        return;
    }
    const Ticks start = lastMotionStep(fromSeconds(playback.time()));
    playback.setPlaying(false);
    playback.seek(toSeconds(start));
    playback.select(actor);
    playhead_ = playback.time();
    stretch_ = {actor_.name, start + kMotionStep, start + kMotionStep};
    runFrom(start);
}

void Pilot::readKeyUses() {
    std::vector<std::string> motors;
    Playback& playback = workspace_.playback;
    playback.read([&](const Take& take) {
        for (const SignalReading& reading : take.signalsAt(fromSeconds(playback.time())).readings) {
            if (reading.actor == actor_.id && reading.kind == ReadingKind::Activation) {
                motors.push_back(reading.name);
            }
        }
    });
    const Script& script = *workspace_.document.script();
    const Declared* subject = declarationOf(script, actor_);
    keyUses_ = subject != nullptr ? keyUsesOf(script, *subject, motors) : std::vector<authoring::KeyUse>();
}

void Pilot::givePilot() {
    Document& document = workspace_.document;
    const Script& script = *document.script();
    const Declared* subject = declarationOf(script, actor_);
    const Declared* trait = script.find({"trait", authoring::kPilotTrait});
    if (subject == nullptr || trait == nullptr) {
        return;
    }
    authoring::TextEdits edits = setTrait(script, *subject, trait->name(), true);
    std::ranges::move(bringIn(script, *trait), std::back_inserter(edits));
    const QString description = tr("Make %1 steerable").arg(toQt(subject->name()));
    document.edit(description, std::move(edits));
    readKeyUses();
}

void Pilot::runFrom(Ticks start) {
    const Production& latest = workspace_.simulator.production();
    LiveRun::Order order = orderFor(workspace_.playback.take()->header(), workspace_.document, start);
    order.stage = latest.stage;
    order.actor = stretch_.actor;
    order.keys = stretch_.holds;
    for (KeyHold hold : holdsOf(latest.header->inputs.keys)) {
        hold.until = hold.actor == stretch_.actor ? std::min(hold.until, stretch_.from) : hold.until;
        order.keys.push_back(std::move(hold));
    }
    if (run_) {
        run_->cancel();
    }
    run_ = std::make_shared<LiveRun>(std::move(order), workspace_.folder->takesFolder());
    run_->setKeysDown(keysDown_);
    state_ = State::CatchingUp;
    progress_ = 0;
    reached_ = start;
    emit stateChanged();
    runner_.start([this, run = run_] { perform(run); });
}

void Pilot::perform(const std::shared_ptr<LiveRun>& run) {
    const auto post = [&](const auto& news) {
        QMetaObject::invokeMethod(this, [this, run, news] { run == run_ ? news() : void(); });
    };
    if (!run->folder().isValid()) {
        post([this, problem = run->folder().errorString()] { fail(problem); });
        return;
    }
    try {
        run->perform([&](const LiveRun::Report& report) { post([this, report] { follow(report); }); });
    } catch (const std::exception& problem) {
        post([this, text = worded(problem)] { fail(text); });
    }
}

void Pilot::fail(const QString& problem) {
    stop();
    emit noted(tr("Steering has stopped: %1").arg(problem));
}

void Pilot::follow(const LiveRun::Report& report) {
    Playback& playback = workspace_.playback;
    progress_ = std::clamp(toSeconds(report.reached) / toSeconds(std::max(run_->order().start, kMotionStep)), 0.0, 1.0);
    if (!report.holds.empty()) {
        stretch_.holds.insert(stretch_.holds.end(), report.holds.begin(), report.holds.end());
        stretch_.holds = merged(std::move(stretch_.holds));
        stretch_.until = report.reached + kMotionStep;
        reached_ = report.reached;
    }
    if (state_ == State::Steering) {
        playback.refresh(true);
    } else if (report.started) {
        try {
            const auto shown = std::make_shared<Shown>(run_);
            // The new take may end a step before the one that it replaces, which is no move of the user's.
            playhead_ = 0;
            playback.setTake({shown, &shown->take}, workspace_.simulator.check().outline);
        } catch (const Failure& problem) {
            fail(worded(problem));
            return;
        }
        state_ = State::Steering;
        sinceFrame_.start();
        playback.setPlaying(playback.playing() || stretch_.holds.empty());
        keepAheadOf(playback.time());
        emit stateChanged();
    }
    emit progressed();
    if (report.finished) {
        stop();
        emit noted(tr("The scene has ended, and so has the steering."));
    }
}

void Pilot::keepAheadOf(double seconds) {
    if (!active()) {
        return;
    }
    const Playback& playback = workspace_.playback;
    if (seconds < std::exchange(playhead_, seconds)) {
        // The past cannot be steered.
        stop();
    } else if (state_ == State::Steering && playback.playing()) {
        const double frame =
            std::clamp(static_cast<double>(sinceFrame_.restart()) / 1000, kShortestFrame, kLongestFrame);
        run_->goOnUntil(fromSeconds(seconds + frame * playback.speed()) + Ticks{1});
    }
}

/// An edit with an error changes nothing, and the steering goes on.
void Pilot::swapInEdit() {
    const Check& check = workspace_.simulator.check();
    if (!active() || !workspace_.playback.take() || hasErrors(check.diagnostics)) {
        return;
    }
    const LiveRun::Order& order = run_->order();
    const std::string& running =
        (order.options.swaps.empty() ? order.scenario : order.options.swaps.back().scenario).text;
    if (findKeep(running) != findKeep(check.source.text) || !authoring::steerAlike(running, check.source.text)) {
        stop();
    } else if (!authoring::sameApartFromSteering(running, check.source.text)) {
        readKeyUses();
        runFrom(reached_);
    }
}

void Pilot::setKey(const std::string& key, bool down) {
    if (active() && (down ? keysDown_.insert(key).second : keysDown_.erase(key) > 0)) {
        run_->setKeysDown(keysDown_);
        emit progressed();
    }
}

void Pilot::releaseKeys() {
    while (!keysDown_.empty() && active()) {
        setKey(std::string(*keysDown_.begin()), false);
    }
}

void Pilot::letGo() {
    if (!active()) {
        return;
    }
    std::exchange(run_, nullptr)->cancel();
    state_ = State::Idle;
    keysDown_.clear();
    if (workspace_.simulator.responseToEdits() == Simulator::Response::Nothing) {
        workspace_.simulator.setResponseToEdits(usualResponse_);
    }
    emit stateChanged();
}

void Pilot::writeKeys() {
    Document& document = workspace_.document;
    if (!stretch_.holds.empty()) {
        document.replaceText(tr("Steer %1").arg(toQt(stretch_.actor)), withStretch(document.text(), stretch_));
    }
}

void Pilot::stop() {
    if (!active()) {
        return;
    }
    letGo();
    Playback& playback = workspace_.playback;
    playback.setPlaying(false);
    playback.refresh(false);
    writeKeys();
    if (playback.take() == simulatorsTake_ && !workspace_.simulator.takeIsCurrent()) {
        workspace_.simulator.swapIn();
    } else if (playback.take()) {
        workspace_.simulator.remakeWith(playback.take()->header().inputs);
    }
}

void Pilot::clear(const authoring::SteeredStretch& stretch) {
    stop();
    Document& document = workspace_.document;
    document.replaceText(tr("Clear the steering of %1").arg(toQt(stretch.actor)),
                         authoring::withoutSteering(document.text(), stretch.actor, stretch.from, stretch.until));
}

} // namespace troupe
