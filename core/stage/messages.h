#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// The pieces of a stage, as other messages name them.
inline constexpr Wording kTheGround{"stage-the-ground", TROUPE_TEXT("Core", "the ground '%1'")};
inline constexpr Wording kTheWater{"stage-the-water", TROUPE_TEXT("Core", "the water '%1'")};
inline constexpr Wording kTheBuilding{"stage-the-building", TROUPE_TEXT("Core", "the building '%1'")};
inline constexpr Wording kTheWall{"stage-the-wall", TROUPE_TEXT("Core", "the wall '%1'")};
inline constexpr Wording kTheDoor{"stage-the-door", TROUPE_TEXT("Core", "the door '%1'")};
inline constexpr Wording kThePlace{"stage-the-place", TROUPE_TEXT("Core", "the place '%1'")};
inline constexpr Wording kTheProp{"stage-the-prop", TROUPE_TEXT("Core", "the prop '%1'")};
inline constexpr Wording kTheStairs{"stage-the-stairs", TROUPE_TEXT("Core", "the staircase '%1'")};
inline constexpr Wording kTheRamp{"stage-the-ramp", TROUPE_TEXT("Core", "the ramp '%1'")};
inline constexpr Wording kTheLevel{"stage-the-level", TROUPE_TEXT("Core", "the level '%1'")};
inline constexpr Wording kGroundLevel{"stage-ground-level", TROUPE_TEXT("Core", "ground level")};

// Faults of a layout.
inline constexpr Wording kGeometryFailed{"stage-geometry-failed",
                                         TROUPE_TEXT("Core", "the shapes of the stage could not be combined: %1")};
inline constexpr Wording kCornerNotANumber{
    "stage-not-a-number", TROUPE_TEXT("Core", "point %2 of %1 has a coordinate that is not a finite number")};
inline constexpr Wording kCornerTooFar{
    "stage-too-far", TROUPE_TEXT("Core", "%1 reaches %2, which is more than %3 from the middle of the stage at %4")};
inline constexpr Wording kNoPoints{"stage-no-points",
                                   TROUPE_TEXT("Core", "%1 has a line or an outline with no points")};
inline constexpr Wording kTooFewCorners{
    "stage-too-few-corners", TROUPE_TEXT("Core", "%1 has an outline at %2 with fewer than three different corners")};
inline constexpr Wording kEnclosesNothing{
    "stage-encloses-nothing", TROUPE_TEXT("Core", "%1 has an outline at %2 whose corners all lie on one line")};
inline constexpr Wording kCrossesItself{"stage-crosses-itself",
                                        TROUPE_TEXT("Core", "the outline of %1 crosses itself at %2")};
inline constexpr Wording kHoleOutside{"stage-hole-outside",
                                      TROUPE_TEXT("Core", "%1 has a hole at %2 that lies outside its outline")};
inline constexpr Wording kHoleSticksOut{"stage-hole-sticks-out",
                                        TROUPE_TEXT("Core", "%1 has a hole that sticks out of its outline at %2")};
inline constexpr Wording kNoLength{"stage-no-length",
                                   TROUPE_TEXT("Core", "%1 has no length: it starts and ends at %2")};
inline constexpr Wording kBadThickness{"stage-bad-thickness",
                                       TROUPE_TEXT("Core", "%1 at %2 is %3 thick, but must be from 0.001 m to 1000 m")};
inline constexpr Wording kPlaceNotWalkable{
    "stage-place-not-walkable", TROUPE_TEXT("Core", "%1 at %2 has no walkable part, so nobody can go there")};
inline constexpr Wording kDoorInNoWall{"stage-door-in-no-wall",
                                       TROUPE_TEXT("Core", "%1 at %2 is in no wall, so people can walk round it")};

// Faults of flights and levels.
inline constexpr Wording kFlightTooShort{"stage-flight-too-short",
                                         TROUPE_TEXT("Core", "%1 at %2 is %3 long in the plan, but needs at least %4")};
inline constexpr Wording kFlightDoesNotRise{"stage-flight-does-not-rise",
                                            TROUPE_TEXT("Core", "%1 at %2 must join two levels of different heights")};
inline constexpr Wording kBadFlightWidth{"stage-flight-width",
                                         TROUPE_TEXT("Core", "%1 at %2 is %3 wide, but must be from %4 to %5")};
