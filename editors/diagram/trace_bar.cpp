#include "editors/diagram/trace_bar.h"

#include "editors/common/mnemonic.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/diagram/diagram_scene.h"
#include "editors/playback/playback.h"
#include "editors/sentence/chips.h"

#include <QMenu>

namespace troupe {
namespace {

constexpr int kMostFollowers = 20;

/// When the actor had last moved in the diagram, as of that time.
Ticks lastMove(const Take& take, ActorId actor, const std::string& diagram, Ticks time) {
    const std::vector<DiagramTrace> traces = tracesOf(take, actor, time);
    const auto found = std::ranges::find(traces, diagram, &DiagramTrace::diagram);
    return found == traces.end() ? -kNever : found->since;
}

/// `since` itself if it never moves again.
Ticks nextMove(const Take& take, ActorId actor, const std::string& diagram, Ticks since) {
    Ticks before = since;
    Ticks after = take.recordedUntil();
    if (lastMove(take, actor, diagram, after) == since) {
        return since;
    }
    while (after - before > Ticks{1}) {
        const Ticks middle = (before + after) / 2;
        (lastMove(take, actor, diagram, middle) == since ? before : after) = middle;
    }
    return after;
}

} // namespace

TraceBar::TraceBar(Playback& playback, DiagramSession& session, DiagramScene& graph, QWidget* parent)
    : QFrame(parent),
      playback_(playback),
      session_(session),
      graph_(graph),
      account_(makeLabel({}, "muted")),
      previous_(makeIconButton("left", tr("Go to where this actor last moved on"))),
      next_(makeIconButton("right", tr("Go to where this actor next moves on"))) {
    setObjectName("traceBar");
    previous_->setObjectName("previousMove");
    next_->setObjectName("nextMove");
    account_->setObjectName("trace");
    account_->setWordWrap(true);
    account_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // Whatever it says, so that the graph keeps its size while the take plays.
    account_->setFixedHeight(3 * QFontMetrics(theme::font(12)).lineSpacing() + 2);
    QPushButton* followers = makeButton(tr("Who follows it"), "menu");
    followers->setObjectName("followers");
    followers->setToolTip(tr("Those who follow this at the playhead, and where each of them is in it."));
    followers->setMenu(new QMenu(followers));
    QBoxLayout* row = makeRow(this);
    row->setContentsMargins(8, 2, 8, 2);
    row->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{followers, previous_, next_, account_}) {
        row->addWidget(part, part == account_ ? 1 : 0);
    }

    throttle_.setSingleShot(true);
    throttle_.setInterval(60);
    const auto refreshSoon = [this] {
        if (isVisible() && !throttle_.isActive()) {
            throttle_.start();
        }
    };
    connect(&throttle_, &QTimer::timeout, this, &TraceBar::refresh);
    connect(&playback, &Playback::timeChanged, this, refreshSoon);
    connect(&playback, &Playback::takeGrew, this, refreshSoon);
    connect(&playback, &Playback::takeChanged, this, refreshSoon);
    connect(&playback, &Playback::selectionChanged, this, refreshSoon);
    connect(&session, &DiagramSession::navigated, this, refreshSoon);
    connect(followers->menu(), &QMenu::aboutToShow, this, [this, followers] { fillFollowers(*followers->menu()); });
    connect(previous_, &QPushButton::clicked, this, [this] { step(false); });
    connect(next_, &QPushButton::clicked, this, [this] { step(true); });
}

void TraceBar::showEvent(QShowEvent* /*event*/) {
    throttle_.start();
}

void TraceBar::refresh() {
    std::vector<DiagramTrace> traces;
    QString name;
    playback_.read([&](const Take& take) {
        if (const ActorId actor = playback_.selection(); actor.valid()) {
            traces = tracesOf(take, actor, fromSeconds(playback_.time()));
            name = toQt(take.actors()[actor.index()].name);
        }
    });
    trace_ = traceAmong(traces);
    graph_.showTraces(std::move(traces));
    account_->setText(
        trace_
            ? tr("%1, since %2: %3").arg(name, playback_.clock().timeAt(trace_->since), worded(toRemark(*trace_).text))
        : name.isEmpty() ? tr("Select somebody, and where they are in this lights up as the take plays.")
                         : tr("%1 does not follow this at the playhead.").arg(name));
    account_->setToolTip(plainToolTip(account_->text()));
    previous_->setEnabled(trace_.has_value());
    next_->setEnabled(trace_.has_value());
}

std::optional<DiagramTrace> TraceBar::traceAmong(const std::vector<DiagramTrace>& traces) const {
    auto found = std::ranges::find(traces, session_.handle().name, &DiagramTrace::diagram);
    if (found == traces.end()) {
        const auto isHere = [this](const std::string& key) { return session_.diagram().withKey(key).valid(); };
        found = std::ranges::find_if(
            traces, [&](const DiagramTrace& each) { return std::ranges::any_of(each.active, isHere); });
    }
    return found == traces.end() ? std::nullopt : std::optional(*found);
}

void TraceBar::fillFollowers(QMenu& menu) {
    menu.clear();
    playback_.read([&](const Take& take) {
        for (const ActorId actor : playback_.listedActors()) {
            if (menu.actions().size() == kMostFollowers) {
                break;
            }
            if (const std::optional<DiagramTrace> trace =
                    traceAmong(tracesOf(take, actor, fromSeconds(playback_.time())))) {
                menu.addAction(
                    withoutMnemonic(tr("%1: %2").arg(toQt(take.actors()[actor.index()].name), worded(trace->position))),
                    this, [this, actor] { playback_.select(actor); });
            }
        }
    });
    if (menu.isEmpty()) {
        menu.addAction(tr("Nobody does at the playhead"))->setEnabled(false);
    }
}

void TraceBar::step(bool forwards) {
    refresh();
    if (!trace_) {
        return;
    }
    Ticks time = fromSeconds(playback_.time());
    playback_.read([&](const Take& take) {
        const ActorId actor = playback_.selection();
        time = forwards ? std::max(time, nextMove(take, actor, trace_->diagram, trace_->since))
                        : std::max(Ticks{}, lastMove(take, actor, trace_->diagram, time - Ticks{1}));
    });
    playback_.setPlaying(false);
    playback_.seek(toSeconds(time));
    refresh();
}

} // namespace troupe
