#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
// Entrances.
inline constexpr Wording kStartsInObstacle{"starts-in-obstacle", TROUPE_TEXT("Core", "%1 cannot start at %2, which is %3")};
inline constexpr Wording kNowhereToStart{"nowhere-to-start", TROUPE_TEXT("Core", "there is nowhere for %1 to stand in %2")};
inline constexpr Wording kNoGround{"no-ground", TROUPE_TEXT("Core", "there is no ground for %1 to stand on; add one, as in 'ground Floor { area rectangle((0, 0), (10, 10)) }'")};
inline constexpr Wording kNoRoad{"no-road", TROUPE_TEXT("Core", "there is no road for %1 to drive on; add one, as in 'road Main { along [(0, 0), (100, 0)] }'")};
inline constexpr Wording kSpotStayedTaken{"spot-stayed-taken", TROUPE_TEXT("Core", "%1 never entered, because somebody else stood on the spot")};
inline constexpr Wording kNeverEntered{"never-entered", TROUPE_TEXT("Core", "%1 of %2 never found room to enter; give them more space or cast fewer")};
inline constexpr Wording kUnknownLook{"unknown-look", TROUPE_TEXT("Core", "'%1' is no %2; it can be %3")};

// Cues.
inline constexpr Wording kCueFindsNobody{"cue-finds-nobody", TROUPE_TEXT("Core", "the cue %1 is for '%2', but nobody of that name is on stage")};
inline constexpr Wording kTimeHasCome{"time-has-come", TROUPE_TEXT("Core", "Its time has come")};
inline constexpr Wording kTimedFrom{"timed-from", TROUPE_TEXT("Core", "It is timed from %1")};
inline constexpr Wording kTheyTouch{"they-touch", TROUPE_TEXT("Core", "They touch")};
inline constexpr Wording kConditionCameTrue{"condition-came-true", TROUPE_TEXT("Core", "'%1' has come true")};
inline constexpr Wording kCueNotGiven{"cue-not-given", TROUPE_TEXT("Core", "the cue %1 was never given: %2")};
inline constexpr Wording kDueAfterEnd{"due-after-end", TROUPE_TEXT("Core", "it is due at %1, and the run ended at %2")};
inline constexpr Wording kEventNeverCame{"event-never-came", TROUPE_TEXT("Core", "it is timed from %1, which never happened")};
inline constexpr Wording kNeverTrue{"never-true", TROUPE_TEXT("Core", "'%1' never came true")};
inline constexpr Wording kFalseAtItsTime{"false-at-its-time", TROUPE_TEXT("Core", "'%1' did not hold at %2")};
inline constexpr Wording kLateForCue{"late-for-cue", TROUPE_TEXT("Core", "%1 is still on the way when the cue %2 is due")};
inline constexpr Wording kEventsGoRound{"events-go-round", TROUPE_TEXT("Core", "events keep setting each other off without any time passing; put a delay somewhere in the circle")};

// Arrivals and departures.
inline constexpr Wording kNothingToRide{"nothing-to-ride", TROUPE_TEXT("Core", "%1 was to start on something that is not there, or is not a vehicle or a prop")};
inline constexpr Wording kTimeToGo{"time-to-go", TROUPE_TEXT("Core", "Its time on stage is up")};
inline constexpr Wording kCannotStartOn{"cannot-start-on", TROUPE_TEXT("Core", "%1 cannot come on stage, because %2")};
inline constexpr Wording kSwappedOut{"swapped-out", TROUPE_TEXT("Core", "The scenario was changed")};

// The end of a run.
inline constexpr Wording kShutIn{"shut-in", TROUPE_TEXT("Core", "the run ends with %1 kept back by the door '%2', which is closed")};
inline constexpr Wording kOutOfTime{"out-of-time", TROUPE_TEXT("Core", "the run reached its length of %1 with %2 still on stage or waiting to enter; raise 'lasts' to see it end")};
inline constexpr Wording kEnteredLate{"entered-late", TROUPE_TEXT("Core", "%1 had to wait %2 for room to enter, as may others of its cast")};
// clang-format on

inline constexpr Wording kScheduled{"scheduled", TROUPE_TEXT("Core", "The calendar has %1 at %2")};
inline constexpr Wording kScheduledIn{"scheduled-in", TROUPE_TEXT("Core", "The calendar has %1 at %2 in %3")};
inline constexpr Wording kNowhereFree{"schedule-nowhere-free",
                                      TROUPE_TEXT("Core", "%1 at %2 does not take place, because no %3 is free")};
inline constexpr Wording kDoubleBooked{"schedule-double-booked",
                                       TROUPE_TEXT("Core", "%1 is booked for both %2 at %3 and %4")};
inline constexpr Wording kCollides{"collides", TROUPE_TEXT("Core", "%1 and %2 collide at %3")};

} // namespace troupe::messages
