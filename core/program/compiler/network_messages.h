#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kUnknownNetwork{"unknown-network", TROUPE_TEXT("Core", "there is no network called '%1'")};
inline constexpr Wording kNetworkIsNoAction{"network-is-no-action", TROUPE_TEXT("Core", "%1 is a network, not an action; to act on it, write 'decide %1'")};
inline constexpr Wording kNetworkHasNoSuchNode{"network-has-no-such-node", TROUPE_TEXT("Core", "the network %1 has no node called '%2'")};
inline constexpr Wording kBoundStateUnknown{"bound-state-unknown", TROUPE_TEXT("Core", "%1 has no state called '%2'; it has %3")};
inline constexpr Wording kNodeNotNamed{"node-not-named", TROUPE_TEXT("Core", "name a network and one of its nodes, as in 'Assess(patient).Serious'")};
inline constexpr Wording kUtilityHasNoBelief{"utility-has-no-belief", TROUPE_TEXT("Core", "%1 is a utility, and so has no states to believe in")};
inline constexpr Wording kFeedStatesDiffer{"feed-states-differ", TROUPE_TEXT("Core", "%1 has %2 states, so it cannot be fed by %3, which has %4")};
inline constexpr Wording kNetworksInCircle{"networks-in-circle", TROUPE_TEXT("Core", "%1 cannot be fed by the network %2, because that in turn depends on %3")};
inline constexpr Wording kPriorWithParents{"prior-with-parents", TROUPE_TEXT("Core", "%1 has parents, so its table cannot be replaced by a prior; use 'likelihood' or 'observe'")};
inline constexpr Wording kWeightCount{"weight-count", TROUPE_TEXT("Core", "%1 has %2 states, and needs a number for each, not %3")};
inline constexpr Wording kObservationType{"observation-type", TROUPE_TEXT("Core", "what is observed of %1 must be the name of a state in quotes, or a condition if it has two states, and not %2")};
inline constexpr Wording kNothingToDecide{"nothing-to-decide", TROUPE_TEXT("Core", "the network %1 has no decision left to take; give it one that is not observed")};
inline constexpr Wording kDecidesItself{"decides-itself", TROUPE_TEXT("Core", "an option of %1 cannot lead straight back to it; put 'decide' in a 'repeat', or in an action")};
inline constexpr Wording kDoAndDecide{"do-and-decide", TROUPE_TEXT("Core", "a reaction has either 'do' or 'decide'; for both, write 'do ... then decide ...'")};
inline constexpr Wording kRowFallsShort{"row-falls-short", TROUPE_TEXT("Core", "a row of %1 adds up to %2; it is scaled to add up to 1")};
inline constexpr Wording kNothingAtStake{"nothing-at-stake", TROUPE_TEXT("Core", "%1 has no utility node, so its first option will always win")};
inline constexpr Wording kNotAShare{"not-a-share", TROUPE_TEXT("Core", "one number for %1 must be from 0 to 1, not %2")};
// clang-format on

} // namespace troupe::messages
