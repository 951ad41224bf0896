#include "editors/preview/preview.h"

#include "editors/common/wording.h"

namespace troupe {
namespace {

using namespace authoring;

constexpr std::chrono::milliseconds kBetweenRuns{120};
constexpr std::chrono::milliseconds kAfterEdit{250};
/// Long enough to see the body come to rest.
constexpr double kSecondsAfterEnd = 1.5;

} // namespace

Preview::Preview(Document& authors, const QString& takesFolder, QObject* parent)
    : QObject(parent), authors_(authors), simulator_(document_, playback_, takesFolder) {
    simulator_.setResponseToEdits(Simulator::Response::Nothing);
    for (const auto& [timer, interval] : {std::pair{&rerun_, kBetweenRuns}, {&afterEdit_, kAfterEdit}}) {
        timer->setSingleShot(true);
        timer->setInterval(interval);
    }
    connect(&rerun_, &QTimer::timeout, &simulator_, &Simulator::simulate);
    connect(&afterEdit_, &QTimer::timeout, this, [this] { regenerate(false); });
    connect(&authors, &Document::edited, this, [this] {
        if (shown_) {
            afterEdit_.start();
        }
    });
    connect(&authors, &Document::replaced, this, [this] {
        order_ = {};
        choose(kPosedGait);
    });
    connect(&document_, &Document::edited, this, &Preview::noteValues);
    connect(&simulator_, &Simulator::checked, this, &Preview::performed);
    connect(&playback_, &Playback::takeChanged, this, &Preview::readTake);
    connect(&playback_, &Playback::takeGrew, this, &Preview::readTake);
    connect(
        &playback_, &Playback::timeChanged, this,
        [this](double seconds) {
            if (ended_ && seconds > length() && playback_.playing() && !playback_.held()) {
                playback_.seek(0);
            }
        },
        Qt::QueuedConnection);
}

void Preview::choose(const Handle& subject) {
    order_.subject = subject;
    order_.standIns.clear();
    std::erase_if(tried_, [this](const auto& entry) {
        const auto knob = std::ranges::find(scene_.knobs, entry.first, &Knob::setting);
        return knob == scene_.knobs.end() || knob->purpose > Knob::Purpose::Speed;
    });
    regenerate(true);
}

void Preview::cast(const std::string& name, const std::string& role) {
    (name.empty() ? order_.body : order_.standIns[name]) = role;
    regenerate(true);
}

void Preview::setShown(bool shown) {
    if (std::exchange(shown_, shown) != shown) {
        playback_.setPlaying(shown);
        regenerate(true);
    }
}

void Preview::regenerate(bool afresh) {
    afterEdit_.stop();
    if (!shown_) {
        return;
    }
    const PreviewScene earlier = std::exchange(scene_, previewOf(*authors_.script(), order_));
    // What the author has just written counts for more than what they tried before.
    std::erase_if(tried_, [&](const auto& entry) {
        const auto now = std::ranges::find(scene_.knobs, entry.first, &Knob::setting);
        const auto before = std::ranges::find(earlier.knobs, entry.first, &Knob::setting);
        return now == scene_.knobs.end() || before == earlier.knobs.end() || now->usual != before->usual;
    });
    std::string text = scene_.text;
    for (const auto& [setting, value] : tried_) {
        if (const auto edit = editSetting(text, setting, value)) {
            text = applyEdits(text, {*edit});
        }
    }
    if (afresh || authors_.project().assets != document_.project().assets) {
        Project project;
        project.scenario = {"preview", std::move(text)};
        project.assets = authors_.project().assets;
        document_.reset(std::move(project));
        emit recast();
    } else if (text != document_.text()) {
        document_.replaceText({}, text);
        document_.undoStack().clear();
    }
    emit sceneChanged();
    emit valuesChanged();
}

void Preview::noteValues() {
    tried_.clear();
    for (const Knob& knob : scene_.knobs) {
        const Declared* setting = document_.script()->find({"setting", knob.setting});
        if (const std::string value = setting == nullptr ? knob.usual : setting->spelling((*setting->node)["value"]);
            value != knob.usual) {
            tried_[knob.setting] = value;
        }
    }
    if (!rerun_.isActive()) {
        rerun_.start();
    }
    emit valuesChanged();
}

std::vector<TextEdit> Preview::editsToKeep() const {
    std::vector<TextEdit> edits;
    for (const Knob& knob : scene_.knobs) {
        if (const auto value = tried_.find(knob.setting); knob.source && value != tried_.end()) {
            edits.push_back({*knob.source, value->second});
        }
    }
    return edits;
}

void Preview::keepValues() {
    // The ranges must be those of the text as it is now.
    regenerate(false);
    if (canKeep()) {
        authors_.edit(tr("Keep the values of the preview"), editsToKeep());
        regenerate(false);
    }
}

void Preview::resetValues() {
    tried_.clear();
    regenerate(false);
}

void Preview::readTake() {
    performer_ = {};
    ended_.reset();
    steps_.clear();
    failure_.clear();
    playback_.read([this](const Take& take) {
        const auto actor = std::ranges::find(take.actors(), scene_.performer, &ActorRecord::name);
        if (actor == take.actors().end()) {
            return;
        }
        performer_ = actor->id;
        std::vector<Activity> activities = take.activitiesOf(performer_);
        std::erase_if(activities, [](const Activity& each) { return each.start.source == IntentSource::Routine; });
        steps_ = order_.subject == kPosedGait ? steps_ : barsOf(activities);
        const auto isOrdered = [](const Activity& each) {
            return each.depth == 0 && each.start.source == IntentSource::Author;
        };
        if (const auto ordered = std::ranges::find_if(activities, isOrdered); ordered != activities.end()) {
            ended_ = ordered->ended;
            failure_ = ordered->outcome == ActivityOutcome::Failed
                           ? tr("It fails here: %1").arg(worded(ordered->failure))
                           : QString();
        }
        if (const std::vector<RecordedProblem> problems = take.problems(); failure_.isEmpty() && !problems.empty()) {
            failure_ = asSentence(problems.front().diagnostic.message);
        }
    });
    emit performed();
}

double Preview::length() const {
    return ended_ ? std::min(playback_.length(), toSeconds(*ended_) + kSecondsAfterEnd) : playback_.length();
}

QString Preview::trouble() const {
    if (scene_.text.empty()) {
        return tr("The scene has no action or motor for a person that is called %1. Choose another from the list.")
            .arg(toQt(order_.subject.name));
    }
    const Diagnostics& found = simulator_.check().diagnostics;
    if (const auto error = std::ranges::find(found, Severity::Error, &Diagnostic::severity); error != found.end()) {
        return tr("It cannot be previewed as it is: %1").arg(worded(error->message));
    }
    return simulator_.failure().isEmpty() ? failure_ : simulator_.failure();
}

} // namespace troupe
