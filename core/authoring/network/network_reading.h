#pragma once

#include "core/authoring/network/network_draft.h"
#include "core/authoring/sorts.h"

namespace troupe::authoring {

inline constexpr std::string_view kNetworkKeyword = "network";

inline Handle networkHandle(std::string name) {
    return {std::string(kNetworkKeyword), std::move(name)};
}

struct NodeProblem {
    /// Not valid if it concerns the network as a whole.
    decision::NodeId node;
    Message message;

    friend bool operator==(const NodeProblem&, const NodeProblem&) = default;
};

/// A network's declaration, as the editor works with it.
struct OpenedNetwork {
    NetworkDraft draft;
    /// The clause that declares each node. They point into the script.
    std::vector<const Node*> syntax;
    std::vector<NodeProblem> problems;
    /// Some of the text is not in the draft, so an edit could lose it. A flaw, such as a cycle, can be mended instead.
    bool broken = false;

    /// The node whose text holds that place. Not valid if there is none.
    [[nodiscard]] decision::NodeId nodeAt(std::uint32_t offset) const;
};

OpenedNetwork openNetwork(const Script& script, const Declared& declared);

/// The scenario's, those of the libraries that it uses, and then those of the others.
Declarations allNetworks(const Script& script);
/// The declarations in use that decide by the network or are fed by it.
std::vector<Handle> usersOfNetwork(const Script& script, const std::string& network);
/// What is in scope in the network's bindings.
Viewpoint viewpointOfNetwork(const Declared& declared);

} // namespace troupe::authoring
