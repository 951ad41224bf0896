#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kUnknownDiagram{"unknown-diagram", TROUPE_TEXT("Core", "there is no machine or tree called '%1'")};
inline constexpr Wording kUnknownTree{"unknown-tree", TROUPE_TEXT("Core", "there is no tree called '%1'")};
inline constexpr Wording kUnknownMachineState{"unknown-machine-state", TROUPE_TEXT("Core", "%1 has no state called '%2'")};
inline constexpr Wording kUnknownTreeNode{"unknown-tree-node", TROUPE_TEXT("Core", "%1 has no node called '%2'")};
inline constexpr Wording kMachineNeedsState{"machine-needs-state", TROUPE_TEXT("Core", "this machine does nothing until it has a state")};
inline constexpr Wording kStateUnreachable{"state-unreachable", TROUPE_TEXT("Core", "no transitions lead from the starting state to %1")};
inline constexpr Wording kTransitionShadowed{"transition-shadowed", TROUPE_TEXT("Core", "this transition is never taken, because the one to %1 comes first and has no condition")};
inline constexpr Wording kNothingToFail{"nothing-to-fail", TROUPE_TEXT("Core", "this transition is never taken, because %1 has no steps that could fail")};
inline constexpr Wording kBranchIsEmpty{"branch-is-empty", TROUPE_TEXT("Core", "this does nothing until it has a node below it")};
inline constexpr Wording kSubtreeCycle{"subtree-cycle", TROUPE_TEXT("Core", "these trees are subtrees of each other in a circle: %1")};
inline constexpr Wording kSubtreeIsForOthers{"subtree-is-for-others", TROUPE_TEXT("Core", "the tree %1 is for %2, but this one is for %3")};
inline constexpr Wording kTreeTooLarge{"tree-too-large", TROUPE_TEXT("Core", "with its subtrees, this tree has more than %1 nodes")};
inline constexpr Wording kOneBody{"one-body", TROUPE_TEXT("Core", "these steps need the body, which in a parallel only the first branch has; the others can check, wait, speak, change metrics and run motors")};
inline constexpr Wording kWeightNeedsRandom{"weight-needs-random", TROUPE_TEXT("Core", "a weight counts only just below a random choice")};
inline constexpr Wording kNodeNeverReached{"node-never-reached", TROUPE_TEXT("Core", "this is never reached, because the node before it repeats forever")};
inline constexpr Wording kForOrBy{"tree-for-or-by", TROUPE_TEXT("Core", "a tree is either 'for' those who follow it, or 'by' the role that can use it as a subtree")};
// clang-format on

} // namespace troupe::messages
