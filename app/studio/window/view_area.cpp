#include "app/studio/window/view_area.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/playback/workspace.h"
#include "editors/problems/problem_list.h"
#include "editors/script/script_pane.h"
#include "viewport/viewport.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>

#include <algorithm>

namespace troupe {
namespace {

constexpr int kEditorShare = 9000;
constexpr int kWideEditorShare = 14000;
constexpr int kScriptShare = 4500;
constexpr int kStageShare = 5500;

/// The editors, in the order of their tabs and of the keys from Ctrl+2 to Ctrl+0.
constexpr std::array kEditors{"StageEditor",   "ActorEditor",    "ActionEditor", "CalendarEditor", "StoryEditor",
                              "NetworkEditor", "LibraryBrowser", "ScriptPane",   "DiagramEditor"};

/// The stage is 0. An editor that is not listed comes last.
int rankOf(const QWidget* editor) {
    const auto names = [editor](const char* name) {
        return editor->objectName().compare(name, Qt::CaseInsensitive) == 0 ||
               editor->inherits((QByteArray("troupe::") + name).constData());
    };
    return editor == nullptr ? 0 : 1 + static_cast<int>(std::ranges::find_if(kEditors, names) - kEditors.begin());
}

/// The first that fits, or else the last.
QString fitting(const QStringList& wordings, const QWidget& hint, int room) {
    constexpr int kIconAndMargins = 44;
    const auto fits = [&](const QString& text) {
        return hint.fontMetrics().horizontalAdvance(text) + kIconAndMargins <= room;
    };
    return *std::find_if(wordings.begin(), wordings.end() - 1, fits);
}

} // namespace

ViewArea::ViewArea(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      tabBar_(new QTabBar),
      invitation_(makeButton({}, "link")),
      alert_(makeButton({}, "alert")),
      stageSwitch_(new QCheckBox(tr("Show the stage"))),
      viewport_(new Viewport),
      script_(new ScriptPane(workspace.document, workspace.simulator)),
      problems_(new ProblemList(workspace.document, workspace.simulator, workspace.playback)),
      sides_(makeSplitter(Qt::Horizontal, {viewport_}, 0)) {
    QSplitter* rows = makeSplitter(Qt::Vertical, {sides_, problems_}, 0);
    rows->setSizes({500, 96});
    QBoxLayout* column = makeColumn(this);
    column->addWidget(makeTabRow());
    column->addWidget(rows, 1);
    addEditor(tr("Stage"), nullptr, Stage::Beside);
    addEditor(tr("Script"), script_, Stage::Beside);
    connectViewport();
    connect(tabBar_, &QTabBar::currentChanged, this, &ViewArea::followTab);
    connect(problems_, &ProblemList::actorRequested, this, &ViewArea::showActor);
    connect(problems_, &ProblemList::countChanged, this, &ViewArea::followProblems);
    followTab();
}

ViewArea::View ViewArea::view() const {
    const QWidget* editor = currentTab().editor;
    return editor == nullptr ? View::Stage : editor == script_ ? View::Script : View::Editor;
}

void ViewArea::setView(View view) {
    showEditor(view == View::Script ? script_ : nullptr);
}

void ViewArea::addEditor(const QString& name, QWidget* editor, Stage stage, Width room) {
    const int rank = rankOf(editor);
    const auto next = std::ranges::find_if(tabs_, [rank](const Tab& each) { return rankOf(each.editor) > rank; });
    const auto place = static_cast<int>(next - tabs_.begin());
    auto* action = new QAction(name, this);
    if (rank <= std::ssize(kEditors)) {
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + (rank + 1) % 10));
    }
    connect(action, &QAction::triggered, this, [this, editor] { showEditor(editor); });
    insertAction(next == tabs_.end() ? nullptr : next->action, action);
    tabs_.insert(next, {.editor = editor, .stage = stage, .room = room, .action = action});
    tabBar_->insertTab(place, name);
    tabBar_->setTabToolTip(place, action->shortcut().toString(QKeySequence::NativeText));
    // A hidden tab bar does not tell its layout that it has grown.
    tabBar_->updateGeometry();
    if (editor != nullptr) {
        editor->hide();
        sides_->insertWidget(place - 1, editor);
        sides_->setStretchFactor(place - 1, 1);
        shareWidth();
    }
}

