#include "app/studio/window/directing/compare_commands.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/navigator.h"
#include "app/studio/window/side_panel.h"
#include "app/studio/window/status_line.h"
#include "app/studio/window/view_area.h"
#include "editors/common/wording.h"
#include "editors/compare/compare_panel.h"
#include "editors/compare/held_take.h"
#include "editors/playback/workspace.h"
#include "viewport/camera/camera.h"
#include "viewport/viewport.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QSplitter>

namespace troupe {
namespace {

/// The same actor in the other take. Not valid if that has none, or either take is null.
ActorId counterpart(ActorId actor, const Take* own, const Take* other) {
    if (!actor.valid() || own == nullptr || other == nullptr) {
        return {};
    }
    const auto same = std::ranges::find(other->actors(), own->actors()[actor.index()].key, &ActorRecord::key);
    return same == other->actors().end() ? ActorId() : same->id;
}

} // namespace

CompareCommands::CompareCommands(const WindowParts& parts, SidePanel& side)
    : QObject(&parts.window),
      parts_(parts),
      side_(side),
      held_(HeldTake::of(parts.workspace)),
      panel_(new ComparePanel(parts.workspace, held_)) {
    side.addPage(panel_, tr("What differs"), SidePanel::Stay::UnderOthers);
    hold_ = parts.directMenu.addAction(tr("&Hold this take"), Qt::CTRL | Qt::Key_H, this, [this] {
        held_.holdTakeOnShow();
        parts_.status.note(
            tr("The take is held. Change something, and then choose Direct > Compare with the held take."));
    });
    hold_->setObjectName("holdTake");
    compare_ = parts.directMenu.addAction(tr("C&ompare with the held take"), Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    compare_->setObjectName("compareTakes");
    compare_->setCheckable(true);
    parts.directMenu.addAction(tr("Compare with a saved &take…"), this, &CompareCommands::openFile);
    connect(compare_, &QAction::toggled, this, &CompareCommands::setComparing);
    connect(&side, &SidePanel::pageClosed, this,
            [this](const QWidget* page) { compare_->setChecked(compare_->isChecked() && page != panel_); });
    connect(panel_, &ComparePanel::actorActivated, &parts.views, &ViewArea::showActor);
    connect(panel_, &ComparePanel::openRequested, &parts.navigator, &Navigator::open);
    connect(&held_, &HeldTake::changed, this, &CompareCommands::showHeldTake);
    connect(&parts.workspace.simulator, &Simulator::stateChanged, this, &CompareCommands::enable);
    enable();
}

void CompareCommands::openFile() {
    const QString path =
        QFileDialog::getOpenFileName(&parts_.window, tr("Compare with a saved take"), {}, tr("Takes (*.take)"));
    try {
        if (!path.isEmpty()) {
            held_.open(path);
            compare_->setChecked(true);
        }
    } catch (const Failure& failure) {
        showError(&parts_.window, tr("The take could not be opened."), worded(failure));
    }
}

void CompareCommands::enable() {
    hold_->setEnabled(held_.canHold());
    compare_->setEnabled(held_.take() != nullptr);
}

void CompareCommands::setComparing(bool comparing) {
    Viewport& first = parts_.views.viewport();
    first.setTitle(comparing ? tr("This take") : QString());
    if (comparing) {
        parts_.views.setView(ViewArea::View::Stage);
        side_.openPage(panel_);
        makeSecondView();
        showHeldTake();
    } else {
        first.removeEventFilter(this);
        delete second_;
        side_.closePage(panel_);
    }
    emit comparingChanged(comparing);
}

void CompareCommands::makeSecondView() {
    Viewport& first = parts_.views.viewport();
    Playback& playback = parts_.workspace.playback;
    second_ = new Viewport;
    second_->setObjectName("heldView");
    second_->setAccessibleName(tr("The held take"));
    second_->hideControls();
    second_->setQuality(first.quality());
    second_->setTime(playback.time());
    auto* splitter = qobject_cast<QSplitter*>(first.parentWidget());
    const int place = splitter->indexOf(&first);
    splitter->insertWidget(place + 1, second_);
    splitter->setStretchFactor(place + 1, 1);
    QList<int> sizes = splitter->sizes();
    sizes[place] = sizes[place + 1] = std::max(first.width(), 2) / 2;
    splitter->setSizes(sizes);
    first.installEventFilter(this);

    const auto followMotion = [this, &playback] { second_->setPlaying(playback.playing() || playback.held()); };
    followMotion();
    connect(&playback, &Playback::playingChanged, second_, followMotion);
    connect(&playback, &Playback::heldChanged, second_, followMotion);
    connect(&playback, &Playback::timeChanged, second_, &Viewport::setTime);
    connect(&playback, &Playback::selectionChanged, second_, [this] { showSelection(); });
    connect(&first, &Viewport::qualityChanged, second_, &Viewport::setQuality);
    connect(&first, &Viewport::viewChanged, second_, [this, &first](const Camera& camera) {
        if (second_->topLevel() != first.topLevel()) {
            second_->setTopLevel(first.topLevel());
        }
        second_->setView(camera);
    });
    connect(second_, &Viewport::steered, &first, [this, &first] {
        if (const std::optional<Camera> camera = second_->view()) {
            first.setView(*camera);
        }
    });
    connect(second_, &Viewport::picked, this, [this, &playback](ActorId actor) {
        playback.select(counterpart(actor, held_.take().get(), playback.take().get()));
    });
    connect(second_, &Viewport::failed, this, [this](const Diagnostic& problem) {
        parts_.status.note(worded(problem));
        QTimer::singleShot(0, &held_, &HeldTake::release);
    });
}

void CompareCommands::showHeldTake() {
    enable();
    compare_->setChecked(compare_->isChecked() && held_.take());
    if (second_) {
        second_->setTake(held_.take());
        second_->setTitle(tr("Held take: %1").arg(held_.label()));
        if (const std::optional<Camera> camera = parts_.views.viewport().view()) {
            second_->setView(*camera);
        }
        showSelection();
    }
}

void CompareCommands::showSelection() {
    const Playback& playback = parts_.workspace.playback;
    second_->setSelection(counterpart(playback.selection(), playback.take().get(), held_.take().get()));
}

bool CompareCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (second_ && (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)) {
        second_->setVisible(event->type() == QEvent::ShowToParent);
    }
    return false;
}

} // namespace troupe
