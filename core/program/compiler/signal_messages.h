#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kFilterOutsideSignal{"filter-outside-signal", TROUPE_TEXT("Core", "'%1' remembers the past, so it can stand only in a signal, a motor or a driven camera; give it a 'signal' in the role, and read that here")};
inline constexpr Wording kFilterInQuery{"filter-in-query", TROUPE_TEXT("Core", "'%1' remembers one past, so it cannot stand within a query; give those whom the query goes through a signal of their own")};
inline constexpr Wording kTooManyFilters{"too-many-filters", TROUPE_TEXT("Core", "this needs more than %1 filters; split it into several signals")};
inline constexpr Wording kSignalCycle{"signal-cycle", TROUPE_TEXT("Core", "these signals go round in a circle, each needing the next: %1")};
inline constexpr Wording kSignalIsFixed{"signal-is-fixed", TROUPE_TEXT("Core", "'%1' is a signal, so it is worked out at every tick and cannot be changed")};
inline constexpr Wording kUpkeepChanged{"upkeep-changed", TROUPE_TEXT("Core", "'%1' is inherited, and must be declared with '%2' as it was")};
inline constexpr Wording kUnknownKey{"unknown-key", TROUPE_TEXT("Core", "there is no key called '%1'; write a small letter, a digit or one of %2")};
inline constexpr Wording kUnknownMotor{"unknown-motor", TROUPE_TEXT("Core", "there is no motor called '%1'")};
inline constexpr Wording kUnknownBlended{"unknown-blended", TROUPE_TEXT("Core", "there is no motor or blender called '%1'")};
inline constexpr Wording kBlendedTwice{"blended-twice", TROUPE_TEXT("Core", "'%1' is already listed in the blender '%2'")};
inline constexpr Wording kMotorNeedsBody{"motor-needs-body", TROUPE_TEXT("Core", "only a person has a body to drive, but this motor is for %1")};
inline constexpr Wording kStandingMotorNeedsValue{"standing-motor-needs-value", TROUPE_TEXT("Core", "a motor with 'for' starts by itself, so nothing can give it '%1'; give that a value with '='")};
inline constexpr Wording kDrivenTwice{"driven-twice", TROUPE_TEXT("Core", "this motor already moves its %1")};
inline constexpr Wording kUnknownBodyPart{"unknown-body-part", TROUPE_TEXT("Core", "'%1' cannot stand here; write one of %2")};
inline constexpr Wording kHoldsNothing{"holds-nothing", TROUPE_TEXT("Core", "only a part of somebody or a prop can be held on to")};
inline constexpr Wording kSendsWithNoLimb{"sends-with-no-limb", TROUPE_TEXT("Core", "a prop is sent when a limb meets it, so this motor needs a clause such as 'moves right foot to ball'")};
inline constexpr Wording kNotAnAdverb{"not-an-adverb", TROUPE_TEXT("Core", "a motor can note only an adverb, with '='; declare it in the role as 'adverb %1 = ...'")};
inline constexpr Wording kOnlyPropsAreLoose{"only-props-are-loose", TROUPE_TEXT("Core", "only a prop can be loose")};
inline constexpr Wording kOnlyPeopleArePhysical{"only-people-are-physical", TROUPE_TEXT("Core", "only a person's action can be physical")};
// clang-format on

} // namespace troupe::messages
