#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kArcToItself{"arc-to-itself", TROUPE_TEXT("Core", "%1 cannot depend on itself")};
inline constexpr Wording kArcExists{"arc-exists", TROUPE_TEXT("Core", "%1 already depends on %2")};
inline constexpr Wording kArcFromUtility{"arc-from-utility", TROUPE_TEXT("Core", "%1 is a utility, and nothing can depend on a utility")};
inline constexpr Wording kArcClosesCycle{"arc-closes-cycle", TROUPE_TEXT("Core", "that arc would close a cycle: %1")};
inline constexpr Wording kTableWouldOutgrow{"table-would-outgrow", TROUPE_TEXT("Core", "the table of %1 would have more than %2 numbers; gather some of its parents in a node of their own, or make it noisy")};
inline constexpr Wording kNodeNameTaken{"node-name-taken", TROUPE_TEXT("Core", "this network already has a node called %1")};
inline constexpr Wording kStateNameTaken{"state-name-taken", TROUPE_TEXT("Core", "%1 already has one called %2")};
inline constexpr Wording kNetworkNameEmpty{"network-name-empty", TROUPE_TEXT("Core", "a name cannot be empty")};
inline constexpr Wording kOnlyState{"only-state", TROUPE_TEXT("Core", "%1 cannot do without %2, which is all that it has")};
inline constexpr Wording kCellNotANumber{"cell-not-a-number", TROUPE_TEXT("Core", "'%1' is not a number")};
inline constexpr Wording kCellNegative{"cell-negative", TROUPE_TEXT("Core", "a probability cannot be negative, as %1 is")};
inline constexpr Wording kCellsDoNotFit{"cells-do-not-fit", TROUPE_TEXT("Core", "%1 by %2 numbers do not fit here, where there is room for %3 by %4")};
inline constexpr Wording kComplementNegative{"complement-negative", TROUPE_TEXT("Core", "the other numbers of row %1 already add up to more than 1")};
inline constexpr Wording kTrialImpossible{"trial-impossible", TROUPE_TEXT("Core", "the evidence on %1 is impossible, given the tables and the other evidence")};
inline constexpr Wording kFeedMissing{"feed-missing", TROUPE_TEXT("Core", "%1 is fed by %2 of %3, which gives no belief to match; its own table is used")};
// clang-format on

} // namespace troupe::messages
