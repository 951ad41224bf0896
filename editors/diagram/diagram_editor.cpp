#include "editors/diagram/diagram_editor.h"

#include "core/authoring/rules.h"
#include "editors/common/mnemonic.h"
#include "editors/common/notice_bar.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/declaration_kinds.h"
#include "editors/diagram/diagram_item.h"
#include "editors/diagram/diagram_scene.h"
#include "editors/diagram/diagram_view.h"
#include "editors/diagram/part_inspector.h"
#include "editors/diagram/trace_bar.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/form_parts.h"
#include "editors/graph/canvas_controls.h"
#include "editors/playback/workspace.h"

#include <QMenu>
#include <QStackedWidget>

namespace troupe {
namespace {

using namespace authoring;

constexpr int kInspectorWidth = 350;

QStringList headings() {
    return {DeclarationKinds::headingOf(kMachineKeyword), DeclarationKinds::headingOf(kTreeKeyword),
            DiagramEditor::tr("From the library")};
}

std::vector<DeclarationList::Row> rowsOf(const Script& script) {
    std::vector<DeclarationList::Row> rows;
    for (const Declared* each : allDiagrams(script)) {
        const Node* who = each->node->find("who");
        rows.push_back(
            {.handle = each->handle(),
             .heading = each->home == Home::Scenario ? DeclarationKinds::headingOf(each->keyword()) : headings().back(),
             .label = toQt(each->name()),
             .detail = who == nullptr ? DiagramEditor::tr("subtree") : toQt(who->text),
             .broken = each->broken});
    }
    return rows;
}

void addEntries(std::span<const std::string_view> forms, DiagramScene& graph, std::vector<PaletteEntry>& entries) {
    std::ranges::transform(forms, std::back_inserter(entries), [&graph](std::string_view form) {
        return PaletteEntry{toQt(form), DiagramWords::nameOf(form), DiagramWords::purposeOf(form),
                            [form](QPainter& painter, const QRectF& box) { drawDiagramShape(painter, form, box); },
                            [form, &graph](std::optional<QPointF> place) { graph.addNode(form, place); }};
    });
}

} // namespace

DiagramEditor::DiagramEditor(Workspace& workspace, StagePicker& picker, QWidget* parent)
    : CanvasEditor(
          workspace, picker,
          {"diagramList", tr("Machines and trees"), tr("Show the list of machines and trees"), headings(), rowsOf},
          parent),
      session_(new DiagramSession(forms(), this)),
      view_(new DiagramView(*session_)),
      inspector_(new PartInspector(*session_, *view_)) {
    layOut({.additions = makeNewMenu(),
            .remove =
                makeCommand(tr("Delete"), "", [this] { deleteDeclarations(forms(), notice(), {session_->handle()}); }),
            .welcome = makeWelcome(),
            .canvas = stackCanvas(makeBar(), makePalettes(), view_,
                                  {new TraceBar(workspace.playback, *session_, view_->graph())}),
            .view = view_,
            .inspector = inspector_,
            .inspectorWidth = kInspectorWidth});
    connect(&list(), &QTreeWidget::itemSelectionChanged, this, &DiagramEditor::followList);
    connect(&forms(), &FormSession::changed, this, [this] { session_->isOpen() ? followSession() : followList(); });
    connect(session_, &DiagramSession::navigated, this, &DiagramEditor::followSession);
    connect(&view_->graph(), &DiagramScene::nodeAdded, inspector_, &PartInspector::offerName);
    connect(view_, &DiagramView::renameRequested, inspector_, &PartInspector::offerName);
    connect(inspector_, &PartInspector::sourceRequested, this, &DiagramEditor::sourceRequested);
}

QMenu* DiagramEditor::makeNewMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(DiagramWords::nameOf(kMachineKeyword), this, [this] { add(kMachineKeyword); });
    menu->addAction(DiagramWords::nameOf(kTreeKeyword), this, [this] { add(kTreeKeyword); });
    menu->addAction(DiagramWords::nameOf("subtree"), this, [this] { add(kTreeKeyword, true); });
    return menu;
}

