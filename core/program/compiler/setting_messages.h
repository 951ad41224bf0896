#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kDaytimeNeedsStart{"daytime-needs-start", TROUPE_TEXT("Core", "the setting '%1' was given the time of day '%2', but the scenario does not say when it starts")};
// clang-format on

} // namespace troupe::messages
