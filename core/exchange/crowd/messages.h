#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kNoTrajectories{"no-trajectories", TROUPE_TEXT("Core", "no person is on foot there at any of those moments, so there is nothing to export")};
inline constexpr Wording kLevelsOverlap{"levels-overlap", TROUPE_TEXT("Core", "people are on several levels, and PedPy will take them all for one floor; choose a level to keep them apart")};
inline constexpr Wording kOnlyOneLevel{"only-one-level", TROUPE_TEXT("Core", "a JuPedSim file holds one floor, so this has only the level %1; choose another level to export that")};
inline constexpr Wording kFloorsBridged{"floors-bridged", TROUPE_TEXT("Core", "the floor is in %1 separate parts, which PedPy would refuse, so strips 1 cm wide join them")};
inline constexpr Wording kNoSuchLevelInTake{"no-such-level-in-take", TROUPE_TEXT("Core", "there is no level '%1'; choose from: %2")};
// clang-format on

} // namespace troupe::messages
