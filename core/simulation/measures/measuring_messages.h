#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kMeasureFault{"measure-fault", TROUPE_TEXT("Core", "the measure '%1' cannot be worked out: %2")};
// clang-format on

} // namespace troupe::messages
