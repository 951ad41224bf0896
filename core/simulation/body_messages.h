#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kStoppedForGood{"stopped-for-good", TROUPE_TEXT("Core", "%1 has been stopped, and the scene goes on without it: %2")};
inline constexpr Wording kMotorSpeaks{"motor-speaks", TROUPE_TEXT("Core", "the motor %1 has become active")};
inline constexpr Wording kMotorAlways{"motor-always", TROUPE_TEXT("Core", "is active all the time")};
inline constexpr Wording kMotorStarted{"motor-started", TROUPE_TEXT("Core", "is active, having been started by a step")};
inline constexpr Wording kMotorOfIntent{"motor-of-intent", TROUPE_TEXT("Core", "is active as a part of %1")};
inline constexpr Wording kMotorActivatedBy{"motor-activated-by", TROUPE_TEXT("Core", "is active because of: %1")};
inline constexpr Wording kMotorOutweighed{"motor-outweighed", TROUPE_TEXT("Core", "is active, but %1 has the say")};
// clang-format on

} // namespace troupe::messages
