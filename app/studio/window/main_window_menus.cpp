#include "app/studio/window/chart_commands.h"
#include "app/studio/window/command_search.h"
#include "app/studio/window/directing/console_commands.h"
#include "app/studio/window/directing/directing.h"
#include "app/studio/window/directing/live_commands.h"
#include "app/studio/window/edit_commands.h"
#include "app/studio/window/exports/report_commands.h"
#include "app/studio/window/exports/take_exports.h"
#include "app/studio/window/film/film_commands.h"
#include "app/studio/window/heat/heat_commands.h"
#include "app/studio/window/help/help_menu.h"
#include "app/studio/window/imports/exchange_commands.h"
#include "app/studio/window/imports/import_commands.h"
#include "app/studio/window/main_window.h"
#include "app/studio/window/menu_commands.h"
#include "app/studio/window/preferences.h"
#include "app/studio/window/preview_window.h"
#include "app/studio/window/start_screen.h"
#include "app/studio/window/status_line.h"
#include "app/studio/window/study/study_commands.h"
#include "app/studio/window/tabs/declaration_tabs.h"
#include "app/studio/window/tabs/diagram_tab.h"
#include "app/studio/window/tabs/network_tab.h"
#include "app/studio/window/tabs/stage_tab.h"
#include "app/studio/window/top_bar.h"
#include "app/studio/window/versions_dialog.h"
#include "app/studio/window/window_parts.h"
#include "editors/cast/cast_panel.h"
#include "editors/common/keyboard_focus.h"
#include "editors/timeline/timeline.h"
#include "editors/why/why_panel.h"
#include "viewport/viewport.h"

#include <QActionGroup>
#include <QMenuBar>

// The menus, in their order. Each editor and each set of commands is joined to the window here.

namespace troupe {

void MainWindow::addMenus() {
    QMenuBar& menus = topBar_->menus();
    QMenu& file = *menus.addMenu(tr("&File"));
    files_->fillMenu(file);
    auto* exchange = new ExchangeCommands(workspace_, *files_, this);
    connect(exchange, &ExchangeCommands::noted, status_, &StatusLine::note);
    connect(networks_, &NetworkTab::noted, status_, &StatusLine::note);
    QMenu& imports = *file.addMenu(tr("&Import"));
    imports.menuAction()->setObjectName("importMenu");
    file.addSeparator();
    file.addAction(tr("Export calen&dar…"), exchange, &ExchangeCommands::exportCalendar);
    file.addAction(networks_->exportAction());
    auto* exports = new TakeExports(workspace_, *files_, this);
    connect(exports, &TakeExports::noted, status_, &StatusLine::note);
    exports->fillMenu(file);
    file.addSeparator();
    file.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    QMenu& edit = *menus.addMenu(tr("&Edit"));
    (new EditCommands(workspace_, *views_, *cast_, *navigator_, this))->fillMenu(edit);
    fillSimulateMenu(*menus.addMenu(tr("&Simulate")));
    QMenu& direct = *menus.addMenu(tr("&Direct"));
    menus.addMenu(tr("&Play"))->addActions(timeline_->actions());
    QMenu& results = *menus.addMenu(tr("&Results"));
    QMenu& view = *menus.addMenu(tr("&View"));
    const WindowParts parts{workspace_, settings_, *this,    *topBar_,    *views_, *cast_, *why_,   *timeline_,
                            *status_,   *files_,   *picker_, *navigator_, edit,    direct, results, view};
    addVersions(parts, file);
    addDeclarationEditors(parts);
    addDiagramEditor(parts);
    addStageEditor(parts);
    fillViewMenu(view);
    addPreview(parts);
    addDirecting(parts);
    addConsole(parts);
    new ChartCommands(parts);
    addLiveCommands(parts);
    addHeatMaps(parts);
    results.addSeparator();
    addStudy(parts);
    addReport(parts);
    addFilm(parts);
    auto* preferences = new PreferenceCommands(settings_, this);
    connect(preferences, &PreferenceCommands::changed, this, &MainWindow::preferencesChanged);
    view.addSeparator();
    preferences->addChoicesTo(view);
    edit.addSeparator();
    addCommandSearch(parts);
    preferences->addDialogTo(edit);
    HelpMenu::addTo(menus, *views_);
    (new ImportCommands(parts, *new StartScreen(parts, file), *exchange, *networks_))->fillMenu(imports);
    settleMnemonics(menus);
}

void MainWindow::fillSimulateMenu(QMenu& menu) {
    Simulator* simulator = &workspace_.simulator;
    menu.addAction(tr("&Simulate"), Qt::Key_F5, simulator, &Simulator::simulate);
    QAction* swap = menu.addAction(tr("S&wap in at the playhead"), Qt::Key_F7, simulator, &Simulator::swapIn);
    QAction* stop = menu.addAction(tr("S&top"), Qt::SHIFT | Qt::Key_F5, simulator, &Simulator::cancel);
    connect(simulator, &Simulator::stateChanged, this, [this, swap, stop, simulator] {
        swap->setEnabled(workspace_.playback.take() && !simulator->takeIsCurrent());
        stop->setEnabled(simulator->busy());
    });
    menu.addAction(topBar_->newSeedAction());
    menu.addSeparator();
    using Response = Simulator::Response;
    auto* responses = new QActionGroup(this);
    for (const auto& [text, response] :
         {std::pair(tr("After an edit, simulate from the &beginning"), Response::Regenerate),
          std::pair(tr("After an edit, swap it in at the &playhead"), Response::Swap),
          std::pair(tr("After an edit, only &check"), Response::Nothing)}) {
        QAction* choice =
            menu.addAction(text, simulator, [simulator, chosen = response] { simulator->setResponseToEdits(chosen); });
        choice->setCheckable(true);
        choice->setChecked(response == simulator->responseToEdits());
        responses->addAction(choice);
    }
}

void MainWindow::fillViewMenu(QMenu& menu) {
    menu.addActions(views_->actions());
    menu.addSeparator();
    castSwitch_ = addPanelSwitch(menu, tr("&Cast and settings"), Qt::CTRL | Qt::Key_B, castSide_);
    whySwitch_ = addPanelSwitch(menu, tr("&Why"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, why_);
    timelineSwitch_ = addPanelSwitch(menu, tr("&Timeline"), Qt::CTRL | Qt::Key_J, timeline_);
    menu.addSeparator();
    menu.addAction(tr("&Filter the cast"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, this, [this] {
        castSwitch_->setChecked(true);
        cast_->focusFilter();
    });
    menu.addAction(tr("Reset the c&amera"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, &views_->viewport(),
                   &Viewport::resetCamera);
    // These also lead out of the script and of tables, which have their own use for Tab.
    QMenu* keyboard = menu.addMenu(tr("Move the &keyboard"));
    keyboard->addAction(tr("To the &next control"), Qt::CTRL | Qt::Key_Tab, this, [this] { focusRing_->step(true); });
    keyboard->addAction(tr("To the &previous control"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, this,
                        [this] { focusRing_->step(false); });
}

QAction* MainWindow::addPanelSwitch(QMenu& menu, const QString& text, const QKeySequence& key, QWidget* panel) {
    QAction* action = menu.addAction(text, key);
    action->setCheckable(true);
    action->setChecked(true);
    connect(action, &QAction::toggled, panel, &QWidget::setVisible);
    return action;
}

} // namespace troupe
