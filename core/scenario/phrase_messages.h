#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kPhraseBadSlot{"phrase-bad-slot", TROUPE_TEXT("Core", "between '{' and '}' there must be a value or a grammar; write '{{' for the brace itself")};
inline constexpr Wording kPhraseBracketOpen{"phrase-bracket-open", TROUPE_TEXT("Core", "this phrase has a '[' without a ']' after it")};
inline constexpr Wording kPhraseBracketStray{"phrase-bracket-stray", TROUPE_TEXT("Core", "this phrase has a ']' without a '[' before it")};
inline constexpr Wording kPhraseBarOutside{"phrase-bar-outside", TROUPE_TEXT("Core", "alternatives stand in square brackets, as in '[hello|hi]'")};
inline constexpr Wording kQuestionGoesOn{"question-goes-on", TROUPE_TEXT("Core", "the expression ends before '%1'; is an operator such as 'and' missing?")};
// clang-format on

} // namespace troupe::messages
