#include "app/studio/window/main_window.h"

#include "app/studio/window/navigator.h"
#include "app/studio/window/status_line.h"
#include "app/studio/window/tabs/actor_tab.h"
#include "app/studio/window/tabs/network_tab.h"
#include "app/studio/window/tabs/story_tab.h"
#include "app/studio/window/top_bar.h"
#include "core/authoring/declaration_at.h"
#include "editors/calendar/calendar_editor.h"
#include "editors/cast/cast_panel.h"
#include "editors/common/keyboard_focus.h"
#include "editors/common/widgets.h"
#include "editors/forms/declaration_list.h"
#include "editors/problems/problem_list.h"
#include "editors/retake/retake_panel.h"
#include "editors/script/script_editor.h"
#include "editors/script/script_pane.h"
#include "editors/settings/settings_panel.h"
#include "editors/story/story_editor.h"
#include "editors/timeline/timeline.h"
#include "editors/why/why_panel.h"
#include "viewport/viewport.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace troupe {
namespace {

using View = ViewArea::View;

constexpr QSize kPreferredSize{1600, 1000};
constexpr QSize kSmallestSize{1100, 640};
constexpr int kWhyWidth = 320;

/// Keys that play and seek everywhere else keep their usual meaning in a control that has one for them.
bool needsKey(const QWidget* control, int key) {
    if (key == Qt::Key_Space) {
        return qobject_cast<const QAbstractButton*>(control) != nullptr ||
               qobject_cast<const QComboBox*>(control) != nullptr;
    }
    return (key == Qt::Key_Home || key == Qt::Key_End) && (qobject_cast<const QAbstractItemView*>(control) != nullptr ||
                                                           qobject_cast<const QAbstractSlider*>(control) != nullptr);
}

DeclarationList* listIn(const QWidget* editor) {
    return editor == nullptr ? nullptr : editor->findChild<DeclarationList*>();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, QSettings& settings)
    : workspace_(workspace),
      settings_(settings),
      topBar_(new TopBar(workspace, this)),
      views_(new ViewArea(workspace)),
      cast_(new CastPanel(workspace.simulator, workspace.playback)),
      castSide_(new QWidget),
      why_(new WhyPanel(workspace.playback)),
      timeline_(new Timeline(workspace.document, workspace.simulator, workspace.playback)),
      status_(new StatusLine(workspace)),
      settingsPanel_(new SettingsPanel(workspace.document, workspace.simulator)),
      navigator_(new Navigator(this)),
      focusRing_(new FocusRing(this)) {
    setMenuWidget(topBar_);
    setStatusBar(status_);
    // Left to its layout, the window would outgrow the screen in the moment when an editor has come and the side panels
    // have yet to go.
    setMinimumSize(kSmallestSize);
    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        resize(kPreferredSize.boundedTo(screen()->availableSize()));
        // A window as tall as the screen would have its status bar pushed off it by the title bar.
        setWindowState(height() == screen()->availableSize().height() ? Qt::WindowMaximized : Qt::WindowNoState);
    }
    layOutPanels();
    addMenus();
    connectPanels();
    views_->viewport().setFocus();
}

/// A window that is made lower would otherwise take it all from the stage.
void MainWindow::resizeEvent(QResizeEvent* event) {
    const int most = std::max(Timeline::heightForRows(3), height() / 4);
    if (event->size().height() < event->oldSize().height() && timeline_->height() > most) {
        rows_->setSizes({rows_->height() - most, most});
    }
}

MainWindow::Place MainWindow::leave() {
    Place place{.views = views_->arrangement(),
                .inScript = views_->script().editor().selectedRange(),
                .camera = views_->viewport().view()};
    if (const DeclarationList* list = listIn(views_->currentTab().editor)) {
        place.selected = list->selected();
    }
    // Only in this view do the side panels have their sizes.
    views_->setView(View::Stage);
    place.panelsShown = {castSwitch_->isChecked(), whySwitch_->isChecked(), timelineSwitch_->isChecked()};
    settings_.setValue("window/geometry", saveGeometry());
    settings_.setValue("window/columns", columns_->saveState());
    settings_.setValue("window/rows", unfoldedRows_.isEmpty() ? rows_->saveState() : unfoldedRows_);
    return place;
}

void MainWindow::resume(const Place& place) {
    qsizetype index = 0;
    for (QAction* panel : {castSwitch_, whySwitch_, timelineSwitch_}) {
        panel->setChecked(place.panelsShown.value(index++, true));
    }
    views_->arrange(place.views);
    if (place.camera) {
        views_->viewport().setView(*place.camera);
    }
    views_->script().editor().reveal(place.inScript);
    if (DeclarationList* list = listIn(views_->currentTab().editor); list != nullptr && !place.selected.empty()) {
        list->select(place.selected);
    }
}

bool MainWindow::focusNextPrevChild(bool next) {
    // Qt also asks for this when the control that has the keyboard goes away.
    const QWidget* current = focusWidget();
    const bool goesAway = current != nullptr && !(current->isVisible() && current->isEnabled());
    return goesAway ? QMainWindow::focusNextPrevChild(next) : focusRing_->step(next);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && needsKey(focusWidget(), static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    // An Escape that nothing else has used, to close a list of completions for instance.
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        workspace_.playback.select({});
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayDiscard());
    if (event->isAccepted()) {
        leave();
    }
}

