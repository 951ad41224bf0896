#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kAskedActorAbsent{"asked-actor-absent", TROUPE_TEXT("Core", "nobody called '%1' is on stage at %2")};
inline constexpr Wording kBeliefNeedsActor{"belief-needs-actor", TROUPE_TEXT("Core", "only an actor has beliefs; say whose are meant")};
inline constexpr Wording kTakeCannotBeRetraced{"take-cannot-be-retraced", TROUPE_TEXT("Core", "this version of Troupe cannot run the take again: %1")};
inline constexpr Wording kCannotBePlotted{"cannot-be-plotted", TROUPE_TEXT("Core", "this cannot be plotted; watch a number, a condition, a text or one actor or thing")};
inline constexpr Wording kTooManyStates{"too-many-states", TROUPE_TEXT("Core", "this takes more than %1 different values, which is too many to show")};
inline constexpr Wording kBreakNeedsTruth{"break-needs-truth", TROUPE_TEXT("Core", "a break needs a condition, which is true or false")};
inline constexpr Wording kNoSuchReading{"no-such-reading", TROUPE_TEXT("Core", "the take has no signal or motor of %1 that is called '%2'")};
inline constexpr Wording kWatchedNeverOnStage{"watched-never-on-stage", TROUPE_TEXT("Core", "nobody called '%1' is on stage in this take")};
inline constexpr Wording kAskedAboutMotor{"asked-about-motor", TROUPE_TEXT("Core", "'%1' is a motor; its activation and its signals can be asked for only one at a time, of an actor in whom it runs at that moment")};
// clang-format on

} // namespace troupe::messages