void ViewArea::showEditor(QWidget* editor) {
    tabBar_->setCurrentIndex(static_cast<int>(std::ranges::find(tabs_, editor, &Tab::editor) - tabs_.begin()));
}

const ViewArea::Tab& ViewArea::currentTab() const {
    return tabs_[static_cast<std::size_t>(tabBar_->currentIndex())];
}

bool ViewArea::isSplit() const {
    return view() != View::Stage && currentTab().stage == Stage::Beside;
}

bool ViewArea::showsWideEditor() const {
    return currentTab().room == Width::Whole;
}

void ViewArea::showScript() {
    showEditor(script_);
}

void ViewArea::showStage() {
    stageSwitch_->setChecked(true);
}

void ViewArea::showDrawing() {
    tabBar_->setCurrentIndex(1);
}

void ViewArea::showSource(const SourceLocation& location) {
    showScript();
    // Where to scroll to depends on the size that the script is about to get.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    script_->reveal(location);
}

void ViewArea::showActor(ActorId actor) {
    showStage();
    viewport_->frameActor(actor);
}

void ViewArea::showNextProblem() {
    problemsOpen_ = problems_->problemCount() > 0;
    showHints();
    problems_->showNext();
}

ViewArea::Arrangement ViewArea::arrangement() const {
    Arrangement now{.current = tabBar_->currentIndex(), .problemsOpen = problemsOpen_};
    std::ranges::transform(tabs_, std::back_inserter(now.stages), &Tab::stage);
    return now;
}

void ViewArea::arrange(const Arrangement& arrangement) {
    for (std::size_t index = 0; index < std::min(tabs_.size(), arrangement.stages.size()); ++index) {
        tabs_[index].stage = arrangement.stages[index];
    }
    problemsOpen_ = arrangement.problemsOpen;
    tabBar_->setCurrentIndex(arrangement.current);
    showHints();
}

void ViewArea::resizeEvent(QResizeEvent* /*event*/) {
    showHints();
}

QWidget* ViewArea::makeTabRow() {
    tabBar_->setObjectName("viewTabs");
    tabBar_->setAccessibleName(tr("View"));
    tabBar_->setDrawBase(false);
    tabBar_->setUsesScrollButtons(false);
    invitation_->setObjectName("invitation");
    alert_->setObjectName("alert");
    auto* frame = new QFrame;
    frame->setObjectName("viewBar");
    frame->setFixedHeight(kPanelHeadingHeight);
    QBoxLayout* row = makeRow(frame);
    row->setContentsMargins(4, 0, 8, 0);
    row->addWidget(tabBar_, 0, Qt::AlignBottom);
    row->addStretch(1);
    for (QPushButton* hint : {invitation_, alert_}) {
        hint->setMinimumWidth(1);
        row->addWidget(hint);
    }
    stageSwitch_->setObjectName("stageSwitch");
    stageSwitch_->setFocusPolicy(Qt::TabFocus);
    row->addWidget(stageSwitch_);
    connect(stageSwitch_, &QCheckBox::toggled, this, [this](bool shown) {
        tabs_[static_cast<std::size_t>(tabBar_->currentIndex())].stage = shown ? Stage::Beside : Stage::Hidden;
        followTab();
    });
    connect(invitation_, &QPushButton::clicked, this,
            [this] { hasSettings() ? emit settingsRequested() : showDrawing(); });
    connect(alert_, &QPushButton::clicked, this, [this] {
        problemsOpen_ = view() == View::Script ? problemsOpen_ : !problemsOpen_;
        view() == View::Script ? problems_->showNext() : showHints();
    });
    return frame;
}