inline constexpr Wording kBadFlightSpeed{"stage-flight-speed",
                                         TROUPE_TEXT("Core", "%1 at %2 needs speeds above zero, both up and down")};
inline constexpr Wording kFlightsClash{"stage-flights-clash", TROUPE_TEXT("Core", "%1 runs into %2 at %3")};
inline constexpr Wording kFlightTooSteep{
    "stage-flight-too-steep",
    TROUPE_TEXT("Core", "%1 at %2 is too steep: it rises %3 in %4, and should be at least %5 long")};
inline constexpr Wording kFlightMeetsNoFloor{"stage-flight-meets-no-floor",
                                             TROUPE_TEXT("Core", "%1 ends at %2, where %3 has no floor to step onto")};
inline constexpr Wording kLevelNotReached{"stage-level-not-reached",
                                          TROUPE_TEXT("Core", "no stairs or ramps lead to %1 from %2")};

// Why nobody can stand somewhere.
inline constexpr Wording kInsidePiece{"stage-inside", TROUPE_TEXT("Core", "inside %1")};
inline constexpr Wording kInHoleOf{"stage-in-hole", TROUPE_TEXT("Core", "inside a wall or hole of %1")};
inline constexpr Wording kUnderFlight{"stage-under-flight", TROUPE_TEXT("Core", "under %1")};
inline constexpr Wording kInOpeningOf{"stage-in-opening", TROUPE_TEXT("Core", "in the opening for %1")};
inline constexpr Wording kNoHeadroom{"stage-no-headroom",
                                     TROUPE_TEXT("Core", "where the floor of another level leaves no headroom")};
inline constexpr Wording kOffTheGround{"stage-off-the-ground", TROUPE_TEXT("Core", "off the ground")};

// Why there is no route.
inline constexpr Wording kStartObstructed{"route-start-obstructed", TROUPE_TEXT("Core", "the start at %1 is %2")};
inline constexpr Wording kGoalObstructed{"route-goal-obstructed", TROUPE_TEXT("Core", "the goal at %1 is %2")};
inline constexpr Wording kTheGoalAt{"route-the-goal", TROUPE_TEXT("Core", "the goal at %1")};
inline constexpr Wording kThePlaceOrOthers{"route-place-or-others",
                                           TROUPE_TEXT("Core", "%1 (like the %2 more that would do)")};
inline constexpr Wording kCutOff{"route-cut-off",
                                 TROUPE_TEXT("Core", "%1 is cut off: no walkable ground joins it to %2")};
inline constexpr Wording kNoRoomAtGoal{"route-no-room", TROUPE_TEXT("Core", "%1 has no room for a body %2 wide")};
inline constexpr Wording kWayTooNarrow{"route-too-narrow",
                                       TROUPE_TEXT("Core", "the way narrows to %1 near %2, and the body is %3 wide")};
inline constexpr Wording kWrongSurface{"route-wrong-surface",
                                       TROUPE_TEXT("Core", "the way leaves the surfaces that they may use near %1")};
inline constexpr Wording kNoCrossing{
    "route-no-crossing", TROUPE_TEXT("Core", "no crossing leads to %1: the way is over the carriageway near %2")};
inline constexpr Wording kGoalOnCarriageway{
    "route-goal-on-carriageway", TROUPE_TEXT("Core", "%1 is on the carriageway, and they keep to the sidewalks")};
inline constexpr Wording kNoFlight{"route-no-flight",
                                   TROUPE_TEXT("Core", "%1 is cut off: no stairs or ramps lead to it from %2 on %3")};
inline constexpr Wording kWayClosed{"route-closed",
                                    TROUPE_TEXT("Core", "the way leads through %1 near %2, which is closed to them")};
inline constexpr Wording kTooManyCorners{"stage-too-many-corners",
                                         TROUPE_TEXT("Core", "with '%1', the stage has more than %2 corners")};
inline constexpr Wording kTooManyCrossings{
    "stage-too-many-crossings",
    TROUPE_TEXT("Core", "with '%1', the sides and walls of the stage cross each other more than %2 times")};
inline constexpr Wording kTooManyRoadCrossings{
    "stage-too-many-road-crossings", TROUPE_TEXT("Core", "with '%1', the roads cross each other more than %2 times")};

} // namespace troupe::messages
