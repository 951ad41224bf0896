#pragma once

#include "core/authoring/network/network_tables.h"
#include "core/base/message.h"

namespace troupe::authoring {

/// `from Assess(patient).Serious`. The arguments are script.
struct Feed {
    std::string network;
    std::vector<std::string> arguments;
    std::string node;

    friend bool operator==(const Feed&, const Feed&) = default;
};

/// A `prior` or a `likelihood`: pieces of script that give numbers, or a feed, or neither.
struct Weighing {
    std::vector<std::string> values;
    std::optional<Feed> feed;

    [[nodiscard]] bool empty() const { return values.empty() && !feed; }
    friend bool operator==(const Weighing&, const Weighing&) = default;
};

/// What a declaration says of a node beyond its numbers, as script, and which node of the text it is.
struct NodeNotes {
    std::string about;
    Weighing prior;
    Weighing likelihood;
    std::string observe;
    /// `observe` is a condition, which picks the first state or the second.
    bool observesTruth = false;
    /// For each state. Only an option has any.
    std::vector<std::string> steps;
    /// These are not valid for what is new.
    decision::NodeId origin;
    std::vector<decision::StateId> stateOrigins;

    friend bool operator==(const NodeNotes&, const NodeNotes&) = default;
};

/// A network that is being changed. It remembers where each part came from, so that `editsFor` can leave the rest of
/// the text alone. A change that cannot be made throws `Failure`, after which the draft is to be dropped.
struct NetworkDraft {
    using NodeId = decision::NodeId;
    using StateId = decision::StateId;

    decision::Network network;
    /// For each node.
    std::vector<NodeNotes> notes;

    NetworkDraft() = default;
    /// Fills up tables that are too short, and has no bindings.
    explicit NetworkDraft(decision::Network original);

    /// The name gets a number if it is taken.
    NodeId addNode(decision::NodeType type, const std::string& wishedName, std::optional<Point> position = {});
    /// The nodes after it move up.
    void removeNode(NodeId node);
    void renameNode(NodeId node, const std::string& name);
    void setType(NodeId node, decision::NodeType type);

    void addArc(NodeId from, NodeId to);
    void removeArc(NodeId from, NodeId to);
    /// To that place among the parents.
    void moveArc(NodeId from, NodeId to, std::size_t place);

    StateId addState(NodeId node, const std::string& wishedName);
    void removeState(NodeId node, StateId state);
    void renameState(NodeId node, StateId state, const std::string& name);
    void moveState(NodeId node, StateId state, std::size_t place);

    /// Whether the node has a table with all its numbers, which one that is far too large has not.
    [[nodiscard]] bool hasTable(NodeId node) const;

    friend bool operator==(const NetworkDraft&, const NetworkDraft&) = default;

private:
    void setParents(NodeId node, const std::vector<NodeId>& parents);
    void setStates(NodeId node, const std::vector<StateId>& sources, const std::string& newName = {});
    [[nodiscard]] std::vector<Axis> axesOf(const std::vector<NodeId>& parents) const;
    [[nodiscard]] std::vector<NodeId> childrenOf(NodeId node) const;
};

/// Why there can be no such arc, if there cannot.
std::optional<Message> refusalOfArc(const decision::Network& network, decision::NodeId from, decision::NodeId to);

} // namespace troupe::authoring
