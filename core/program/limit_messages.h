#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kTooManyActors{"too-many-actors", TROUPE_TEXT("Core", "this would make more than %1 actors")};
inline constexpr Wording kTooManyProps{"too-many-props", TROUPE_TEXT("Core", "this would make more than %1 props")};
inline constexpr Wording kTooManyOfKind{"too-many-of-kind", TROUPE_TEXT("Core", "a scenario and its libraries can have at most %1 declarations of the kind '%2'")};
inline constexpr Wording kNameTooLong{"name-too-long", TROUPE_TEXT("Core", "a name can be at most %1 bytes long")};
inline constexpr Wording kTooManyAncestors{"too-many-ancestors", TROUPE_TEXT("Core", "a role or an action can descend from at most %1 others")};
inline constexpr Wording kTooManyMetrics{"too-many-metrics", TROUPE_TEXT("Core", "%1 would have more than %2 metrics")};
inline constexpr Wording kTooManyValuesWaiting{"too-many-values-waiting", TROUPE_TEXT("Core", "more than %1 starting values wait for one another, up to '%2'; declare each after those that it needs")};
inline constexpr Wording kGroupTooInvolved{"group-too-involved", TROUPE_TEXT("Core", "groups can be at most %1 deep within one another, and one can take in at most %2 others")};
inline constexpr Wording kSubtreesTooDeep{"subtrees-too-deep", TROUPE_TEXT("Core", "subtrees can be at most %1 deep within one another")};
inline constexpr Wording kTooManyDiagramNodes{"too-many-diagram-nodes", TROUPE_TEXT("Core", "with their subtrees, the machines and trees would have more than %1 nodes in all")};
inline constexpr Wording kTooManyDependentCasts{"too-many-dependent-casts", TROUPE_TEXT("Core", "a scenario can have at most %1 casts with 'for each'")};
inline constexpr Wording kTooManyArrived{"too-many-arrived", TROUPE_TEXT("Core", "at %1 the run cannot go on: with %2, more than %3 actors have come and not left")};
inline constexpr Wording kBacklogTooLong{"backlog-too-long", TROUPE_TEXT("Core", "at %1 the run cannot go on: more than %2 arrivals have long been waiting for room; let fewer of %3 come, or give them a larger place")};
inline constexpr Wording kStalledByWork{"stalled-by-work", TROUPE_TEXT("Core", "at %1 the run cannot go on, having met this %2 times: %3")};
// clang-format on

} // namespace troupe::messages
