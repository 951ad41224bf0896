#include "core/authoring/network/network_draft.h"

#include "core/authoring/network/network_messages.h"
#include "core/authoring/snippet.h"
#include "core/base/free_name.h"

#include <algorithm>
#include <utility>

namespace troupe::authoring {
namespace {

using namespace decision;

std::vector<StateId> allStates(std::size_t count) {
    std::vector<StateId> states;
    states.reserve(count);
    for (std::size_t state = 0; state < count; ++state) {
        states.emplace_back(state);
    }
    return states;
}

template <typename Item>
std::vector<Item> withMoved(std::vector<Item> items, Item item, std::size_t place) {
    std::erase(items, item);
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(std::min(place, items.size())), item);
    return items;
}

template <typename Item>
std::vector<Item> picked(const std::vector<Item>& items, const std::vector<StateId>& sources, const Item& forNew) {
    std::vector<Item> chosen;
    chosen.reserve(sources.size());
    for (const StateId source : sources) {
        chosen.push_back(source.valid() ? items[source.index()] : forNew);
    }
    return chosen;
}

std::vector<std::string> firstStates(NodeType type) {
    if (type == NodeType::Utility) {
        return {};
    }
    return type == NodeType::Decision ? std::vector<std::string>{"act", "ignore"}
                                      : std::vector<std::string>{"yes", "no"};
}

std::optional<Message> refusalOfSize(const Network& network, const NetworkNode& node) {
    return cellCount(network, node) > kMostCells ? std::optional(messages::kTableWouldOutgrow(node.name, kMostCells))
                                                 : std::nullopt;
}

void refuse(const std::optional<Message>& reason) {
    if (reason) {
        throw Failure({}, *reason);
    }
}

/// The names along the shortest chain of arcs, with arrows between them. Empty if there is none.
std::string chainBetween(const Network& network, NodeId ancestor, NodeId descendant) {
    std::vector<NodeId> next(network.nodes.size());
    std::vector<NodeId> reached{descendant};
    next[descendant.index()] = descendant;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        for (const NodeId parent : network[reached[index]].parents) {
            if (!next[parent.index()].valid()) {
                next[parent.index()] = reached[index];
                reached.push_back(parent);
            }
        }
    }
    if (!next[ancestor.index()].valid()) {
        return {};
    }
    std::string chain;
    for (NodeId node = ancestor; node != descendant; node = next[node.index()]) {
        chain.append(network[node].name).append(" → ");
    }
    return chain + network[descendant].name;
}

/// The texts that an `observe` can come to, as opposed to those that it compares with.
void gatherOutcomes(const Node& expression, std::vector<const Node*>& outcomes) {
    if (expression.kind == NodeKind::Text) {
        outcomes.push_back(&expression);
    } else if (expression.kind == NodeKind::Operation && expression.text == "if") {
        gatherOutcomes(expression.children[1], outcomes);
        gatherOutcomes(expression.children[2], outcomes);
    }
}

std::string withOutcomeRenamed(const std::string& observe, const std::string& name, const std::string& newName) {
    const Snippet snippet(Kind::Any, observe);
    std::vector<const Node*> outcomes;
    if (snippet.root() != nullptr) {
        gatherOutcomes(*snippet.root(), outcomes);
    }
    std::vector<TextEdit> edits;
    for (const Node* outcome : outcomes) {
        if (outcome->text == name) {
            edits.push_back({outcome->range, spellText(newName)});
        }
    }
    return snippet.edited(edits);
}

/// One number stands for two states only in their present order, so it is spelled out before they change.
void carryOver(Weighing& weighing, std::size_t count, const std::vector<StateId>& sources, const std::string& forNew) {
    if (weighing.values.size() == 1 && count == 2) {
        const std::string first = weighing.values.front();
        weighing.values.push_back(spellName(first) == first ? "1 - " + first : "1 - (" + first + ")");
    }
    if (weighing.values.size() == count) {
        weighing.values = picked(weighing.values, sources, forNew);
    }
}

void carryOver(NodeNotes& notes, const std::vector<std::string>& states, const std::vector<StateId>& sources) {
    carryOver(notes.prior, states.size(), sources, "0");
    carryOver(notes.likelihood, states.size(), sources, "1");
    if (std::exchange(notes.observesTruth, false) && states.size() >= 2) {
        notes.observe = "if " + notes.observe + " then " + spellText(states[0]) + " otherwise " + spellText(states[1]);
    }
    for (const StateId state : allStates(states.size())) {
        if (std::ranges::count(sources, state) == 0) {
            notes.observe = withOutcomeRenamed(notes.observe, states[state.index()], {});
        }
    }
    notes.steps = picked(notes.steps, sources, {});
    notes.stateOrigins = picked(notes.stateOrigins, sources, {});
}

} // namespace

