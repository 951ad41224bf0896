#include "editors/diagram/diagram_editor.h"

#include "core/authoring/rules.h"
#include "editors/common/mnemonic.h"
#include "editors/common/notice_bar.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/declaration_kinds.h"
#include "editors/diagram/diagram_item.h"
#include "editors/diagram/diagram_scene.h"
#include "editors/diagram/diagram_view.h"
#include "editors/diagram/part_inspector.h"
#include "editors/diagram/trace_bar.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/declaration_list.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_parts.h"
#include "editors/graph/canvas_controls.h"
#include "editors/playback/workspace.h"

#include <QMenu>
#include <QResizeEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace troupe {
namespace {

using namespace authoring;

constexpr int kInspectorWidth = 350;
/// Any narrower, and the list is put away for the graph's sake.
constexpr int kNarrowestWithList = 1200;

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
    : QWidget(parent),
      forms_(new FormSession(workspace.document, workspace.simulator, picker, this)),
      session_(new DiagramSession(*forms_, this)),
      list_(new DeclarationList(*forms_, headings(), [this] { return rowsOf(forms_->script()); })),
      notice_(makeRefusalBar(*forms_, *list_)),
      view_(new DiagramView(*session_)),
      inspector_(new PartInspector(*session_, *view_)),
      delete_(makeCommand(tr("Delete"), "", [this] { deleteDeclarations(*forms_, *notice_, {session_->handle()}); })),
      pages_(new QStackedWidget),
      listSwitch_(new QAction(theme::icon("list"), tr("Show the list of machines and trees"), this)) {
    list_->setObjectName("diagramList");
    list_->setAccessibleName(tr("Machines and trees"));
    QWidget* side = makeListSide(list_, makeNewMenu(), delete_);
    listSwitch_->setCheckable(true);
    listSwitch_->setChecked(true);
    QSplitter* work = makeSplitter(Qt::Horizontal, {makeCanvas(workspace.playback), inspector_}, 0);
    work->setSizes({1, kInspectorWidth});
    pages_->addWidget(makeWelcome());
    pages_->addWidget(work);
    QBoxLayout* row = makeRow(this);
    row->addWidget(side);
    row->addWidget(pages_, 1);
    setFocusProxy(view_);

    connect(listSwitch_, &QAction::toggled, side, &QWidget::setVisible);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &DiagramEditor::followList);
    connect(forms_, &FormSession::changed, this, [this] { session_->isOpen() ? followSession() : followList(); });
    connect(session_, &DiagramSession::navigated, this, &DiagramEditor::followSession);
    connect(&view_->graph(), &DiagramScene::nodeAdded, inspector_, &PartInspector::offerName);
    connect(view_, &DiagramView::renameRequested, inspector_, &PartInspector::offerName);
    connect(inspector_, &PartInspector::sourceRequested, this, &DiagramEditor::sourceRequested);
}

void DiagramEditor::showEvent(QShowEvent* /*event*/) {
    forms_->setShown(true);
}

void DiagramEditor::hideEvent(QHideEvent* /*event*/) {
    forms_->setShown(false);
}

void DiagramEditor::resizeEvent(QResizeEvent* event) {
    const bool hasRoom = width() >= kNarrowestWithList;
    if (event->oldSize().width() < 0 || hasRoom != (event->oldSize().width() >= kNarrowestWithList)) {
        listSwitch_->setChecked(hasRoom || !session_->isOpen());
    }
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
    row->addWidget(makeToolButton(listSwitch_));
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

QWidget* DiagramEditor::makeCanvas(Playback& playback) {
    QWidget* middle = makeStrip({makePalettes(), view_}, 1);
    middle->layout()->setSpacing(0);
    auto* canvas = new QWidget;
    QBoxLayout* column = makeColumn(canvas);
    // The notices lie below the graph, so that none moves a node from under the pointer.
    for (QWidget* part : std::initializer_list<QWidget*>{makeBar(), middle, notice_,
                                                         new TraceBar(playback, *session_, view_->graph())}) {
        column->addWidget(part, part == middle ? 1 : 0);
    }
    return canvas;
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
    const std::string rest = exampleDeclaration(forms_->script(), std::string(keyword));
    session_->open(
        addDeclaration(*forms_, std::string(keyword), wish, isSubtree ? rest.substr(rest.find(" {\n")) : rest));
    inspector_->offerName();
}

void DiagramEditor::showSource() {
    const OpenedDiagram& diagram = session_->diagram();
    const Node& node = *diagram[session_->selection().valid() ? session_->selection() : kWholeDiagram].node;
    const Node* name = node.find("name");
    emit sourceRequested(diagram.tree().locate((name != nullptr ? *name : node).range));
}

void DiagramEditor::followList() {
    const std::vector<Handle> selected = list_->selected();
    session_->open(selected.empty() ? Handle() : selected.front());
    followSession();
}

void DiagramEditor::followSession() {
    const QSignalBlocker quiet(list_);
    list_->select(session_->isOpen() ? std::vector{session_->handle()} : std::vector<Handle>());
    pages_->setCurrentIndex(session_->isOpen() ? 1 : 0);
    listSwitch_->setChecked(listSwitch_->isChecked() || !session_->isOpen());
    delete_->setEnabled(session_->editable());
    // An edit can replace the form, and with it the field that had the keyboard.
    if (view_->isVisible() && window()->focusWidget() == nullptr) {
        view_->setFocus();
    }
}

} // namespace troupe
