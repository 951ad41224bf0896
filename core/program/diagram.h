#pragma once

#include "core/program/action.h"
#include "core/program/audience_index.h"

#include <map>

// State machines and behaviour trees, which are both diagrams: nodes of which some are active for each actor.
namespace troupe {

using NodeIndex = Id<struct DiagramNodeTag>;

/// Of a tree, the tree itself. Of a machine, the holder of the transitions from any state.
inline constexpr NodeIndex kRootNode{0};

/// A condition, with the author's words for it. One without code always holds.
struct Guard {
    CodeId code;
    std::string spelling;
};

/// Steps, if they are valid.
struct Deed {
    ActionId steps;
    /// Whether any of them takes time or moves the body, so that they have to go through the arbiter.
    bool needsBody = false;
};

struct Transition {
    enum class Cause : std::uint8_t { Condition, Event, Time, Done, Failed };

    std::string key;
    Origin origin;
    NodeIndex target;
    Cause cause = Cause::Condition;
    /// If valid, its arguments are the locals of the guard and the steps.
    EventId event;
    CodeId time;
    Guard guard;
    Deed deed;
};

enum class NodeRole : std::uint8_t { State, Sequence, Selector, Random, Parallel, Steps, Check, WaitUntil, Wait };

enum class Repetition : std::uint8_t { Once, Counted, Forever, UntilSuccess, UntilFailure };

/// What a node of a tree does beyond its role. They are listed from the outermost.
struct Decorators {
    CodeId cooldown;
    /// It is entered only if both hold, and is left as soon as the second does not.
    Guard when;
    Guard whileGuard;
    bool alwaysSucceeds = false;
    bool inverted = false;
    CodeId limit;
    Repetition repetition = Repetition::Once;
    CodeId count;
    /// Among the children of a random choice.
    CodeId weight;
};

struct DiagramNode {
    NodeRole role = NodeRole::State;
    /// As a `DiagramPart` has it. The nodes of a subtree have theirs, however often it is used.
    std::string key;
    /// The keys of the subtree nodes that lead to it, and its own. By this it is found again after a swap.
    std::string identity;
    /// Empty if the author gave it none.
    std::string name;
    /// Its name, or else what it says.
    std::string caption;
    /// What it does, as it is spelled. If a swap changes this, the node starts again.
    std::string content;
    Origin origin;
    NodeIndex parent;
    std::vector<NodeIndex> children;

    Deed entering;
    Deed body;
    Deed leaving;
    std::vector<steps::Switch> motors;
    std::vector<Transition> transitions;

    Decorators decorators;
    /// What a check or a wait is about.
    Guard condition;
    CodeId duration;
    /// A parallel that ends as soon as one branch has.
    bool isRace = false;
};

struct Diagram {
    std::string name;
    /// `Machine` or `Tree`.
    IntentSource source = IntentSource::Machine;
    /// Nobody, for a tree that serves only as a subtree.
    Value who = kNobody;
    int priority = 0;
    /// Parents come before their children.
    std::vector<DiagramNode> nodes;
    NodeIndex firstState;
    /// A tree that does not start over when it has ended.
    bool runsOnce = false;

    const DiagramNode& operator[](NodeIndex node) const { return nodes[node.index()]; }
};

/// A state or a named node, as `is doing Patrol.Resting` asks about it.
struct NamedNode {
    DiagramId diagram;
    std::string name;
    /// In the outline.
    std::size_t entry = 0;
};

struct Diagrams {
    std::vector<Diagram> all;
    /// Each is asked about as if it were this action, which has no steps.
    std::map<ActionId, NamedNode> named;
    /// The same, the other way round.
    std::map<std::pair<DiagramId, std::string>, ActionId> actionsByName;
    AudienceIndex<DiagramId> audiences;
    /// The machines that have a transition on each event, in order.
    std::map<EventId, std::vector<DiagramId>> listeners;

    const Diagram& operator[](DiagramId id) const { return all[id.index()]; }
};

} // namespace troupe