void ViewArea::connectViewport() {
    Playback& playback = workspace_.playback;
    // A scrub is a moving picture too, which the viewport draws quickly.
    const auto followMotion = [this, &playback] { viewport_->setPlaying(playback.playing() || playback.held()); };
    connect(&playback, &Playback::playingChanged, viewport_, followMotion);
    connect(&playback, &Playback::heldChanged, viewport_, followMotion);
    connect(&playback, &Playback::takeChanged, viewport_, [this, &playback] { viewport_->setTake(playback.take()); });
    connect(&playback, &Playback::takeGrew, viewport_, &Viewport::takeGrew);
    connect(&playback, &Playback::timeChanged, viewport_, &Viewport::setTime);
    connect(&playback, &Playback::selectionChanged, viewport_, &Viewport::setSelection);
    connect(&workspace_.document, &Document::replaced, viewport_, &Viewport::resetCamera);
    connect(viewport_, &Viewport::picked, &playback, &Playback::select);
    connect(viewport_, &Viewport::failed, &playback,
            [&playback](const Diagnostic& problem) { emit playback.failed(worded(problem)); });
}

void ViewArea::shareWidth() {
    QList<int> shares;
    for (const Tab& tab : tabs_) {
        if (tab.editor != nullptr) {
            shares << (tab.editor == script_      ? kScriptShare
                       : tab.room == Width::Whole ? kWideEditorShare
                                                  : kEditorShare);
        }
    }
    sides_->setSizes(shares << kStageShare);
}

void ViewArea::followTab() {
    const Tab& current = currentTab();
    // Arrow keys go on from tab to tab.
    const bool browsing = tabBar_->hasFocus();
    // First what goes, or the window would be widened to hold two editors.
    for (const Tab& tab : tabs_) {
        if (tab.editor != nullptr && tab.editor != current.editor) {
            tab.editor->hide();
        }
    }
    viewport_->setVisible(current.stage == Stage::Beside);
    QWidget* shown = current.editor != nullptr ? current.editor : viewport_;
    shown->show();
    const QSignalBlocker quiet(stageSwitch_);
    stageSwitch_->setChecked(current.stage == Stage::Beside);
    stageSwitch_->setVisible(current.editor != nullptr);
    if (!browsing && !stageSwitch_->hasFocus()) {
        shown->setFocus();
    }
    showHints();
    // A splitter learns late what its parts need, and a side panel that came back first would widen the window.
    sides_->refresh();
    static_cast<QSplitter*>(sides_->parentWidget())->refresh();
    layout()->invalidate();
    updateGeometry();
    emit viewChanged();
}

void ViewArea::followProblems() {
    const bool nothingToPlay = !workspace_.playback.take() && hasErrors(workspace_.simulator.check().diagnostics);
    problemsOpen_ = nothingToPlay || (problemsOpen_ && problems_->problemCount() > 0);
    viewport_->setPlaceholder(nothingToPlay ? tr("There is nothing to play yet. Click a problem below to mend it.")
                                            : QString());
    showHints();
}

void ViewArea::showHints() {
    const int count = problems_->problemCount();
    const bool broken = hasErrors(workspace_.simulator.check().diagnostics);
    const int room =
        width() - tabBar_->sizeHint().width() - (view() == View::Stage ? 0 : stageSwitch_->sizeHint().width());
    QStringList alerts{tr("Problems: %1").arg(count), QString::number(count)};
    if (broken && workspace_.playback.take()) {
        alerts.prepend(tr("Problems: %1. Showing the last good take").arg(count));
    }
    alert_->setText(fitting(alerts, *alert_, room));
    alert_->setAccessibleName(alerts.front());
    alert_->setToolTip(view() == View::Script ? tr("Go to the next problem") : tr("Show or hide the list of problems"));
    alert_->setIcon(theme::icon(broken ? "error" : "warning"));
    alert_->setVisible(count > 0);
    const QString arrow = "  →";
    const QStringList invitations =
        hasSettings()
            ? QStringList{tr("Change a number and see what happens") + arrow, tr("Change a number") + arrow, {}}
            : QStringList{tr("Draw something and see what happens") + arrow, tr("Draw something") + arrow, {}};
    invitation_->setText(fitting(invitations, *invitation_, room));
    invitation_->setVisible(count == 0 && view() == View::Stage && !invitation_->text().isEmpty());
    problems_->setVisible(count > 0 && (problemsOpen_ || view() == View::Script));
}

bool ViewArea::hasSettings() const {
    return !workspace_.simulator.check().outline->settings.empty();
}

} // namespace troupe
