#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kBadRule{
    "calendar-bad-rule",
    TROUPE_TEXT("Core", "'%1' is not a rule for repeating hourly or less often, such as FREQ=MONTHLY;BYDAY=-1FR")};
inline constexpr Wording kTooManyRepeats{"calendar-too-many-repeats",
                                         TROUPE_TEXT("Core", "this repeats more than %1 times by %2")};
inline constexpr Wording kUnknownZone{
    "calendar-unknown-zone",
    TROUPE_TEXT("Core", "there is no time zone called '%1'; write one such as Europe/Berlin or UTC+05:30")};
inline constexpr Wording kTooManyOccurrences{
    "calendar-too-many-occurrences",
    TROUPE_TEXT("Core", "with this, there are more than %1 appointments by %2; choose a shorter time")};
inline constexpr Wording kRuleFollowedTooFar{
    "calendar-rule-followed-too-far", TROUPE_TEXT("Core", "the repeats of this rule can be worked out only up to %1")};

} // namespace troupe::messages