NetworkDraft::NetworkDraft(Network original) : network(std::move(original)) {
    for (NetworkNode& node : network.nodes) {
        notes.push_back({.steps = std::vector<std::string>(node.states.size()),
                         .origin = NodeId(notes.size()),
                         .stateOrigins = allStates(node.states.size())});
        if (const std::size_t cells = cellCount(network, node); cells <= kMostCells) {
            const std::vector<double> blank = blankRow(node);
            while (node.table.size() < cells) {
                node.table.push_back(blank[node.table.size() % blank.size()]);
            }
            node.table.resize(cells);
        }
    }
}

NodeId NetworkDraft::addNode(NodeType type, const std::string& wishedName, std::optional<Point> position) {
    NetworkNode node{.type = type,
                     .name = firstFreeName(wishedName, [this](auto& name) { return findNode(network, name).valid(); }),
                     .states = firstStates(type),
                     .position = position};
    node.table = type == NodeType::Decision ? std::vector<double>() : blankRow(node);
    notes.push_back({.steps = std::vector<std::string>(node.states.size()),
                     .stateOrigins = std::vector<StateId>(node.states.size())});
    network.nodes.push_back(std::move(node));
    return NodeId(notes.size() - 1);
}

void NetworkDraft::removeNode(NodeId node) {
    for (const NodeId child : childrenOf(node)) {
        removeArc(node, child);
    }
    network.nodes.erase(network.nodes.begin() + node.index());
    notes.erase(notes.begin() + node.index());
    for (NetworkNode& each : network.nodes) {
        for (NodeId& parent : each.parents) {
            parent = parent > node ? NodeId(parent.index() - 1) : parent;
        }
    }
}

void NetworkDraft::renameNode(NodeId node, const std::string& name) {
    if (name.empty()) {
        throw Failure({}, messages::kNetworkNameEmpty());
    }
    if (name != network[node].name && findNode(network, name).valid()) {
        throw Failure({}, messages::kNodeNameTaken(name));
    }
    network[node].name = name;
}

void NetworkDraft::setType(NodeId node, NodeType type) {
    if (network[node].type == type) {
        return;
    }
    for (const NodeId child : type == NodeType::Utility ? childrenOf(node) : std::vector<NodeId>()) {
        removeArc(node, child);
    }
    NodeNotes& note = notes[node.index()];
    NetworkNode successor = network[node];
    successor.type = type;
    successor.weight = 1;
    if (type == NodeType::Utility || successor.states.empty()) {
        successor.states = firstStates(type);
        note.stateOrigins.assign(successor.states.size(), {});
    }
    refuse(refusalOfSize(network, successor));
    if (!hasTable(node)) {
        network[node].table.clear();
    }
    successor.table = asType(network, network[node], successor);
    network[node] = std::move(successor);
    note.steps.assign(network[node].states.size(), {});
    note.prior = {};
    if (type == NodeType::Decision || type == NodeType::Utility) {
        note = {.about = note.about, .steps = note.steps, .origin = note.origin, .stateOrigins = note.stateOrigins};
    }
}

void NetworkDraft::addArc(NodeId from, NodeId to) {
    refuse(refusalOfArc(network, from, to));
    std::vector<NodeId> parents = network[to].parents;
    // A utility's last parent heads the columns of its table, where the options of a decision are best compared.
    const bool decisionStaysLast = network[to].type == NodeType::Utility && !parents.empty() &&
                                   network[parents.back()].type == NodeType::Decision &&
                                   network[from].type != NodeType::Decision;
    parents.insert(parents.end() - (decisionStaysLast ? 1 : 0), from);
    setParents(to, parents);
    // Only a node without parents can have a prior. As a likelihood, it still pulls the same way.
    NodeNotes& note = notes[to.index()];
    const Weighing prior = std::exchange(note.prior, {});
    note.likelihood = note.likelihood.empty() ? prior : note.likelihood;
}

void NetworkDraft::removeArc(NodeId from, NodeId to) {
    std::vector<NodeId> parents = network[to].parents;
    std::erase(parents, from);
    setParents(to, parents);
}

