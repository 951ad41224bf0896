#include "editors/timeline/timeline.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/playback/simulator.h"
#include "editors/retake/keeper.h"
#include "editors/timeline/time_readout.h"
#include "editors/timeline/track_painter.h"
#include "editors/timeline/track_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>
#include <QToolTip>

namespace troupe {
namespace {

constexpr int kBarHeight = 42;
constexpr int kZoomStops = 100;
/// What the bar needs for everything but the legend.
constexpr int kWidthOfControls = 980;

QWidget* makeLegend() {
    auto* legend = new QWidget;
    QBoxLayout* row = makeRow(legend);
    for (std::size_t index = 0; index < namesOf(ActivityKind{}).size(); ++index) {
        const auto kind = static_cast<ActivityKind>(index);
        auto* dot = new QLabel;
        dot->setFixedSize(8, 8);
        dot->setStyleSheet("border-radius: 4px; background: " + theme::colourOf(kind).name());
        row->addWidget(dot);
        row->addSpacing(5);
        row->addWidget(makeLabel(worded(kind), "muted"));
        row->addSpacing(12);
    }
    return legend;
}

} // namespace

Timeline::Timeline(Document& document, Simulator& simulator, Playback& playback, QWidget* parent)
    : QWidget(parent),
      document_(document),
      simulator_(simulator),
      playback_(playback),
      tracks_(new TrackView(playback)),
      legend_(makeLegend()) {
    auto* controls = new QWidget;
    controls->setFixedHeight(kBarHeight);
    // The legend gives way in a narrow window, so it must not hold the window open.
    controls->setMinimumWidth(kWidthOfControls);
    QBoxLayout* bar = makeRow(controls);
    bar->setContentsMargins(16, 0, 16, 0);
    auto* heading = new QWidget;
    heading->setFixedWidth(tracks::kLeft - 16);
    QBoxLayout* headingRow = makeRow(heading);
    headingRow->setContentsMargins(0, 0, 20, 0);
    headingRow->addWidget(makeLabel(tr("Timeline"), "heading"), 1);
    headingRow->addWidget(makeTimeFormatBox(playback));
    bar->addWidget(heading);
    auto* readout = new TimeReadout(playback);
    bar->addWidget(readout);
    bar->addStretch(1);
    addTransport(*bar);
    bar->addStretch(1);
    bar->addSpacing(16);
    bar->addWidget(legend_);
    bar->addSpacing(16);
    bar->addWidget(makeLabel(tr("Zoom"), "muted"));
    bar->addSpacing(8);
    bar->addWidget(makeZoom());

    QBoxLayout* column = makeColumn(this);
    column->addWidget(controls);
    column->addWidget(tracks_, 1);
    addAction(tr("Go to a time…"), Qt::CTRL | Qt::Key_G, readout, &TimeReadout::askForTime);
    connect(tracks_, &TrackView::cueMoved, this, &Timeline::moveCue);
    connect(tracks_, &TrackView::actorActivated, this, &Timeline::actorActivated);
    connect(tracks_, &TrackView::storyMoved, this, &Timeline::moveStory);
    connect(tracks_, &TrackView::storyActivated, this, &Timeline::storyActivated);
    auto* stories = new StoryTracker(simulator, playback, this);
    connect(stories, &StoryTracker::changed, this, [this, stories] { tracks_->setStories(stories->states()); });
}

int Timeline::heightForRows(int rows) {
    return kBarHeight + tracks::kRowsTop + tracks::kFilmHeight + rows * tracks::kRowHeight;
}

void Timeline::addLane(QWidget* lane) {
    layout()->addWidget(lane);
}

bool Timeline::event(QEvent* event) {
    // The bar's needs change with the text of the time, as well as with the window.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        const int needed = legend_->parentWidget()->layout()->sizeHint().width();
        legend_->setVisible(width() >= needed + (legend_->isHidden() ? legend_->sizeHint().width() : 0));
    }
    return QWidget::event(event);
}

