#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kHeatMeanDensity{"heat-mean-density", TROUPE_TEXT("Core", "Mean density")};
inline constexpr Wording kHeatPeakDensity{"heat-peak-density", TROUPE_TEXT("Core", "Peak density")};
inline constexpr Wording kHeatCongestion{"heat-congestion", TROUPE_TEXT("Core", "Congestion")};
inline constexpr Wording kHeatUse{"heat-use", TROUPE_TEXT("Core", "Use")};
inline constexpr Wording kHeatTimeSpent{"heat-time-spent", TROUPE_TEXT("Core", "Time spent")};
inline constexpr Wording kHeatSpeed{"heat-speed", TROUPE_TEXT("Core", "Mean speed")};
inline constexpr Wording kHeatLastOccupied{"heat-last-occupied", TROUPE_TEXT("Core", "Last occupied")};

inline constexpr Wording kHeatUnitDensity{"heat-unit-density", TROUPE_TEXT("Core", "people/m²")};
inline constexpr Wording kHeatUnitPasses{"heat-unit-passes", TROUPE_TEXT("Core", "passes")};
inline constexpr Wording kHeatUnitSeconds{"heat-unit-seconds", TROUPE_TEXT("Core", "s")};
inline constexpr Wording kHeatUnitSpeed{"heat-unit-speed", TROUPE_TEXT("Core", "m/s")};

inline constexpr Wording kHeatMeanDensityIs{"heat-mean-density-is", TROUPE_TEXT("Core", "The people within %1 of a spot and not behind a wall, for each square metre of free floor there, on average.")};
inline constexpr Wording kHeatPeakDensityIs{"heat-peak-density-is", TROUPE_TEXT("Core", "The people within %1 of a spot and not behind a wall, for each square metre of free floor there, at the most crowded moment.")};
inline constexpr Wording kHeatCongestionIs{"heat-congestion-is", TROUPE_TEXT("Core", "For how long the density within %1 of a spot was at least %2 people a square metre.")};
inline constexpr Wording kHeatUseIs{"heat-use-is", TROUPE_TEXT("Core", "How often somebody came into each square of %1. Whoever is back within %2 counts once.")};
inline constexpr Wording kHeatTimeSpentIs{"heat-time-spent-is", TROUPE_TEXT("Core", "The time that people spent in each square of %1, added up.")};
inline constexpr Wording kHeatSpeedIs{"heat-speed-is", TROUPE_TEXT("Core", "The mean speed of people while they were in each square of %1, standing still included.")};
inline constexpr Wording kHeatLastOccupiedIs{"heat-last-occupied-is", TROUPE_TEXT("Core", "When somebody was last in each square of %1, counted from the start of the map's time.")};

inline constexpr Wording kHeatEvenColours{"heat-even-colours", TROUPE_TEXT("Core", "Even scale")};
inline constexpr Wording kHeatFruinWalkways{"heat-fruin-walkways", TROUPE_TEXT("Core", "Fruin's levels of service for walkways")};
inline constexpr Wording kHeatFruinStairs{"heat-fruin-stairs", TROUPE_TEXT("Core", "Fruin's levels of service for stairs")};
inline constexpr Wording kHeatFruinQueues{"heat-fruin-queues", TROUPE_TEXT("Core", "Fruin's levels of service for queues")};

inline constexpr Wording kHeatTooManyCells{"heat-too-many-cells", TROUPE_TEXT("Core", "people cover too much ground for a heat map with cells of %1; choose larger cells or a shorter time")};
// clang-format on

} // namespace troupe::messages
