#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kFigureCrossings{"figure-crossings", TROUPE_TEXT("Core", "Crossings")};
inline constexpr Wording kFigureForward{"figure-forward", TROUPE_TEXT("Core", "From left to right, or up")};
inline constexpr Wording kFigureBackward{"figure-backward", TROUPE_TEXT("Core", "From right to left, or down")};
inline constexpr Wording kFigureMeanFlow{"figure-mean-flow", TROUPE_TEXT("Core", "Mean flow")};
inline constexpr Wording kFigurePeakFlow{"figure-peak-flow", TROUPE_TEXT("Core", "Flow in the busiest 10 s")};
inline constexpr Wording kFigurePeakFlowAt{"figure-peak-flow-at", TROUPE_TEXT("Core", "End of the busiest 10 s")};
inline constexpr Wording kFigureSpecificFlow{"figure-specific-flow", TROUPE_TEXT("Core", "Mean flow per metre")};
inline constexpr Wording kFigurePeakSpecificFlow{"figure-peak-specific-flow", TROUPE_TEXT("Core", "Flow per metre in the busiest 10 s")};
inline constexpr Wording kFigureFirstCrossing{"figure-first-crossing", TROUPE_TEXT("Core", "First crossing")};
inline constexpr Wording kFigureLastCrossing{"figure-last-crossing", TROUPE_TEXT("Core", "Last crossing")};
inline constexpr Wording kFigurePeakDensity{"figure-peak-density", TROUPE_TEXT("Core", "Peak density")};
inline constexpr Wording kFigurePeakAt{"figure-peak-at", TROUPE_TEXT("Core", "Time of the peak")};
inline constexpr Wording kFigureMeanDensity{"figure-mean-density", TROUPE_TEXT("Core", "Mean density")};
inline constexpr Wording kFigureMeanSpeed{"figure-mean-speed", TROUPE_TEXT("Core", "Mean speed")};
inline constexpr Wording kFigureLeastSpeed{"figure-least-speed", TROUPE_TEXT("Core", "Mean speed at its lowest")};
inline constexpr Wording kFigurePeakSpeed{"figure-peak-speed", TROUPE_TEXT("Core", "Mean speed at its highest")};
inline constexpr Wording kFigureMeanWait{"figure-mean-wait", TROUPE_TEXT("Core", "Mean wait")};
inline constexpr Wording kFigureMedianWait{"figure-median-wait", TROUPE_TEXT("Core", "Median wait")};
inline constexpr Wording kFigureHighWait{"figure-high-wait", TROUPE_TEXT("Core", "95th percentile of waits")};
inline constexpr Wording kFigureLongestWait{"figure-longest-wait", TROUPE_TEXT("Core", "Longest wait")};
inline constexpr Wording kFigurePeakQueue{"figure-peak-queue", TROUPE_TEXT("Core", "Longest queue")};
inline constexpr Wording kFigureMeanQueue{"figure-mean-queue", TROUPE_TEXT("Core", "Mean length of the queue")};
inline constexpr Wording kFigureServed{"figure-served", TROUPE_TEXT("Core", "Served")};
inline constexpr Wording kFigureUnserved{"figure-unserved", TROUPE_TEXT("Core", "Not served")};
inline constexpr Wording kFigurePeakOccupancy{"figure-peak-occupancy", TROUPE_TEXT("Core", "Most at once")};
inline constexpr Wording kFigureMeanOccupancy{"figure-mean-occupancy", TROUPE_TEXT("Core", "Mean occupancy")};
inline constexpr Wording kFigureInUse{"figure-in-use", TROUPE_TEXT("Core", "Time in use")};
inline constexpr Wording kFigureStays{"figure-stays", TROUPE_TEXT("Core", "Stays that ended")};
inline constexpr Wording kFigureMeanStay{"figure-mean-stay", TROUPE_TEXT("Core", "Mean stay")};
inline constexpr Wording kFigureLongestStay{"figure-longest-stay", TROUPE_TEXT("Core", "Longest stay")};
inline constexpr Wording kFigureMeanTravel{"figure-mean-travel", TROUPE_TEXT("Core", "Mean travel time")};
inline constexpr Wording kFigureMedianTravel{"figure-median-travel", TROUPE_TEXT("Core", "Median travel time")};
inline constexpr Wording kFigureHighTravel{"figure-high-travel", TROUPE_TEXT("Core", "95th percentile of travel times")};
inline constexpr Wording kFigureShortestTravel{"figure-shortest-travel", TROUPE_TEXT("Core", "Shortest travel time")};
inline constexpr Wording kFigureLongestTravel{"figure-longest-travel", TROUPE_TEXT("Core", "Longest travel time")};
inline constexpr Wording kFigureJourneys{"figure-journeys", TROUPE_TEXT("Core", "Journeys")};
inline constexpr Wording kFigureUnfinished{"figure-unfinished", TROUPE_TEXT("Core", "Set out and never arrived")};
inline constexpr Wording kFigureMeanLateness{"figure-mean-lateness", TROUPE_TEXT("Core", "Mean lateness")};
inline constexpr Wording kFigureHighLateness{"figure-high-lateness", TROUPE_TEXT("Core", "95th percentile of lateness")};
inline constexpr Wording kFigureLongestLateness{"figure-longest-lateness", TROUPE_TEXT("Core", "Greatest lateness")};
inline constexpr Wording kFigureAttendances{"figure-attendances", TROUPE_TEXT("Core", "Attendances")};
inline constexpr Wording kFigureLate{"figure-late", TROUPE_TEXT("Core", "Came late")};
inline constexpr Wording kFigureMissed{"figure-missed", TROUPE_TEXT("Core", "Never came")};
inline constexpr Wording kFigureTimeToClear{"figure-time-to-clear", TROUPE_TEXT("Core", "Time to clear")};
inline constexpr Wording kFigureHalfOut{"figure-half-out", TROUPE_TEXT("Core", "Until half were out")};
inline constexpr Wording kFigureMostOut{"figure-most-out", TROUPE_TEXT("Core", "Until nine in ten were out")};
inline constexpr Wording kFigureNearlyAllOut{"figure-nearly-all-out", TROUPE_TEXT("Core", "Until 19 in 20 were out")};
inline constexpr Wording kFigureMeanOut{"figure-mean-out", TROUPE_TEXT("Core", "Mean time to get out")};
inline constexpr Wording kFigureWereInside{"figure-were-inside", TROUPE_TEXT("Core", "Had to get out")};
inline constexpr Wording kFigureRemaining{"figure-remaining", TROUPE_TEXT("Core", "Never got out")};
inline constexpr Wording kFigureLastOut{"figure-last-out", TROUPE_TEXT("Core", "Last one out")};
inline constexpr Wording kFigureMean{"figure-mean", TROUPE_TEXT("Core", "Mean")};
inline constexpr Wording kFigureLeast{"figure-least", TROUPE_TEXT("Core", "Lowest value")};
inline constexpr Wording kFigurePeak{"figure-peak", TROUPE_TEXT("Core", "Highest value")};
inline constexpr Wording kFigureFinal{"figure-final", TROUPE_TEXT("Core", "Value at the end")};
inline constexpr Wording kFigureTrueShare{"figure-true-share", TROUPE_TEXT("Core", "Share of the time that it held")};
inline constexpr Wording kFigureTrueTime{"figure-true-time", TROUPE_TEXT("Core", "Time for which it held")};
inline constexpr Wording kFigureFirstTrue{"figure-first-true", TROUPE_TEXT("Core", "First held")};
inline constexpr Wording kFigureFlow{"figure-flow", TROUPE_TEXT("Core", "Flow")};
inline constexpr Wording kFigureDensity{"figure-density", TROUPE_TEXT("Core", "Density")};
inline constexpr Wording kFigureSpeed{"figure-speed", TROUPE_TEXT("Core", "Speed")};
inline constexpr Wording kFigureWaiting{"figure-waiting", TROUPE_TEXT("Core", "Number waiting")};
inline constexpr Wording kFigurePresent{"figure-present", TROUPE_TEXT("Core", "Number present")};
inline constexpr Wording kFigureOnTheWay{"figure-on-the-way", TROUPE_TEXT("Core", "Number on the way")};
inline constexpr Wording kFigureOverdue{"figure-overdue", TROUPE_TEXT("Core", "Number overdue")};
inline constexpr Wording kFigureStillInside{"figure-still-inside", TROUPE_TEXT("Core", "Number still inside")};
inline constexpr Wording kFigureValue{"figure-value", TROUPE_TEXT("Core", "Value")};
inline constexpr Wording kFigureDirection{"figure-direction", TROUPE_TEXT("Core", "Direction")};
inline constexpr Wording kFigureWait{"figure-wait", TROUPE_TEXT("Core", "Time waited")};
inline constexpr Wording kFigureStay{"figure-stay", TROUPE_TEXT("Core", "Length of stay")};
inline constexpr Wording kFigureTravelTime{"figure-travel-time", TROUPE_TEXT("Core", "Travel time")};
inline constexpr Wording kFigureLateness{"figure-lateness", TROUPE_TEXT("Core", "Lateness")};
inline constexpr Wording kFigureTimeOut{"figure-time-out", TROUPE_TEXT("Core", "Time to get out")};
// clang-format on

} // namespace troupe::messages