void Timeline::addTransport(QBoxLayout& bar) {
    const auto add = [&](const QString& icon, const QString& text, const QKeySequence& key, auto act) {
        connect(addControl(bar, icon, text, key), &QAction::triggered, this, act);
    };
    add("to-start", tr("Go to the start"), Qt::Key_Home, [this] { playback_.seek(0); });
    add("previous-event", tr("Previous event"), Qt::Key_BracketLeft, [this] { playback_.seekPreviousEvent(); });
    add("step-back", tr("Step back"), Qt::Key_Comma, [this] { playback_.step(-1); });
    addPlayButton(bar);
    add("step-forward", tr("Step forward"), Qt::Key_Period, [this] { playback_.step(1); });
    add("next-event", tr("Next event"), Qt::Key_BracketRight, [this] { playback_.seekNextEvent(); });
    add("to-end", tr("Go to the end"), Qt::Key_End, [this] {
        playback_.setPlaying(false);
        playback_.seek(playback_.recorded());
    });
    bar.addSpacing(8);
    bar.addWidget(makeSpeeds());
    bar.addSpacing(8);
    QAction* loop = addControl(bar, "loop", tr("Loop"), Qt::CTRL | Qt::Key_R);
    loop->setCheckable(true);
    loop->setChecked(playback_.looping());
    connect(loop, &QAction::toggled, &playback_, &Playback::setLooping);
}

QAction* Timeline::addControl(QBoxLayout& bar, const QString& icon, const QString& text, const QKeySequence& key) {
    QAction* action = addAction(theme::icon(icon), text, key);
    action->setObjectName(icon);
    action->setIconVisibleInMenu(false);
    QToolButton* button = makeToolButton(action);
    button->setProperty("look", icon == "play" ? "primary" : "");
    bar.addWidget(button);
    bar.addSpacing(3);
    return action;
}

void Timeline::addPlayButton(QBoxLayout& bar) {
    QAction* play = addControl(bar, "play", tr("Play or pause"), Qt::Key_Space);
    const auto showState = [play](bool playing) {
        play->setIcon(theme::icon(playing ? "pause" : "play", theme::colours().chrome));
    };
    showState(playback_.playing());
    connect(&playback_, &Playback::playingChanged, play, showState);
    connect(play, &QAction::triggered, this, [this] { playback_.setPlaying(!playback_.playing()); });
}

QWidget* Timeline::makeSpeeds() {
    auto* speeds = new QComboBox;
    speeds->setObjectName("speed");
    speeds->setAccessibleName(tr("Speed"));
    speeds->setToolTip(tr("Speed"));
    speeds->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 60.0, 600.0}) {
        speeds->addItem(locale().toString(speed) + "×", speed);
    }
    speeds->setCurrentIndex(speeds->findData(playback_.speed()));
    connect(speeds, &QComboBox::currentIndexChanged, this,
            [this, speeds] { playback_.setSpeed(speeds->currentData().toDouble()); });
    return speeds;
}

QWidget* Timeline::makeZoom() {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Zoom"));
    slider->setToolTip(tr("Or turn the wheel over the ruler"));
    slider->setRange(0, kZoomStops);
    slider->setFixedWidth(92);
    slider->setFocusPolicy(Qt::TabFocus);
    connect(slider, &QSlider::valueChanged, this,
            [this](int stop) { tracks_->setZoom(static_cast<double>(stop) / kZoomStops); });
    connect(tracks_, &TrackView::zoomChanged, slider, [slider](double zoom) {
        const QSignalBlocker quiet(slider);
        slider->setValue(static_cast<int>(std::lround(zoom * kZoomStops)));
    });
    return slider;
}

void Timeline::moveCue(const std::string& name, const std::string& offset, Ticks earliest) {
    const Check& check = simulator_.check();
    if (check.source.text != document_.text()) {
        // Only the check that is on its way knows where the number now stands.
        connect(
            &simulator_, &Simulator::checked, this, [this, name, offset, earliest] { moveCue(name, offset, earliest); },
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    const auto timed = std::ranges::find(check.outline->timed, name, &TimedDeclaration::name);
    if (timed != check.outline->timed.end() && timed->offset) {
        document_.edit(tr("Move %1").arg(toQt(name)), {{timed->offsetRange, offset}});
        simulator_.noteChangeAt(earliest);
    }
}

void Timeline::moveStory(const std::string& name, authoring::StoryWindow before, authoring::StoryWindow after) {
    const authoring::Script script(document_.source());
    authoring::TextEdits edits = authoring::moveStory(script, {"story", name}, before, after);
    if (applyEdits(document_.text(), edits) == document_.text()) {
        return;
    }
    try {
        if (playback_.take()) {
            std::ranges::move(releaseForStory(name, document_, simulator_, *playback_.take()),
                              std::back_inserter(edits));
        }
    } catch (const Failure& failure) {
        // The story still moves, and its outcome then says who is kept.
        QToolTip::showText(QCursor::pos(), plainToolTip(worded(failure)), this);
    }
    document_.edit(tr("Move %1").arg(toQt(name)), std::move(edits));
    // The director may steer from any moment before the story, so no swap can be sure to come soon enough.
    simulator_.noteChangeAt({});
    tracks_->holdStory(toQt(name), after);
}

} // namespace troupe
