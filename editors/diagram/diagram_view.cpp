#include "editors/diagram/diagram_view.h"

#include "editors/common/mnemonic.h"
#include "editors/common/wording.h"
#include "editors/diagram/diagram_item.h"
#include "editors/diagram/diagram_scene.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

namespace troupe {

using namespace authoring;

DiagramView::DiagramView(DiagramSession& session, QWidget* parent)
    : CanvasView(new DiagramScene(session), parent), session_(session), graph_(static_cast<DiagramScene*>(&canvas())) {
    setObjectName("diagramGraph");
    setAccessibleName(tr("Graph of the machine or tree"));
    addCommands();
    connect(&session, &DiagramSession::navigated, this, &DiagramView::fitFromNowOn);
    connect(&session, &DiagramSession::changed, this, &DiagramView::followGraph);
    connect(&session, &DiagramSession::changed, this, &DiagramView::revealCurrentNode);
    connect(&session, &DiagramSession::selectionChanged, this, [this] {
        const auto* current = static_cast<const DiagramItem*>(graph_->currentNode());
        setAccessibleDescription(current == nullptr ? QString() : current->face().title);
        revealCurrentNode();
    });
}

void DiagramView::addCommands() {
    QAction* cutting = addCommand(tr("Cut"), QKeySequence::Cut, [this] {
        copy();
        remove();
    });
    QAction* copying = addCommand(tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    addCommand(tr("Paste"), QKeySequence::Paste, [this] {
        paste(tr("Paste into %1").arg(toQt(session_.handle().name)), QGuiApplication::clipboard()->text().toStdString(),
              false);
    });
    QAction* duplicating = addCommand(tr("Duplicate"), Qt::CTRL | Qt::Key_D, [this] {
        paste(tr("Duplicate in %1").arg(toQt(session_.handle().name)),
              clipParts(session_.diagram(), graph_->selectedParts()), true);
    });
    addCommand(tr("Rename"), Qt::Key_F2, [this] { emit renameRequested(); });
    QAction* earlier = addCommand(tr("Move earlier"), Qt::ALT | Qt::Key_Left, [this] { reorder(false); });
    QAction* later = addCommand(tr("Move later"), Qt::ALT | Qt::Key_Right, [this] { reorder(true); });
    QAction* deleting = addCommand(tr("Delete"), QKeySequence::Delete, [this] { remove(); });
    const auto enable = [this, actions = std::array{cutting, copying, duplicating, earlier, later, deleting}] {
        std::ranges::for_each(actions,
                              [this](QAction* action) { action->setEnabled(!graph_->selectedItems().isEmpty()); });
    };
    enable();
    connect(graph_, &QGraphicsScene::selectionChanged, this, enable);
}

void DiagramView::reorder(bool later) {
    const OpenedDiagram& diagram = session_.diagram();
    const PartId part = session_.selection();
    if (!part.valid() || part == kWholeDiagram || (diagram.isMachine() && !isTransition(*diagram[part].node))) {
        return;
    }
    const std::size_t place = diagram.placeOf(part);
    if (later ? place + 1 < diagram[diagram[part].owner].parts.size() : place > 0) {
        graph_->moveNode(part, {diagram[part].owner, later ? place + 2 : place - 1});
    }
}

void DiagramView::offerTargets(QMenu& menu) {
    const OpenedDiagram& machine = session_.diagram();
    for (const PartId state : machine[kWholeDiagram].parts) {
        if (!machine[state].name().empty()) {
            menu.addAction(withoutMnemonic(toQt(machine[state].name())), this,
                           [this, from = session_.selection(), state] { graph_->addTransition(from, state); });
        }
    }
}

bool DiagramView::activate(CanvasNode& node, QPointF /*within*/) {
    enter(static_cast<const DiagramItem&>(node).part());
    return true;
}

bool DiagramView::obeyKey(const QKeyEvent& key) {
    if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && session_.selection().valid()) {
        enter(session_.selection());
        return true;
    }
    return CanvasView::obeyKey(key);
}

void DiagramView::enter(PartId part) {
    const Node* subtree = session_.diagram()[part].node->find("tree");
    const Handle handle{std::string(kTreeKeyword), subtree == nullptr ? "" : subtree->text};
    if (session_.forms().script().find(handle) != nullptr) {
        session_.open(handle);
    } else {
        emit renameRequested();
    }
}

void DiagramView::fillMenu(QMenu& menu, QPointF place) {
    const OpenedDiagram& diagram = session_.diagram();
    const PartId part = session_.selection();
    const auto offer = [&](QMenu& where, std::string_view form, const QString& text) {
        where.addAction(text, this, [this, form, place, part] {
            graph_->addNode(form, part.valid() ? std::nullopt : std::optional(place));
        });
    };
    if (!diagram.isMachine()) {
        QMenu& additions = *menu.addMenu(tr("New node"));
        std::ranges::for_each(DiagramWords::kComposites,
                              [&](std::string_view form) { offer(additions, form, DiagramWords::nameOf(form)); });
        std::ranges::for_each(DiagramWords::kLeaves,
                              [&](std::string_view form) { offer(additions, form, DiagramWords::nameOf(form)); });
    } else if (!part.valid()) {
        offer(menu, "state", tr("New state"));
    }
    if (part.valid() && part != kWholeDiagram && !isTransition(*diagram[part].node)) {
        diagram.isMachine() ? fillStateMenu(menu, part) : fillNodeMenu(menu, part);
    }
}

void DiagramView::fillStateMenu(QMenu& menu, PartId state) {
    offerTargets(*menu.addMenu(tr("New transition to")));
    if (!session_.diagram()[state].name().empty() && session_.diagram().firstState() != state) {
        menu.addAction(tr("Start here"), this, [this, state] {
            session_.edit(tr("Change the starting state"), {graph_->pinning(), [state](const OpenedDiagram& now) {
                                                                return makeFirstState(now, state);
                                                            }});
        });
    }
}

void DiagramView::fillNodeMenu(QMenu& menu, PartId node) {
    QMenu& wrappers = *menu.addMenu(tr("Put below a new"));
    for (const std::string_view form : DiagramWords::kComposites) {
        wrappers.addAction(DiagramWords::nameOf(form), this, [this, node, form] {
            session_.edit(tr("Add a node"), {[=](const OpenedDiagram& now) { return wrapNode(now, node, form); }});
        });
    }
    if (const Node* subtree = session_.diagram()[node].node->find("tree")) {
        menu.addAction(withoutMnemonic(tr("Open %1").arg(toQt(subtree->text))), this, [this, node] { enter(node); });
    }
}

QString DiagramView::invitation() const {
    return tr("Drag a state here from the left.\nThen drag from the arrow on its rim to add a transition.");
}

void DiagramView::copy() {
    if (const std::string text = clipParts(session_.diagram(), graph_->selectedParts()); !text.empty()) {
        QGuiApplication::clipboard()->setText(toQt(text));
    }
}

void DiagramView::paste(const QString& description, const std::string& text, bool beside) {
    const OpenedDiagram& diagram = session_.diagram();
    DiagramScene::Slot slot = graph_->slotBySelection();
    if (beside && slot.owner == session_.selection() && slot.owner != kWholeDiagram) {
        slot = {diagram[slot.owner].owner, diagram.placeOf(slot.owner) + 1};
    }
    if (pasteParts(diagram, slot.owner, slot.place, text).edits.empty()) {
        emit session_.forms().refused(
            diagram.isMachine() ? tr("There are no states to paste. Copy some first, in this machine or in another.")
                                : tr("There are no nodes to paste. Copy some first, in this tree or in another."));
        return;
    }
    session_.edit(description, {graph_->pinning(), [&](const OpenedDiagram& now) {
                                    return pasteParts(now, slot.owner, slot.place, text);
                                }});
}

void DiagramView::remove() {
    const PartIds parts = graph_->selectedParts();
    // Its key would otherwise pass to the next of its kind.
    session_.select({});
    session_.edit(tr("Delete from %1").arg(toQt(session_.handle().name)),
                  {graph_->pinning(), [&](const OpenedDiagram& now) { return removeParts(now, parts); }});
}

} // namespace troupe