void MainWindow::layOutPanels() {
    QBoxLayout* left = makeColumn(castSide_);
    left->addWidget(cast_, 4);
    auto* retake = new RetakePanel(workspace_.playback, castSide_);
    connect(retake, &RetakePanel::actorActivated, views_, &ViewArea::showActor);
    connect(retake, &RetakePanel::gathered, settingsPanel_, &SettingsPanel::setRoomShort);
    left->addWidget(retake, 3);
    left->addWidget(settingsPanel_, 3);
    auto* calendar = new CalendarEditor(workspace_);
    connect(calendar, &CalendarEditor::sourceRequested, views_, &ViewArea::showSource);
    views_->addEditor(tr("Calendar"), calendar, ViewArea::Stage::Hidden);
    picker_ = &addStagePicker(*views_);
    StagePicker& picker = *picker_;
    addActorEditor(*views_, workspace_, picker);
    StoryEditor& stories = addStoryEditor(*views_, workspace_, picker);
    leadToStoryEditor(stories, *views_, workspace_, *cast_, *why_, *timeline_);
    connect(&stories, &StoryEditor::whyRequested, this,
            [this] { whySwitch_->setChecked(whySwitch_->isChecked() || hasRoomForWhy()); });
    castSide_->setMinimumWidth(200);
    why_->setMinimumWidth(260);
    columns_ = makeSplitter(Qt::Horizontal, {castSide_, views_, why_}, 1);
    columns_->setSizes({kCastWidth, width() - kCastWidth - kWhyWidth, kWhyWidth});
    columns_->restoreState(settings_.value("window/columns").toByteArray());
    rows_ = makeSplitter(Qt::Vertical, {columns_, timeline_}, 0);
    const int timelineHeight = Timeline::heightForRows(height() < 900 ? 3 : 5);
    rows_->setSizes({height() - timelineHeight, timelineHeight});
    rows_->restoreState(settings_.value("window/rows").toByteArray());

    setCentralWidget(new QWidget);
    QBoxLayout* column = makeColumn(centralWidget());
    files_ = new FileCommands(workspace_, settings_, *column, this);
    column->addWidget(rows_, 1);
    networks_ = new NetworkTab(workspace_, *views_, *files_, picker, *why_, this);
}

void MainWindow::connectPanels() {
    connect(files_, &FileCommands::noted, status_, &StatusLine::note);
    connect(cast_, &CastPanel::actorActivated, views_, &ViewArea::showActor);
    connect(timeline_, &Timeline::actorActivated, views_, &ViewArea::showActor);
    connect(why_, &WhyPanel::actorRequested, views_, &ViewArea::showActor);
    connect(why_, &WhyPanel::drawingRequested, views_, &ViewArea::showDrawing);
    connect(&views_->problems(), &ProblemList::sourceRequested, this, &MainWindow::showCause);
    connect(views_, &ViewArea::settingsRequested, this, [this] {
        castSwitch_->setChecked(true);
        settingsPanel_->offerFirstNumber();
    });
    connect(cast_, &CastPanel::pieceChosen, &views_->viewport(), &Viewport::highlightPiece);
    connect(cast_, &CastPanel::pieceActivated, this, [this](const std::string& name) {
        views_->showStage();
        views_->viewport().framePiece(name);
    });
    connect(views_, &ViewArea::viewChanged, this, &MainWindow::makeRoomForView);
    connect(&views_->viewport(), &Viewport::picked, this, [this](ActorId actor) {
        if (actor.valid() && putAway_.contains(whySwitch_) && hasRoomForWhy()) {
            whySwitch_->setChecked(true);
        }
    });
}

bool MainWindow::hasRoomForWhy() const {
    const int extra = views_->showsWideEditor() && views_->isSplit() ? kWhyWidth : 0;
    return views_->view() != View::Editor || width() >= kPreferredSize.width() + extra;
}

/// Between both side panels, neither the script nor the stage would be wide enough.
void MainWindow::makeRoomForView() {
    // Stories are edited on the timeline too.
    const bool needsHeight =
        views_->view() == View::Editor && qobject_cast<StoryEditor*>(views_->currentTab().editor) == nullptr;
    foldTimeline(needsHeight && height() < kPreferredSize.height());
    for (QAction* panel : std::exchange(putAway_, {})) {
        panel->setChecked(true);
    }
    for (QAction* panel : {castSwitch_, whySwitch_}) {
        const bool inUse = panel == whySwitch_ && workspace_.playback.selection().valid() && hasRoomForWhy();
        if ((views_->isSplit() || views_->showsWideEditor()) && panel->isChecked() && !inUse) {
            panel->setChecked(false);
            putAway_.append(panel);
        }
    }
}

/// Only those who are in the script already are led to a line, unless nothing else can show the cause.
void MainWindow::showCause(const SourceLocation& location) {
    const Document& document = workspace_.document;
    if (views_->view() != View::Script) {
        const bool isOwn = location.file == document.source().name;
        const std::optional<authoring::Handle> holder =
            isOwn ? authoring::soundDeclarationAt(*document.script(), location.range.begin) : std::nullopt;
        if ((holder && navigator_->open(*holder)) || (!isOwn && !hasErrors(workspace_.simulator.check().diagnostics))) {
            return;
        }
    }
    views_->showSource(location);
}

/// On a low screen, a canvas or a form needs the height more than the rows of actors do.
void MainWindow::foldTimeline(bool folded) {
    if (folded && unfoldedRows_.isEmpty()) {
        unfoldedRows_ = rows_->saveState();
        rows_->setSizes({height() - Timeline::heightForRows(0), Timeline::heightForRows(0)});
    } else if (!folded && !unfoldedRows_.isEmpty()) {
        rows_->restoreState(std::exchange(unfoldedRows_, {}));
    }
}

} // namespace troupe
