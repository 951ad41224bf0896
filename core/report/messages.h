#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kReportAndMore{"report-and-more", TROUPE_TEXT("Core", "%1 and %2 more")};
inline constexpr Wording kReportFigureNumber{"report-figure-number", TROUPE_TEXT("Core", "Figure %1.")};
inline constexpr Wording kReportContents{"report-contents", TROUPE_TEXT("Core", "Contents")};
inline constexpr Wording kReportMadeWith{"report-made-with", TROUPE_TEXT("Core", "Report made with Troupe %1")};
inline constexpr Wording kReportGroundLevel{"report-ground-level", TROUPE_TEXT("Core", "Ground level")};
inline constexpr Wording kReportRoad{"report-road", TROUPE_TEXT("Core", "Road")};
inline constexpr Wording kReportCrossing{"report-crossing", TROUPE_TEXT("Core", "Crossing")};
inline constexpr Wording kReportNamedPlace{"report-named-place", TROUPE_TEXT("Core", "Named place")};
inline constexpr Wording kReportExit{"report-exit", TROUPE_TEXT("Core", "Exit")};
inline constexpr Wording kReportObstacle{"report-obstacle", TROUPE_TEXT("Core", "Furniture or other obstacle")};
inline constexpr Wording kReportBuilding{"report-building", TROUPE_TEXT("Core", "Building")};
inline constexpr Wording kReportWall{"report-wall", TROUPE_TEXT("Core", "Wall")};
inline constexpr Wording kReportDoor{"report-door", TROUPE_TEXT("Core", "Door")};
inline constexpr Wording kReportClosedDoor{"report-closed-door", TROUPE_TEXT("Core", "Door that is closed for a time")};
inline constexpr Wording kReportFlightKey{"report-flight-key",
                                          TROUPE_TEXT("Core", "Stairs or ramp; the arrow points up")};
inline constexpr Wording kReportSite{"report-site", TROUPE_TEXT("Core", "Where a measure is taken")};
inline constexpr Wording kReportWideSite{"report-wide-site", TROUPE_TEXT("Core", "The area measured by %1")};
inline constexpr Wording kReportNorth{"report-north", TROUPE_TEXT("Core", "N")};
inline constexpr Wording kReportTimeOfDay{"report-time-of-day", TROUPE_TEXT("Core", "Time of day")};
inline constexpr Wording kReportTimeFromStart{"report-time-from-start", TROUPE_TEXT("Core", "Time from the start")};
inline constexpr Wording kReportWidth{"report-width", TROUPE_TEXT("Core", "Width")};
inline constexpr Wording kReportNumber{"report-number", TROUPE_TEXT("Core", "Number")};
inline constexpr Wording kReportDoors{"report-doors", TROUPE_TEXT("Core", "Doors")};
inline constexpr Wording kReportName{"report-name", TROUPE_TEXT("Core", "Name")};
inline constexpr Wording kReportFromLevel{"report-from-level", TROUPE_TEXT("Core", "From level")};
inline constexpr Wording kReportToLevel{"report-to-level", TROUPE_TEXT("Core", "To level")};
inline constexpr Wording kReportLengthInPlan{"report-length-in-plan", TROUPE_TEXT("Core", "Length in plan")};
inline constexpr Wording kReportSpeedUp{"report-speed-up", TROUPE_TEXT("Core", "Speed going up")};
inline constexpr Wording kReportSpeedDown{"report-speed-down", TROUPE_TEXT("Core", "Speed going down")};
inline constexpr Wording kReportPlanCaption{"report-plan-caption",
                                            TROUPE_TEXT("Core", "The plan at the start of the run.")};
inline constexpr Wording kReportLevelCaption{"report-level-caption", TROUPE_TEXT("Core", "%1, at a height of %2.")};
inline constexpr Wording kReportUnnamed{"report-unnamed",
                                        TROUPE_TEXT("Core", "Places without room for their names: %1.")};
inline constexpr Wording kReportPlan{"report-plan", TROUPE_TEXT("Core", "Plan")};
inline constexpr Wording kReportFlights{"report-flights", TROUPE_TEXT("Core", "Stairs and ramps")};
inline constexpr Wording kReportShareAtMost{"report-share-at-most", TROUPE_TEXT("Core", "Share with at most that")};

} // namespace troupe::messages
