#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
// Why steps are taken.
inline constexpr Wording kInMachineState{"in-machine-state", TROUPE_TEXT("Core", "It is in the state %2 of %1, because %3")};
inline constexpr Wording kAtTreeNode{"at-tree-node", TROUPE_TEXT("Core", "It is at %2 in the tree %1, because %3")};
inline constexpr Wording kEnteringNode{"entering-node", TROUPE_TEXT("Core", "It is entering %2 of %1, because %3")};
inline constexpr Wording kLeavingNode{"leaving-node", TROUPE_TEXT("Core", "It is leaving %2 of %1, because %3")};
inline constexpr Wording kDiagramMovesOn{"diagram-moves-on", TROUPE_TEXT("Core", "%1 has moved on")};
inline constexpr Wording kNoLongerFor{"no-longer-for", TROUPE_TEXT("Core", "%1 is no longer for it")};

// What led to a state.
inline constexpr Wording kStartsThere{"starts-there", TROUPE_TEXT("Core", "that is where it starts")};
inline constexpr Wording kWasRewritten{"was-rewritten", TROUPE_TEXT("Core", "that was changed while the scene ran")};
inline constexpr Wording kHeldInState{"held-in-state", TROUPE_TEXT("Core", "'%2' held in %1")};
inline constexpr Wording kHappenedInState{"happened-in-state", TROUPE_TEXT("Core", "%2 happened while it was in %1")};
inline constexpr Wording kPassedInState{"passed-in-state", TROUPE_TEXT("Core", "it had been in %1 for %2")};
inline constexpr Wording kDoneInState{"done-in-state", TROUPE_TEXT("Core", "the steps of %1 were done")};
inline constexpr Wording kFailedInState{"failed-in-state", TROUPE_TEXT("Core", "the steps of %1 failed: %2")};
inline constexpr Wording kAndHeld{"and-held", TROUPE_TEXT("Core", "%1, and '%2' held")};

// What led to a node, or away from it.
inline constexpr Wording kGuardHeld{"guard-held", TROUPE_TEXT("Core", "'%1' held")};
inline constexpr Wording kBrokeIn{"broke-in", TROUPE_TEXT("Core", "%1 broke in on a lower branch")};
inline constexpr Wording kNoneBefore{"none-before", TROUPE_TEXT("Core", "no branch before %1 could be taken")};
inline constexpr Wording kBranchByChance{"branch-by-chance", TROUPE_TEXT("Core", "%1 was picked by chance")};
inline constexpr Wording kNextInOrder{"next-in-order", TROUPE_TEXT("Core", "it comes next")};
inline constexpr Wording kNodeSucceeded{"node-succeeded", TROUPE_TEXT("Core", "it succeeded")};
inline constexpr Wording kNodeFailed{"node-failed", TROUPE_TEXT("Core", "it failed")};
inline constexpr Wording kNodeBrokenOff{"node-broken-off", TROUPE_TEXT("Core", "it was broken off")};
inline constexpr Wording kCoolingDown{"cooling-down", TROUPE_TEXT("Core", "it is too soon after the last time")};
inline constexpr Wording kFirstOpen{"first-open", TROUPE_TEXT("Core", "it is the first that can be taken")};

// Where it is when no node is active.
inline constexpr Wording kNothingRuns{"nothing-runs", TROUPE_TEXT("Core", "Nothing is running")};
inline constexpr Wording kTreeFails{"tree-fails", TROUPE_TEXT("Core", "no branch can be taken")};
inline constexpr Wording kTreeTakesNoTime{"tree-takes-no-time", TROUPE_TEXT("Core", "what can be done takes no time")};
inline constexpr Wording kTreeHasEnded{"tree-has-ended", TROUPE_TEXT("Core", "the tree runs only once, and has ended")};
inline constexpr Wording kMachineGoesRound{"machine-goes-round", TROUPE_TEXT("Core", "the machine %1 was stopped, as its transitions go round through %2 without any time passing; add a wait, or a condition that ends it")};
inline constexpr Wording kTreeGoesRound{"tree-goes-round", TROUPE_TEXT("Core", "the tree %1 was stopped, as %2 repeats without any time passing; give it something that takes time")};
// clang-format on

} // namespace troupe::messages
