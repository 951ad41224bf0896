#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kSayWho{"say-who", TROUPE_TEXT("Core", "choose who it is about")};
inline constexpr Wording kSayWhom{"say-whom", TROUPE_TEXT("Core", "choose the other one")};
inline constexpr Wording kSayWhat{"say-what", TROUPE_TEXT("Core", "choose what they do, or where they go")};
inline constexpr Wording kSayOutcome{"say-outcome", TROUPE_TEXT("Core", "choose what must come true")};
inline constexpr Wording kSayWhere{"say-where", TROUPE_TEXT("Core", "choose where it happens")};
inline constexpr Wording kSayCause{"say-cause", TROUPE_TEXT("Core", "choose what sets it off")};
inline constexpr Wording kSayDays{"say-days", TROUPE_TEXT("Core", "choose at least one day")};
inline constexpr Wording kEndsAsItStarts{"ends-as-it-starts", TROUPE_TEXT("Core", "it must end later than it starts")};
inline constexpr Wording kNobodyHasRole{"nobody-has-role",
                                        TROUPE_TEXT("Core", "this takes a %1, and the cast has none yet")};
inline constexpr Wording kSayWhich{"say-which",
                                   TROUPE_TEXT("Core", "choose the %1 from the list, or pick it on the stage")};
inline constexpr Wording kHasThatCue{
    "has-that-cue", TROUPE_TEXT("Core", "The scenario already has the cue %1. Change its time on the timeline.")};
inline constexpr Wording kStageLacks{"stage-lacks",
                                     TROUPE_TEXT("Core", "the stage has no %1 yet, so add one on the Draw tab")};
inline constexpr Wording kAlsoStartsAt{"also-starts-at", TROUPE_TEXT("Core", "the run will start at %1")};
inline constexpr Wording kEndsTooSoon{"ends-too-soon", TROUPE_TEXT("Core", "the run may end before it is over")};
inline constexpr Wording kAlsoUses{"also-uses", TROUPE_TEXT("Core", "the scenario will use %1")};
inline constexpr Wording kAlsoStarts{"also-starts", TROUPE_TEXT("Core", "the run will start on %1 at %2")};
inline constexpr Wording kAlsoLasts{"also-lasts", TROUPE_TEXT("Core", "the run will last %1")};
inline constexpr Wording kAlsoDeclares{"also-declares", TROUPE_TEXT("Core", "%1 will be added for it")};
inline constexpr Wording kAlsoReleases{"also-releases", TROUPE_TEXT("Core", "%1 will be released, so as to obey")};
inline constexpr Wording kKeptAreNotSteered{
    "kept-are-not-steered", TROUPE_TEXT("Core", "kept actors cannot be steered, so release those whom it may need")};
inline constexpr Wording kOutsideTheRun{"outside-the-run",
                                        TROUPE_TEXT("Core", "it lies outside the run, so the take will not show it")};

} // namespace troupe::messages
