#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kProposedBecause{"outside-proposed-because", TROUPE_TEXT("Core", "%1 proposes it: %2")};
inline constexpr Wording kProposedOutside{"outside-proposed", TROUPE_TEXT("Core", "%1 proposes it")};
inline constexpr Wording kTakenBack{"outside-taken-back", TROUPE_TEXT("Core", "%1 no longer proposes it")};

inline constexpr Wording kNotOnStageNow{"outside-not-on-stage", TROUPE_TEXT("Core", "there is nobody and nothing called '%1' on stage")};
inline constexpr Wording kTakesNoIntents{"outside-not-an-actor", TROUPE_TEXT("Core", "'%1' is not an actor")};
inline constexpr Wording kKeptTakesNoIntents{"outside-kept", TROUPE_TEXT("Core", "'%1' is kept from an earlier take, and cannot be told what to do")};
inline constexpr Wording kOutsidePriority{"outside-priority", TROUPE_TEXT("Core", "a priority runs from 0 to %1, and this is %2")};
inline constexpr Wording kOutsideArgument{"outside-argument", TROUPE_TEXT("Core", "'%2' of '%1' should be %3, but it is '%4'")};
inline constexpr Wording kOutsideArgumentFails{"outside-argument-fails", TROUPE_TEXT("Core", "the usual value for '%2' of '%1' cannot be worked out: %3")};
inline constexpr Wording kOutsideText{"outside-text", TROUPE_TEXT("Core", "'%2' of '%1' must be a text that the scenario has somewhere in quotes, and '%3' is not")};

inline constexpr Wording kMetWithInputs{"met-with-inputs", TROUPE_TEXT("Core", "With the keys and intents that came from outside, it was met at %1")};
inline constexpr Wording kMissedWithInputs{"missed-with-inputs", TROUPE_TEXT("Core", "With the keys and intents that came from outside, it was not met")};
// clang-format on

} // namespace troupe::messages
