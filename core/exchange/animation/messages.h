#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kSpanAfterTake{"span-after-take", TROUPE_TEXT("Core", "the export would begin at %1, but the take ends at %2")};
inline constexpr Wording kSpanBackwards{"span-backwards", TROUPE_TEXT("Core", "the export would end at %2, before it begins at %1")};
inline constexpr Wording kTooManyFrames{"too-many-frames", TROUPE_TEXT("Core", "that makes more than %1 frames; export a shorter span, or fewer frames a second")};
inline constexpr Wording kAnimationTooLarge{"animation-too-large", TROUPE_TEXT("Core", "the file would be over %1 MB by %2 of the take; export a shorter span, fewer frames a second or one actor, or allow a larger file")};
inline constexpr Wording kNeverInSpan{"never-in-span", TROUPE_TEXT("Core", "'%1' is not to be seen on stage between %2 and %3")};
inline constexpr Wording kHasNoSkeleton{"has-no-skeleton", TROUPE_TEXT("Core", "'%1' is not a person, and so has no skeleton; glTF can hold a vehicle or a prop")};
// clang-format on

} // namespace troupe::messages
