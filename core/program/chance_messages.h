#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kMeanIsNegative{"mean-is-negative", TROUPE_TEXT("Core", "the mean of 'lognormal' cannot be less than 0")};
inline constexpr Wording kLikeliestOutside{"likeliest-outside", TROUPE_TEXT("Core", "'triangular' takes the lowest, the likeliest and the highest value, in that order")};
inline constexpr Wording kPhraseLogNormal{"phrase-log-normal", TROUPE_TEXT("Core", "a skewed draw that averages %1, with a deviation of %2")};
inline constexpr Wording kPhraseTriangular{"phrase-triangular", TROUPE_TEXT("Core", "a draw from %1 to %3, most likely %2")};
inline constexpr Wording kPhraseFloorHeight{"phrase-floor-height", TROUPE_TEXT("Core", "the height of the floor of %1")};
// clang-format on

} // namespace troupe::messages
