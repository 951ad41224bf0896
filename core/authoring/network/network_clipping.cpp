#include "core/authoring/network/network_clipping.h"

#include "core/authoring/network/network_edits.h"

#include <algorithm>

namespace troupe::authoring {

using decision::NodeId;

std::string clipNodes(const Script& script, const Declared& network, const NodeIds& nodes) {
    NetworkDraft draft = openNetwork(script, network).draft;
    for (std::size_t index = draft.notes.size(); index-- > 0;) {
        if (std::ranges::count(nodes, NodeId(index)) == 0) {
            draft.removeNode(NodeId(index));
        }
    }
    const std::string& whole = network.tree->source.text;
    const std::string edited = applyEdits(whole, editsFor(script, network, draft));
    const TextRange range = network.node->range;
    return edited.substr(range.begin, edited.size() - (whole.size() - range.end) - range.begin) + "\n";
}

std::optional<NetworkDraft> readClippedNodes(const std::string& text) {
    const Script script({{}, text});
    const Declarations networks = script.all({kNetworkKeyword});
    if (networks.empty() || networks.front()->home != Home::Scenario) {
        return std::nullopt;
    }
    OpenedNetwork opened = openNetwork(script, *networks.front());
    return opened.broken ? std::nullopt : std::optional(std::move(opened.draft));
}

NodeIds addCopies(NetworkDraft& draft, const NetworkDraft& source, const NodeIds& nodes, Point offset) {
    NodeIds copies;
    for (const NodeId node : nodes) {
        copies.push_back(draft.addNode(source.network[node].type, source.network[node].name));
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        decision::NetworkNode copy = source.network[nodes[index]];
        copy.name = draft.network[copies[index]].name;
        if (copy.name != source.network[nodes[index]].name && !copy.title.empty()) {
            copy.title += " " + copy.name.substr(source.network[nodes[index]].name.size());
        }
        if (copy.position) {
            copy.position = *copy.position + offset;
        }
        for (NodeId& parent : copy.parents) {
            const auto copied = std::ranges::find(nodes, parent);
            parent = copied == nodes.end() ? parent : copies[static_cast<std::size_t>(copied - nodes.begin())];
        }
        NodeNotes notes = source.notes[nodes[index].index()];
        notes.origin = {};
        std::ranges::fill(notes.stateOrigins, decision::StateId());
        draft.network[copies[index]] = std::move(copy);
        draft.notes[copies[index].index()] = std::move(notes);
    }
    return copies;
}

std::vector<Handle> networksFedBy(const Script& script, const decision::Network& network, const NodeIds& nodes) {
    const auto isFed = [&](const NodeNotes& notes) {
        return std::ranges::any_of(std::array{notes.prior.feed, notes.likelihood.feed}, [&](const auto& feed) {
            return feed && feed->network == network.name &&
                   std::ranges::count(nodes, findNode(network, feed->node)) > 0;
        });
    };
    std::vector<Handle> fed;
    for (const Declared* other : script.all({kNetworkKeyword})) {
        if (other->name() != network.name && mentions(*other->node, network.name) &&
            std::ranges::any_of(openNetwork(script, *other).draft.notes, isFed)) {
            fed.push_back(other->handle());
        }
    }
    return fed;
}

} // namespace troupe::authoring
