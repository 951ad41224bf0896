#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kMeasureOfNothing{"measure-of-nothing", TROUPE_TEXT("Core", "say what this measures: 'flow across', 'density in', 'speed in', 'queue at', 'occupancy of', 'travel time from', 'lateness', 'time to clear' or 'value'")};
inline constexpr Wording kMeasureUnknownWay{"measure-unknown-way", TROUPE_TEXT("Core", "there is no door, stairs or ramp called '%1'")};
inline constexpr Wording kMeasureNotAWay{"measure-not-a-way", TROUPE_TEXT("Core", "'%1' is not a door, stairs or a ramp; for a line of your own, write 'flow from (0, 0) to (0, 2)'")};
inline constexpr Wording kMeasureTwoWays{"measure-two-ways", TROUPE_TEXT("Core", "both a door and a flight are called '%1'; rename one of them")};
inline constexpr Wording kMeasureShortLine{"measure-short-line", TROUPE_TEXT("Core", "a line must be at least %1 long for a flow to be measured across it")};
inline constexpr Wording kMeasureLineOnTwoLevels{"measure-line-on-two-levels", TROUPE_TEXT("Core", "both ends of the line must be on one level; for a flight, write 'flow across' and its name")};
inline constexpr Wording kMeasureNotAnArea{"measure-not-an-area", TROUPE_TEXT("Core", "this should be a place, a level or an area such as rectangle((0, 0), (4, 4)), but it is %1")};
inline constexpr Wording kMeasureInGround{"measure-in-ground", TROUPE_TEXT("Core", "'%1' is a ground or a building, which cannot be measured by its name; draw a place over it")};
inline constexpr Wording kMeasureEmptyArea{"measure-empty-area", TROUPE_TEXT("Core", "there is no area here to measure in")};
inline constexpr Wording kMeasureChangingArea{"measure-changing-area", TROUPE_TEXT("Core", "the places of a measure must stay the same all through the run, so they cannot be a group with a 'where'")};
inline constexpr Wording kMeasureNeedlessLevel{"measure-needless-level", TROUPE_TEXT("Core", "a place is on its own level, so 'on' has no effect here")};
inline constexpr Wording kMeasureGoalCoversStart{"measure-goal-covers-start", TROUPE_TEXT("Core", "all of the start lies within the goal, so nobody can travel from one to the other")};
inline constexpr Wording kMeasureNotAQueue{"measure-not-a-queue", TROUPE_TEXT("Core", "this should be a service point or the path along which people queue, but it is %1")};
inline constexpr Wording kMeasureUnknownSchedule{"measure-unknown-schedule", TROUPE_TEXT("Core", "there is no schedule called '%1'")};
inline constexpr Wording kMeasureNoAppointments{"measure-no-appointments", TROUPE_TEXT("Core", "nobody can be late, because no schedule here has both a 'who' and a 'where'")};
inline constexpr Wording kMeasureNotMeasurable{"measure-not-measurable", TROUPE_TEXT("Core", "a measure's value must be a number or a condition, but this is %1")};
inline constexpr Wording kMeasureNoBody{"measure-no-body", TROUPE_TEXT("Core", "%1 has no body, so it is nowhere and cannot be measured in this way")};
inline constexpr Wording kMeasureUnknownBound{"measure-unknown-bound", TROUPE_TEXT("Core", "there is no event, cue, trigger or setting called '%1'")};
inline constexpr Wording kMeasureEndsTooSoon{"measure-ends-too-soon", TROUPE_TEXT("Core", "the measure must end later than it begins")};
inline constexpr Wording kMeasureFlowAcross{"measure-flow-across", TROUPE_TEXT("Core", "Flow across %1")};
inline constexpr Wording kMeasureFlowFromTo{"measure-flow-from-to", TROUPE_TEXT("Core", "Flow across the line from %1 to %2")};
inline constexpr Wording kMeasureDensityIn{"measure-density-in", TROUPE_TEXT("Core", "Density in %1")};
inline constexpr Wording kMeasureSpeedIn{"measure-speed-in", TROUPE_TEXT("Core", "Speed in %1")};
inline constexpr Wording kMeasureQueueAt{"measure-queue-at", TROUPE_TEXT("Core", "Queue at %1")};
inline constexpr Wording kMeasureOccupancyOf{"measure-occupancy-of", TROUPE_TEXT("Core", "Occupancy of %1")};
inline constexpr Wording kMeasureTravel{"measure-travel", TROUPE_TEXT("Core", "Travel time from %1 to %2")};
inline constexpr Wording kMeasureLateness{"measure-lateness", TROUPE_TEXT("Core", "Lateness for all appointments")};
inline constexpr Wording kMeasureLatenessFor{"measure-lateness-for", TROUPE_TEXT("Core", "Lateness for %1")};
inline constexpr Wording kMeasureClearStage{"measure-clear-stage", TROUPE_TEXT("Core", "Time to clear the stage")};
inline constexpr Wording kMeasureClear{"measure-clear", TROUPE_TEXT("Core", "Time to clear %1")};
inline constexpr Wording kMeasureValue{"measure-value", TROUPE_TEXT("Core", "The value of %1")};
inline constexpr Wording kMeasureMeanValue{"measure-mean-value", TROUPE_TEXT("Core", "The mean of %1")};
inline constexpr Wording kMeasureOn{"measure-on", TROUPE_TEXT("Core", "%1 on %2")};
inline constexpr Wording kMeasureAmong{"measure-among", TROUPE_TEXT("Core", "%1, among %2")};
inline constexpr Wording kMeasureAmongWhere{"measure-among-where", TROUPE_TEXT("Core", "%1, among %2 where %3")};
inline constexpr Wording kMeasureSince{"measure-since", TROUPE_TEXT("Core", "%1, since %2")};
inline constexpr Wording kMeasureUntil{"measure-until", TROUPE_TEXT("Core", "%1, until %2")};
inline constexpr Wording kMeasureAfter{"measure-after", TROUPE_TEXT("Core", "%1 after %2")};
inline constexpr Wording kMeasureDrawnArea{"measure-drawn-area", TROUPE_TEXT("Core", "an area of %1 around %2")};
// clang-format on

} // namespace troupe::messages
