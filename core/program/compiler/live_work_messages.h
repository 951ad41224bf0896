#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kLookTwice{
    "look-twice", TROUPE_TEXT("Core", "the look %1 already begins at %2; give this one another time with 'from'")};
inline constexpr Wording kBandsNotWhole{"bands-not-whole",
                                        TROUPE_TEXT("Core", "the number of bands is a whole number")};
inline constexpr Wording kSteersNobody{
    "steers-nobody",
    TROUPE_TEXT("Core", "'%1' is not one actor, such as Ann or Shoppers[3], so these keys steer nobody")};
inline constexpr Wording kHoldEndsFirst{"hold-ends-first", TROUPE_TEXT("Core", "this must end after it begins at %1")};
inline constexpr Wording kHoldOutside{
    "hold-outside", TROUPE_TEXT("Core", "a key counts only while the actor is steered, which is from %1 to %2")};

} // namespace troupe::messages