QWidget* DiagramEditor::makeBar() {
    auto* bar = new QFrame;
    bar->setObjectName("viewBar");
    bar->setFixedHeight(kPanelHeadingHeight);
    QPushButton* whole = makeCommand({}, "crumb", [this] { session_->select({}); });
    whole->setObjectName("wholeDiagram");
    whole->setToolTip(tr("Edit it as a whole"));
    whole->setMinimumWidth(24);
    QPushButton* tidy = makeCommand(tr("Tidy"), "add", [this] {
        view_->graph().tidy();
        view_->fit();
    });
    tidy->setObjectName("tidyDiagram");
    tidy->setToolTip(tr("Lays a machine out in a ring or in columns, and a tree from the top down."));
    QBoxLayout* row = makeRow(bar);
    row->setContentsMargins(6, 0, 6, 0);
    row->setSpacing(2);
    row->addWidget(makeListSwitch());
    row->addWidget(whole);
    row->addStretch(1);
    row->addWidget(tidy);
    addCanvasTools(*row, *view_, [this] { showSource(); });
    connect(session_, &DiagramSession::changed, bar, [this, whole, tidy] {
        whole->setText(withoutMnemonic(toQt(session_->handle().name)));
        tidy->setEnabled(session_->editable());
    });
    return bar;
}

QWidget* DiagramEditor::makePalettes() {
    std::vector<PaletteEntry> states;
    std::vector<PaletteEntry> nodes;
    addEntries(std::array<std::string_view, 2>{"state", "anywhere"}, view_->graph(), states);
    addEntries(DiagramWords::kComposites, view_->graph(), nodes);
    addEntries(DiagramWords::kLeaves, view_->graph(), nodes);
    auto* palettes = new QStackedWidget;
    palettes->addWidget(makePalette(*view_, states));
    palettes->addWidget(makePalette(*view_, nodes));
    connect(session_, &DiagramSession::changed, palettes, [this, palettes] {
        palettes->setCurrentIndex(session_->diagram().isMachine() ? 0 : 1);
        palettes->setEnabled(session_->editable());
    });
    return palettes;
}

QWidget* DiagramEditor::makeWelcome() {
    auto* card = new QWidget;
    card->setMaximumWidth(560);
    QBoxLayout* column = makeColumn(card);
    column->setSpacing(10);
    column->addStretch(1);
    column->addWidget(makeLabel(tr("This scenario has no machines or trees"), "title"));
    column->addWidget(makeAdvice(tr("In a state machine, an actor is in one state at a time, such as asleep or "
                                    "alarmed, and passes to another when something happens.")));
    column->addWidget(makeAdvice(tr("A behaviour tree lists what an actor could do, from the most pressing to the "
                                    "least, and breaks each down into steps.")));
    column->addWidget(makeStrip({makeCommand(tr("Draw a state machine"), "primary", [this] { add(kMachineKeyword); }),
                                 makeCommand(tr("Draw a behaviour tree"), "", [this] { add(kTreeKeyword); })}));
    column->addStretch(1);
    auto* welcome = new QWidget;
    welcome->setObjectName("diagramWelcome");
    QBoxLayout* row = makeRow(welcome);
    row->addStretch(1);
    row->addWidget(card, 100);
    row->addStretch(1);
    return welcome;
}

void DiagramEditor::add(std::string_view keyword, bool isSubtree) {
    const std::string wish = keyword == kMachineKeyword ? "NewMachine" : (isSubtree ? "NewSubtree" : "NewTree");
    const std::string rest = exampleDeclaration(forms().script(), std::string(keyword));
    session_->open(
        addDeclaration(forms(), std::string(keyword), wish, isSubtree ? rest.substr(rest.find(" {\n")) : rest));
    inspector_->offerName();
}

void DiagramEditor::showSource() {
    const OpenedDiagram& diagram = session_->diagram();
    const Node& node = *diagram[session_->selection().valid() ? session_->selection() : kWholeDiagram].node;
    const Node* name = node.find("name");
    emit sourceRequested(diagram.tree().locate((name != nullptr ? *name : node).range));
}

void DiagramEditor::followList() {
    const std::vector<Handle> selected = list().selected();
    session_->open(selected.empty() ? Handle() : selected.front());
    followSession();
}

void DiagramEditor::followSession() {
    showOpened(session_->isOpen() ? std::optional(session_->handle()) : std::nullopt, session_->editable());
}

} // namespace troupe
