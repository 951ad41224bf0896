#include "app/studio/window/chart_commands.h"

#include "app/studio/window/directing/compare_commands.h"
#include "app/studio/window/exports/chart_exports.h"
#include "app/studio/window/navigator.h"
#include "app/studio/window/side_panel.h"
#include "app/studio/window/status_line.h"
#include "app/studio/window/view_area.h"
#include "core/authoring/stage/measure_drafts.h"
#include "editors/common/wording.h"
#include "editors/forms/declaration_commands.h"
#include "editors/measures/chart_desk.h"
#include "editors/measures/charts_panel.h"
#include "editors/measures/measure_card.h"
#include "editors/measures/measure_form.h"
#include "editors/playback/workspace.h"
#include "editors/problems/problem_list.h"
#include "editors/stage/stage_editor.h"

#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QSplitter>

namespace troupe {
namespace {

using namespace authoring;

constexpr auto kShownKey = "charts/shown";
/// In a lower window, an editor needs the room that the charts take.
constexpr int kTallWindow = 1000;
constexpr double kShareOfEnlarged = 0.65;

} // namespace

ChartCommands::ChartCommands(const WindowParts& parts)
    : QObject(&parts.window),
      parts_(parts),
      side_(*parts.window.findChild<SidePanel*>()),
      rows_(*qobject_cast<QSplitter*>(parts.views.problems().parentWidget())),
      session_(new FormSession(parts.workspace.document, parts.workspace.simulator, parts.picker, this)),
      desk_(new ChartDesk(parts.workspace, this)),
      exports_(new ChartExports(parts, *desk_)),
      switch_(parts.resultsMenu.addAction(tr("&Charts"), Qt::CTRL | Qt::SHIFT | Qt::Key_G)),
      panel_(new ChartsPanel(*desk_, makeAdditions(), exports_->menuOfAll())),
      form_(new MeasureForm(*session_)) {
    switch_->setObjectName("showCharts");
    switch_->setToolTip(tr("Show or hide a chart of each measure"));
    switch_->setCheckable(true);
    panel_->hide();
    rows_.insertWidget(1, panel_);
    connect(switch_, &QAction::triggered, this, [this](bool shown) { shown ? showCharts() : void(); });
    connect(switch_, &QAction::toggled, this, [this](bool shown) {
        parts_.settings.setValue(kShownKey, shown);
        place();
    });
    connect(&parts.views, &ViewArea::viewChanged, this, &ChartCommands::place);
    connect(parts.window.findChild<CompareCommands*>(), &CompareCommands::comparingChanged, this,
            [this](bool comparing) {
                desk_->setComparing(comparing);
                setHeight(std::max(panel_->height(), panel_->heightForOneRow()));
            });
    connect(parts.views.findChild<StageEditor*>(), &StageEditor::chartAsked, this, &ChartCommands::open);
    parts.navigator.add([this](const Handle& declaration) { return open(declaration); });
    connectPanel();
    connectForm();
    // Once the window has its size.
    QTimer::singleShot(0, this, [this] { switch_->setChecked(parts_.settings.value(kShownKey).toBool()); });
}

QMenu& ChartCommands::makeAdditions() {
    QMenu& menu = *parts_.resultsMenu.addMenu(tr("&Add a measure"));
    menu.setObjectName("measureKinds");
    for (std::size_t index = 0; index < namesOf(MeasureKind{}).size(); ++index) {
        const auto kind = static_cast<MeasureKind>(index);
        menu.addAction(MeasureWords::nameOf(kind), this, [this, kind] { add(kind); });
    }
    menu.addSeparator();
    menu.addAction(tr("Place one on the plan"), this, &ChartCommands::drawOnPlan);
    return menu;
}

void ChartCommands::connectPanel() {
    connect(panel_, &ChartsPanel::closingAsked, switch_, &QAction::toggle);
    connect(panel_, &ChartsPanel::drawingAsked, this, &ChartCommands::drawOnPlan);
    connect(panel_, &ChartsPanel::formAsked, this, [this](const std::string& name) { open({kMeasureKeyword, name}); });
    connect(panel_, &ChartsPanel::menuAsked, this, &ChartCommands::fillCardMenu);
    connect(panel_, &ChartsPanel::enlargedChanged, this, [this](bool enlarged) {
        const int larger = std::max(panel_->height(), static_cast<int>(rows_.height() * kShareOfEnlarged));
        const int usual = std::exchange(usualHeight_, panel_->height());
        setHeight(enlarged ? larger : usual);
    });
    connect(desk_, &ChartDesk::actorVisited, this, [this](ActorId actor) {
        side_.closePage(form_);
        parts_.views.showActor(actor);
    });
}

void ChartCommands::connectForm() {
    side_.addPage(form_, tr("Measure"));
    connect(form_, &MeasureForm::lost, this, [this] { side_.closePage(form_); });
    connect(form_, &MeasureForm::renamed, panel_, &ChartsPanel::reveal);
    connect(form_, &MeasureForm::sourceRequested, &parts_.views, &ViewArea::showSource);
    connect(session_, &FormSession::refused, &parts_.status, &StatusLine::note);
}

void ChartCommands::fillCardMenu(const MeasureCard& card, QMenu& menu) {
    const Handle measure{kMeasureKeyword, card.name()};
    const Declared* declared = session_->script().find(measure);
    const bool isOwn = declared != nullptr && declared->editable();
    const std::vector<Piece> pieces = piecesOf(session_->script(), parts_.workspace.simulator.check().layout.get());
    const auto piece = std::ranges::find(pieces, measure, &Piece::handle);
    menu.addAction(tr("Open its form"), this, [this, measure] { open(measure); })->setEnabled(declared != nullptr);
    menu.addAction(tr("Show on the plan"), this, [this, measure] { showOnPlan(measure); })
        ->setEnabled(piece != pieces.end() && !piece->bounds().empty());
    const std::shared_ptr<const ChartedMeasure> charted = card.subject().measure;
    menu.addAction(tr("Zoom to the time that it measured"), this, [this, charted] { desk_->showTimeOf(*charted); })
        ->setEnabled(charted && !charted->samples.empty());
    menu.addSeparator();
    exports_->fillMenu(menu, card.subject());
    menu.addSeparator();
    menu.addAction(tr("Remove"), this, [this, measure] { remove(measure); })->setEnabled(isOwn);
}

bool ChartCommands::open(const Handle& measure) {
    const Declared* declared = measure.keyword == kMeasureKeyword ? session_->script().find(measure) : nullptr;
    if (declared == nullptr || declared->home == Home::Shelf) {
        return false;
    }
    parts_.views.setView(ViewArea::View::Stage);
    showCharts();
    form_->open(measure);
    side_.openPage(form_);
    form_->setFocus();
    panel_->reveal(measure.name);
    return true;
}

void ChartCommands::add(MeasureKind kind) {
    const MeasureDraft draft = usualDraft(session_->script(), kind);
    open(addDeclaration(*session_, kMeasureKeyword, draft.name, draft.block()));
}

void ChartCommands::remove(const Handle& measure) {
    session_->change(FormSession::tr("Delete %1").arg(toQt(measure.name)), {[&](const Script& script) {
                         const Declared* declared = script.find(measure);
                         return declared == nullptr ? TextEdits()
                                                    : TextEdits{removeDeclaration(script.tree(), *declared->node)};
                     }});
}

void ChartCommands::drawOnPlan() {
    parts_.views.showDrawing();
    parts_.views.findChild<StageEditor*>()->takeMeasureTool();
}

void ChartCommands::showOnPlan(const Handle& measure) {
    parts_.views.showDrawing();
    // The plan must have its size before it is fitted round a piece.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    parts_.views.findChild<StageEditor*>()->reveal(measure);
}

void ChartCommands::showCharts() {
    switch_->setChecked(true);
    if (panel_->isHidden()) {
        parts_.views.setView(ViewArea::View::Stage);
    }
}

void ChartCommands::place() {
    const bool hasRoom = parts_.window.height() >= kTallWindow || parts_.views.view() != ViewArea::View::Editor;
    const bool shown = switch_->isChecked() && hasRoom;
    if (shown != panel_->isHidden()) {
        return;
    }
    if (!shown) {
        heightWhenShown_ = panel_->height();
    }
    panel_->setVisible(shown);
    setHeight(heightWhenShown_.value_or(panel_->heightForOneRow()));
}

void ChartCommands::setHeight(int height) {
    if (!panel_->isHidden()) {
        QList<int> sizes = rows_.sizes();
        sizes[0] += std::exchange(sizes[1], height) - height;
        rows_.setSizes(sizes);
    }
}

} // namespace troupe
