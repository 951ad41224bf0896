#include "editors/network/graph_scene.h"

#include "core/authoring/network/network_layout.h"
#include "editors/common/wording.h"
#include "editors/graph/arc_item.h"
#include "editors/network/node_item.h"
#include "editors/network/trial.h"

namespace troupe {
namespace {

using namespace authoring;
using namespace decision;

std::string nameForNew(NodeType type) {
    return type == NodeType::Decision ? "Choice" : type == NodeType::Utility ? "Payoff" : "Factor";
}

NodeId idOf(const CanvasNode& node) {
    return static_cast<const NodeItem&>(node).id();
}

} // namespace

GraphScene::GraphScene(NetworkSession& session, Trial& trial, QObject* parent)
    : CanvasScene(parent), session_(session), trial_(trial) {
    connect(&session, &NetworkSession::navigated, this, &QGraphicsScene::clearSelection);
    connect(&session, &NetworkSession::changed, this, &GraphScene::refresh);
    connect(&session, &NetworkSession::selectionChanged, this, &GraphScene::followSelection);
    connect(&trial, &Trial::solved, this, &GraphScene::showReadout);
    connect(&session.forms(), &FormSession::checked, this, &GraphScene::showReadout);
}

std::vector<NodeItem*> GraphScene::selectedNodes() const {
    std::vector<NodeItem*> selected;
    std::ranges::copy_if(nodes_, std::back_inserter(selected), &NodeItem::isSelected);
    return selected;
}

void GraphScene::announceSelection() {
    const std::vector<NodeItem*> selected = selectedNodes();
    if (std::ranges::count(selected, session_.selection(), &NodeItem::id) == 0) {
        session_.select(selected.empty() ? NodeId() : selected.front()->id());
    }
    update();
}

void GraphScene::keepPositions(const QString& run) {
    if (!session_.edit(tr("Move nodes"), [this](NetworkDraft& draft) { pin(draft); }, run)) {
        refresh();
    }
}

void GraphScene::addNode(NodeType type, QPointF place, bool exactly) {
    constexpr Point kUsualSize{170, 90};
    const Point wish{std::round(place.x()), std::round(place.y())};
    const Point position = exactly ? wish : freePlaceNear(wish, kUsualSize, positions(), sizes());
    NodeId added;
    if (session_.edit(tr("Add a node"),
                      [&](NetworkDraft& draft) {
                          pin(draft);
                          added = draft.addNode(type, nameForNew(type), position);
                      }) &&
        added.index() < nodes_.size()) {
        selectOnly(nodes_[added.index()]);
        emit nodeAdded();
    }
}

CanvasNode* GraphScene::currentNode() const {
    return session_.selection().valid() ? nodes_[session_.selection().index()] : nullptr;
}

NodeItem* GraphScene::itemUnder(QPointF point) const {
    return static_cast<NodeItem*>(nodeAt(point));
}

bool GraphScene::canLink(const CanvasNode& from, const CanvasNode& to) const {
    return !refusalOfArc(session_.network(), idOf(from), idOf(to));
}

void GraphScene::link(const CanvasNode& from, const CanvasNode* to, QPointF /*point*/) {
    if (to != nullptr) {
        addArc(idOf(from), idOf(*to));
    }
}

void GraphScene::addArc(NodeId from, NodeId to) {
    if (session_.edit(tr("Add an arc"), [&](NetworkDraft& draft) {
            pin(draft);
            draft.addArc(from, to);
        })) {
        selectOnly(nodes_[to.index()]);
    }
}

void GraphScene::removeSelection() {
    if (selectedItems().isEmpty()) {
        return;
    }
    session_.edit(tr("Delete from %1").arg(toQt(session_.name())), [this](NetworkDraft& draft) {
        for (const ArcItem* arc : arcs_) {
            if (arc->isSelected()) {
                draft.removeArc(idOf(arc->from()), idOf(*arc->to()));
            }
        }
        const std::vector<NodeItem*> selected = selectedNodes();
        std::for_each(selected.rbegin(), selected.rend(), [&](const NodeItem* node) { draft.removeNode(node->id()); });
    });
}

void GraphScene::tidy() {
    const std::vector<Point> places = tidyPositions(session_.network(), sizes());
    session_.edit(tr("Tidy %1").arg(toQt(session_.name())), [&](NetworkDraft& draft) {
        for (std::size_t node = 0; node < places.size(); ++node) {
            draft.network.nodes[node].position = places[node];
        }
    });
}

void GraphScene::refresh() {
    emit aboutToRefresh();
    qDeleteAll(std::exchange(arcs_, {}));
    std::multimap<std::string, NodeItem*> spare;
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        spare.emplace(names_[node], nodes_[node]);
    }
    nodes_.clear();
    names_.clear();
    for (const NetworkNode& node : session_.network().nodes) {
        const auto kept = spare.extract(node.name);
        NodeItem* item = kept ? kept.mapped() : new NodeItem;
        item->setNode(NodeId(nodes_.size()), node, session_.draft().notes[nodes_.size()]);
        if (!kept) {
            addItem(item);
        }
        nodes_.push_back(item);
        names_.push_back(node.name);
    }
    for (const auto& [name, item] : spare) {
        delete item;
    }
    const std::vector<Point> places = shownPositions(session_.network(), sizes());
    for (NodeItem* item : nodes_) {
        constexpr double kFurthest = 1e6;
        const Point place = places[item->id().index()];
        item->setPos(std::clamp(place.x, -kFurthest, kFurthest), std::clamp(place.y, -kFurthest, kFurthest));
    }
    refreshArcs();
    showReadout();
    followSelection();
}