void NetworkDraft::moveArc(NodeId from, NodeId to, std::size_t place) {
    setParents(to, withMoved(network[to].parents, from, place));
}

StateId NetworkDraft::addState(NodeId node, const std::string& wishedName) {
    std::vector<StateId> sources = allStates(network[node].states.size());
    // The last state of a noisy node is the one that it has without a cause.
    const std::size_t place = sources.size() - (network[node].type == NodeType::Noisy && !sources.empty() ? 1 : 0);
    sources.insert(sources.begin() + static_cast<std::ptrdiff_t>(place), StateId());
    setStates(node, sources,
              firstFreeName(wishedName, [&](auto& name) { return findState(network[node], name).valid(); }));
    for (const NodeId child : childrenOf(node)) {
        refuse(refusalOfSize(network, network[child]));
    }
    return StateId(place);
}

void NetworkDraft::removeState(NodeId node, StateId state) {
    std::vector<StateId> sources = allStates(network[node].states.size());
    std::erase(sources, state);
    if (sources.empty()) {
        throw Failure({}, messages::kOnlyState(network[node].name, network[node].states.front()));
    }
    setStates(node, sources);
}

void NetworkDraft::renameState(NodeId node, StateId state, const std::string& name) {
    std::string& present = network[node].states[state.index()];
    if (name.empty()) {
        throw Failure({}, messages::kNetworkNameEmpty());
    }
    if (name != present && findState(network[node], name).valid()) {
        throw Failure({}, messages::kStateNameTaken(network[node].name, name));
    }
    notes[node.index()].observe = withOutcomeRenamed(notes[node.index()].observe, present, name);
    present = name;
}

void NetworkDraft::moveState(NodeId node, StateId state, std::size_t place) {
    if (place != state.index()) {
        setStates(node, withMoved(allStates(network[node].states.size()), state, place));
    }
}

bool NetworkDraft::hasTable(NodeId node) const {
    return network[node].type != NodeType::Decision && network[node].table.size() == cellCount(network, network[node]);
}

void NetworkDraft::setParents(NodeId node, const std::vector<NodeId>& parents) {
    if (hasTable(node)) {
        network[node].table = withAxes(network, network[node], axesOf(parents));
    }
    network[node].parents = parents;
}

void NetworkDraft::setStates(NodeId node, const std::vector<StateId>& sources, const std::string& newName) {
    for (const NodeId child : childrenOf(node)) {
        std::vector<Axis> axes = axesOf(network[child].parents);
        std::ranges::find(axes, node, &Axis::parent)->sources = sources;
        if (hasTable(child)) {
            network[child].table = withAxes(network, network[child], axes);
        }
    }
    NetworkNode& changed = network[node];
    changed.table = changed.states.empty() ? std::vector<double>() : withColumns(changed, sources);
    carryOver(notes[node.index()], changed.states, sources);
    changed.states = picked(changed.states, sources, newName);
}

std::vector<Axis> NetworkDraft::axesOf(const std::vector<NodeId>& parents) const {
    std::vector<Axis> axes;
    axes.reserve(parents.size());
    for (const NodeId parent : parents) {
        axes.push_back({parent, allStates(network[parent].states.size())});
    }
    return axes;
}

std::vector<NodeId> NetworkDraft::childrenOf(NodeId node) const {
    std::vector<NodeId> children;
    for (std::size_t index = 0; index < network.nodes.size(); ++index) {
        if (std::ranges::count(network.nodes[index].parents, node) > 0) {
            children.emplace_back(index);
        }
    }
    return children;
}

std::optional<Message> refusalOfArc(const Network& network, NodeId from, NodeId to) {
    if (from == to) {
        return messages::kArcToItself(network[to].name);
    }
    if (network[from].type == NodeType::Utility) {
        return messages::kArcFromUtility(network[from].name);
    }
    if (std::ranges::count(network[to].parents, from) > 0) {
        return messages::kArcExists(network[to].name, network[from].name);
    }
    if (const std::string chain = chainBetween(network, to, from); !chain.empty()) {
        return messages::kArcClosesCycle(network[from].name + " → " + chain);
    }
    NetworkNode grown{.type = network[to].type,
                      .name = network[to].name,
                      .states = network[to].states,
                      .parents = network[to].parents};
    grown.parents.push_back(from);
    return refusalOfSize(network, grown);
}

} // namespace troupe::authoring
