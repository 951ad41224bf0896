#include "editors/network/node_commands.h"

#include "editors/common/notice_bar.h"
#include "editors/common/wording.h"
#include "editors/document/document.h"
#include "editors/forms/declaration_commands.h"
#include "editors/network/graph_scene.h"
#include "editors/network/graph_view.h"
#include "editors/network/node_item.h"

#include <QClipboard>
#include <QGuiApplication>

namespace troupe {
namespace {

using namespace authoring;
using decision::NodeId;

constexpr double kGapBesideCopies = 220;

/// Puts the copies to the right of everything that is there, at the heights that they had.
Point offsetFor(const NetworkDraft& draft, const NetworkDraft& source, const NodeIds& nodes) {
    double right = -HUGE_VAL;
    double left = HUGE_VAL;
    for (const decision::NetworkNode& node : draft.network.nodes) {
        right = std::max(right, node.position.value_or(Point()).x);
    }
    for (const NodeId node : nodes) {
        left = std::min(left, source.network[node].position.value_or(Point()).x);
    }
    return {draft.notes.empty() ? 0 : right + kGapBesideCopies - left, 0};
}

} // namespace

NodeCommands::NodeCommands(NetworkSession& session, GraphView& view, NoticeBar& notice)
    : QObject(&view), session_(session), view_(view), notice_(notice) {
    QAction* cutting = view.addCommand(tr("Cut"), QKeySequence::Cut, [this] {
        copy();
        remove();
    });
    QAction* copying = view.addCommand(tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    view.addCommand(tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    QAction* duplicating = view.addCommand(tr("Duplicate"), Qt::CTRL | Qt::Key_D, [this] { duplicate(); });
    view.addCommand(tr("Rename"), Qt::Key_F2, [this] { emit renameRequested(); });
    QAction* deleting = view.addCommand(tr("Delete"), QKeySequence::Delete, [this] { remove(); });
    const auto enable = [this, cutting, copying, duplicating, deleting] {
        const QList<QGraphicsItem*> items = view_.graph().selectedItems();
        const auto isNode = [](const QGraphicsItem* item) { return dynamic_cast<const NodeItem*>(item) != nullptr; };
        for (QAction* action : {cutting, copying, duplicating}) {
            action->setEnabled(std::ranges::any_of(items, isNode));
        }
        deleting->setEnabled(!items.isEmpty());
    };
    enable();
    connect(&view.graph(), &QGraphicsScene::selectionChanged, this, enable);
    connect(&session, &NetworkSession::navigated, &notice, &QWidget::hide);
}

NodeIds NodeCommands::selected() const {
    NodeIds nodes;
    std::ranges::transform(view_.graph().selectedNodes(), std::back_inserter(nodes), &NodeItem::id);
    return nodes;
}

std::vector<Handle> NodeCommands::named(const NodeIds& nodes) const {
    std::vector<Handle> names;
    for (const NodeId node : nodes) {
        names.push_back({{}, captionOf(session_.network()[node]).toStdString()});
    }
    return names;
}

void NodeCommands::copy() {
    if (session_.editable()) {
        QGuiApplication::clipboard()->setText(
            toQt(clipNodes(session_.forms().script(), *session_.declared(), selected())));
    }
}

void NodeCommands::paste() {
    const std::optional<NetworkDraft> source = readClippedNodes(QGuiApplication::clipboard()->text().toStdString());
    if (!source || source->notes.empty()) {
        emit session_.refused(tr("There are no nodes to paste. Copy some first, in this network or in another."));
        return;
    }
    NodeIds all;
    std::ranges::transform(source->notes, std::back_inserter(all), &NodeNotes::origin);
    addCopies(tr("Paste into %1").arg(toQt(session_.name())), &*source, all);
}

void NodeCommands::duplicate() {
    addCopies(tr("Duplicate %1").arg(namesOf(named(selected()))), nullptr, selected());
}

void NodeCommands::addCopies(const QString& description, const NetworkDraft* source, const NodeIds& nodes) {
    GraphScene& graph = view_.graph();
    NodeIds copies;
    const bool made = session_.edit(description, [&](NetworkDraft& draft) {
        graph.pin(draft);
        const NetworkDraft original = source != nullptr ? *source : draft;
        copies = authoring::addCopies(draft, original, nodes, offsetFor(draft, original, nodes));
    });
    if (made && !copies.empty() && copies.back().index() < graph.nodes().size()) {
        graph.selectOnly(graph.nodes()[copies.front().index()]);
        std::ranges::for_each(copies, [&](NodeId copy) { graph.nodes()[copy.index()]->setSelected(true); });
    }
}

void NodeCommands::remove() {
    const NodeIds nodes = selected();
    const std::vector<Handle> fed = networksFedBy(session_.forms().script(), session_.network(), nodes);
    if (fed.empty()) {
        removeAndTell(nodes);
        return;
    }
    const auto removeThose = [this, nodes] {
        view_.graph().selectOnly(nullptr);
        std::ranges::for_each(nodes, [this](NodeId node) { view_.graph().nodes()[node.index()]->setSelected(true); });
        removeAndTell(nodes);
    };
    notice_.post(FormSession::tr("Deleting %1 would leave mistakes in: %2.").arg(namesOf(named(nodes)), namesOf(fed)),
                 {{FormSession::tr("Delete anyway"), removeThose}, {FormSession::tr("Keep")}});
}

/// The nodes that depend on them stay sound, so there is no need to ask first.
void NodeCommands::removeAndTell(const NodeIds& nodes) {
    const auto isDeleted = [&](NodeId node) { return std::ranges::count(nodes, node) > 0; };
    NodeIds children;
    for (std::size_t index = 0; index < session_.network().nodes.size(); ++index) {
        if (!isDeleted(NodeId(index)) && std::ranges::any_of(session_.network().nodes[index].parents, isDeleted)) {
            children.emplace_back(index);
        }
    }
    const QString news =
        tr("These depended on %1, so check their numbers: %2.").arg(namesOf(named(nodes)), namesOf(named(children)));
    QUndoStack& steps = session_.forms().document().undoStack();
    const int before = steps.index();
    view_.graph().removeSelection();
    if (!children.empty() && steps.index() != before) {
        notice_.post(news, {{tr("Undo"), [&steps] { steps.undo(); }}, {tr("OK")}});
    }
}

} // namespace troupe
