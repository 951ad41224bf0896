#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kNoPhraseFits{"no-phrase-fits", TROUPE_TEXT("Core", "no phrase of the grammar '%1' can be said here; give it one without a 'when'")};
inline constexpr Wording kSpeechRunsOn{"speech-runs-on", TROUPE_TEXT("Core", "the grammar '%1' goes on and on; give it a phrase by which it can end")};
inline constexpr Wording kRuleRunsOn{"rule-runs-on", TROUPE_TEXT("Core", "this rule refers to itself in more than %1 different ways; give it a case in which it stops")};
// clang-format on

} // namespace troupe::messages
