#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kModelNothingLeft{"model-nothing-left", TROUPE_TEXT("Core", "only slivers of the model would be left; if it was to lose its roof, import it whole")};
inline constexpr Wording kModelWrongSize{"model-wrong-size", TROUPE_TEXT("Core", "the model would be %1 across; give it a size from %2 to %3")};
// clang-format on

} // namespace troupe::messages
