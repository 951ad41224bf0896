#pragma once

#include "core/scenario/syntax.h"

// How the parts of state machines and behaviour trees are told apart in the text. The compiler and the editors share
// this, so that what a take says of a node leads back to it.
namespace troupe {

inline constexpr std::string_view kMachineKeyword = "machine";
inline constexpr std::string_view kTreeKeyword = "tree";

/// A state, the block of transitions from any state, a transition, or a node of a tree.
struct DiagramPart {
    const Node* node = nullptr;
    /// Its owner's key, and then its name or else its form and how many of that form come before it. The key of a
    /// declaration is its name.
    std::string key;
};

/// Takes a declaration of either kind.
DiagramPart wholeDiagram(const Node& declaration);
/// The states of a machine, the transitions of a state, or the children of a tree or a node, in order.
std::vector<DiagramPart> partsOf(const DiagramPart& owner);

bool isTransition(const Node& clause);
/// Whether the node of a tree can have children.
bool isComposite(const Node& node);

} // namespace troupe
