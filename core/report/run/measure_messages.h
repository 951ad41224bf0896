#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kReportSamplesCaption{"report-samples-caption", TROUPE_TEXT("Core", "%1: %2, over time.")};
inline constexpr Wording kReportFlowCaption{
    "report-flow-caption", TROUPE_TEXT("Core", "%1: crossings a second, both ways together, over each %2.")};
inline constexpr Wording kReportCrossingsSoFar{"report-crossings-so-far", TROUPE_TEXT("Core", "Crossings so far")};
inline constexpr Wording kReportCrossingsCaption{
    "report-crossings-caption",
    TROUPE_TEXT("Core", "%1: the running count of crossings. Where a curve is steep, the flow is high.")};
inline constexpr Wording kReportTimesCaption{
    "report-times-caption", TROUPE_TEXT("Core", "%1: %2, as a histogram and as a cumulative curve of %3 values.")};
inline constexpr Wording kReportZoomed{"report-zoomed",
                                       TROUPE_TEXT("Core", "It found nothing outside the time shown.")};
inline constexpr Wording kReportNeverOut{"report-never-out", TROUPE_TEXT("Core", "Still there at the end: %1.")};
inline constexpr Wording kReportNeverCleared{"report-never-cleared",
                                             TROUPE_TEXT("Core", "%1 never cleared. Still there at the end: %2.")};
inline constexpr Wording kReportNeverBegan{
    "report-never-began", TROUPE_TEXT("Core", "It measured nothing, since the run ended before its time came.")};
inline constexpr Wording kReportMeasuredFrom{"report-measured-from", TROUPE_TEXT("Core", "Measured from %1 to %2.")};
inline constexpr Wording kReportNotCleared{"report-not-cleared", TROUPE_TEXT("Core", "Not cleared")};
inline constexpr Wording kReportMeasures{"report-measures", TROUPE_TEXT("Core", "Measures")};
inline constexpr Wording kReportEmptyMap{"report-empty-map", TROUPE_TEXT("Core", "There was none anywhere.")};
inline constexpr Wording kReportEmptyLevel{"report-empty-level", TROUPE_TEXT("Core", "%1: there was none.")};
inline constexpr Wording kReportMapCaption{"report-map-caption",
                                           TROUPE_TEXT("Core", "%1. The ring marks the highest value, %2, at %3.")};
inline constexpr Wording kReportEmptySpan{
    "report-empty-span", TROUPE_TEXT("Core", "the heat maps would begin at %1 and end at %2; the run lasts %3")};
inline constexpr Wording kReportHeatMaps{"report-heat-maps", TROUPE_TEXT("Core", "Heat maps")};
inline constexpr Wording kReportMapSpan{"report-map-span", TROUPE_TEXT("Core", "These cover the time from %1 to %2.")};
inline constexpr Wording kReportMapColours{"report-map-colours", TROUPE_TEXT("Core", "Colours: %1.")};
inline constexpr Wording kReportNoClock{
    "report-no-clock",
    TROUPE_TEXT("Core",
                "the scenario does not say when it starts, so give times from the start of the run, such as 90s")};
inline constexpr Wording kReportHighestDensity{"report-highest-density",
                                               TROUPE_TEXT("Core", "Highest density anywhere")};
inline constexpr Wording kReportDensestSpot{"report-densest-spot",
                                            TROUPE_TEXT("Core", "at %1, in the time from %2 to %3")};

} // namespace troupe::messages
