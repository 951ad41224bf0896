#include "app/studio/window/status_line.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/playback/guest_take.h"
#include "editors/playback/story_tracker.h"
#include "editors/playback/workspace.h"

#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace troupe {
namespace {

using State = Simulator::State;

constexpr std::chrono::seconds kTimeToReadNews{8};

QPixmap lightOf(const QColor& colour, double pixelRatio) {
    QPixmap light(QSize(8, 8) * pixelRatio);
    light.setDevicePixelRatio(pixelRatio);
    light.fill(Qt::transparent);
    QPainter painter(&light);
    fillRounded(painter, {0, 0, 8, 8}, colour, 4);
    return light;
}

} // namespace

StatusLine::StatusLine(Workspace& workspace, QWidget* parent)
    : QStatusBar(parent),
      workspace_(workspace),
      stories_(new StoryTracker(workspace.simulator, workspace.playback, this)),
      light_(new QLabel),
      state_(makeLabel({})),
      progress_(new QProgressBar),
      stop_(makeButton(tr("Stop"), "link")),
      cleanRun_(makeButton(tr("Simulate without swaps"), "link")),
      news_(makeLabel({})),
      contents_(makeLabel({})),
      newsTimer_(new QTimer(this)) {
    setSizeGripEnabled(false);
    setFixedHeight(26);
    setContentsMargins(8, 0, 8, 0);
    state_->setObjectName("state");
    contents_->setObjectName("contents");
    state_->setMinimumWidth(1);
    news_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    news_->setAlignment(Qt::AlignCenter);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(140);
    progress_->setAccessibleName(tr("Progress of the simulation"));
    addPermanentWidget(light_);
    addPermanentWidget(state_);
    addPermanentWidget(progress_);
    addPermanentWidget(stop_);
    addPermanentWidget(cleanRun_);
    addPermanentWidget(news_, 1);
    addPermanentWidget(contents_);
    newsTimer_->setSingleShot(true);
    connect(newsTimer_, &QTimer::timeout, news_, &QLabel::clear);
    connect(cleanRun_, &QPushButton::clicked, &workspace.simulator, &Simulator::simulate);
    connect(stop_, &QPushButton::clicked, &workspace.simulator, &Simulator::cancel);
    connect(&workspace.simulator, &Simulator::stateChanged, this, &StatusLine::showState);
    connect(&workspace.playback, &Playback::failed, this, &StatusLine::note);
}

void StatusLine::note(const QString& news) {
    news_->setText(news);
    newsTimer_->start(kTimeToReadNews);
}

void StatusLine::setActivity(const QString& activity) {
    activity_ = activity;
    showState();
}

void StatusLine::showState() {
    const auto [text, colour] = describeState();
    state_->setText(text);
    light_->setPixmap(lightOf(colour, devicePixelRatioF()));
    progress_->setValue(static_cast<int>(workspace_.simulator.progress() * progress_->maximum()));
    progress_->setVisible(workspace_.simulator.running());
    stop_->setVisible(workspace_.simulator.running());
    const Playback& playback = workspace_.playback;
    cleanRun_->setVisible(activity_.isEmpty() && playback.take() && !playback.take()->header().swaps.empty());
    const QString actors = locale().toString(qulonglong{playback.listedActors().size()});
    QString contents = tr("Actors: %1  ·  Simulated: %2").arg(actors, formatElapsed(playback.recorded()));
    if (playback.departures() > 0) {
        contents.prepend(
            tr("%1 of %2 left the stage").arg(locale().toString(qulonglong{playback.departures()}), actors) + "  ·  ");
    }
    contents_->setText(playback.take() ? contents : QString());
}

std::pair<QString, QColor> StatusLine::describeTake() const {
    const std::vector<Mark>& marks = workspace_.playback.marks();
    const auto stuck = std::ranges::count(marks, MarkKind::Stuck, &Mark::kind);
    const auto troubles = std::ranges::count_if(marks, &Mark::isTrouble);
    const std::vector<StoryState>& stories = stories_->states();
    if (const auto missed = std::ranges::find_if(stories, &StoryState::missed); missed != stories.end()) {
        return {tr("The story %1 was not met. The Story tab says why.").arg(missed->name), theme::colours().amber};
    }
    if (troubles == 0) {
        return {tr("The take is up to date"), theme::colours().green};
    }
    if (stuck == 0) {
        constexpr int kWidestProblem = 560;
        const QString first = fontMetrics().elidedText(std::ranges::find_if(marks, &Mark::isTrouble)->details,
                                                       Qt::ElideRight, kWidestProblem);
        return {
            troubles == 1
                ? tr("The take has a problem, which F8 shows: %1").arg(first)
                : tr("The take has %1 problems, which F8 shows. The first: %2").arg(QString::number(troubles), first),
            theme::colours().amber};
    }
    return {tr("The take has trouble, which F8 shows. Stuck: %1 · Other problems: %2").arg(stuck).arg(troubles - stuck),
            theme::colours().amber};
}

std::pair<QString, QColor> StatusLine::describeState() const {
    if (!activity_.isEmpty() && workspace_.simulator.state() != State::HasErrors) {
        return {activity_, theme::colours().accent};
    }
    if (GuestTake::isOnShowIn(workspace_.playback) && !workspace_.simulator.busy()) {
        return {tr("This take is a run of a study"), theme::colours().accent};
    }
    switch (workspace_.simulator.state()) {
    case State::Checking: return {tr("Checking…"), theme::colours().accent};
    case State::Running: {
        const bool directing = !stories_->states().empty() && workspace_.simulator.progress() == 0;
        return {directing ? tr("Working out the stories…") : tr("Simulating…"), theme::colours().accent};
    }
    case State::Finished: return describeTake();
    case State::Cancelled: return {tr("Stopped before the end. F5 simulates it all."), theme::colours().amber};
    case State::OutOfDate:
        return {tr("The script has not been simulated as it is now. F5 does that."), theme::colours().amber};
    case State::HasErrors:
        return {workspace_.playback.take() ? tr("The script has errors, so this is the last good take")
                                           : tr("The script has errors, so there is nothing to play yet"),
                theme::colours().red};
    case State::Failed:
        return {tr("The simulation failed: %1").arg(workspace_.simulator.failure()), theme::colours().red};
    }
    return {};
}

} // namespace troupe
