#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kCommandUnknownWord{"command-unknown-word", TROUPE_TEXT("Core", "'%1' is not understood; a command begins with somebody's name, or with what to do")};
inline constexpr Wording kCommandUnknownAfter{"command-unknown-after", TROUPE_TEXT("Core", "'%1' is not understood after '%2'")};
inline constexpr Wording kCommandNotOpening{"command-not-opening", TROUPE_TEXT("Core", "no phrase begins with '%1'")};
inline constexpr Wording kCommandStopsShort{"command-stops-short", TROUPE_TEXT("Core", "something is missing after '%1'")};
inline constexpr Wording kCommandWants{"command-wants", TROUPE_TEXT("Core", "%1; what fits there is %2")};
inline constexpr Wording kCommandWantsThing{"command-wants-thing", TROUPE_TEXT("Core", "the name of any %1")};
inline constexpr Wording kCommandWantsSpot{"command-wants-spot", TROUPE_TEXT("Core", "somebody, something or somewhere on stage")};
inline constexpr Wording kCommandWantsAmount{"command-wants-amount", TROUPE_TEXT("Core", "an amount such as %1")};
inline constexpr Wording kCommandWantsText{"command-wants-text", TROUPE_TEXT("Core", "any words")};
inline constexpr Wording kCommandIsEmpty{"command-is-empty", TROUPE_TEXT("Core", "there are no words in this")};
inline constexpr Wording kCommandTooLong{"command-too-long", TROUPE_TEXT("Core", "a command can have at most %1 words")};
inline constexpr Wording kCommandTooInvolved{"command-too-involved", TROUPE_TEXT("Core", "the grammars allow too many ways to read this")};
inline constexpr Wording kCommandNeedsSomebody{"command-needs-somebody", TROUPE_TEXT("Core", "nobody is named or selected; begin with a name, as in '%1, %2'")};
inline constexpr Wording kCommandNotNow{"command-not-now", TROUPE_TEXT("Core", "that can be said only when %1")};
inline constexpr Wording kCommandMeansNothing{"command-means-nothing", TROUPE_TEXT("Core", "the words are known, but no phrase says what they mean")};
inline constexpr Wording kCommandNeedsAnother{"command-needs-another", TROUPE_TEXT("Core", "%1 needs somebody else for that")};
inline constexpr Wording kCommandNeedsSeat{"command-needs-seat", TROUPE_TEXT("Core", "%1 has no seat; give the role %2 one")};
// clang-format on

} // namespace troupe::messages