// An arc into a decision is dashed, because it carries knowledge and not influence.
void GraphScene::refreshArcs() {
    const std::vector<CanvasNode*> obstacles = canvasNodes();
    for (const NodeItem* item : nodes_) {
        const NetworkNode& node = session_.network()[item->id()];
        for (const NodeId parent : node.parents) {
            arcs_.push_back(
                new ArcItem(*nodes_[parent.index()], item,
                            node.type == NodeType::Decision ? ArcItem::Style::DashedArrow : ArcItem::Style::Arrow));
            arcs_.back()->route(obstacles);
            addItem(arcs_.back());
        }
    }
}

void GraphScene::showReadout() {
    if (nodes_.empty()) {
        return;
    }
    const Readout& readout = trial_.readout();
    std::vector<NodeProblem> problems = session_.opened().problems;
    if (!trial_.solving()) {
        std::ranges::copy(readout.problems, std::back_inserter(problems));
    }
    for (const Diagnostic& each : session_.forms().findingsIn(session_.handle()).value_or(Diagnostics())) {
        if (each.severity == Severity::Error && session_.opened().problems.empty()) {
            problems.push_back({session_.opened().nodeAt(each.location.range.begin), each.message});
        }
    }
    for (NodeItem* item : nodes_) {
        const auto shown = readout.nodes.find(names_[item->id().index()]);
        const auto problem = std::ranges::find(problems, item->id(), &NodeProblem::node);
        item->setReadout(shown == readout.nodes.end() ? NodeReadout() : shown->second,
                         problem == problems.end() ? QString() : asSentence(problem->message));
    }
}

void GraphScene::followSelection() {
    const NodeId selected = session_.selection();
    if (!selected.valid()) {
        std::ranges::for_each(nodes_, [](NodeItem* node) { node->setSelected(false); });
    } else if (!nodes_[selected.index()]->isSelected()) {
        clearSelection();
        nodes_[selected.index()]->setSelected(true);
    }
    update();
}

std::vector<Point> GraphScene::sizes() const {
    std::vector<Point> all;
    std::ranges::transform(nodes_, std::back_inserter(all), &NodeItem::room);
    return all;
}

std::vector<Point> GraphScene::positions() const {
    std::vector<Point> all;
    std::ranges::transform(nodes_, std::back_inserter(all),
                           [](const NodeItem* node) { return Point{node->x(), node->y()}; });
    return all;
}

void GraphScene::pin(NetworkDraft& draft) const {
    const std::vector<Point> shown = positions();
    for (std::size_t node = 0; node < shown.size(); ++node) {
        std::optional<Point>& position = draft.network.nodes[node].position;
        position = position == shown[node] ? shown[node] : Point{std::round(shown[node].x), std::round(shown[node].y)};
    }
}

} // namespace troupe
