#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kTakeHasNoMeasures{"take-has-no-measures", TROUPE_TEXT("Core", "this take has no measures; add one to the scenario, such as 'measure Clear { time to clear the stage }', and run it again")};
inline constexpr Wording kTakeLacksMeasure{"take-lacks-measure", TROUPE_TEXT("Core", "there is no measure called '%1' in this take; it has %2")};
// clang-format on

} // namespace troupe::messages
