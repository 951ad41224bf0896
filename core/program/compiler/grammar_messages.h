#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kUnknownGrammar{"unknown-grammar", TROUPE_TEXT("Core", "there is no grammar called '%1'")};
inline constexpr Wording kGrammarNeverEnds{"grammar-never-ends", TROUPE_TEXT("Core", "every phrase of '%1' leads to a grammar that never ends; add a phrase that does")};
inline constexpr Wording kGrammarMeansNothing{"grammar-means-nothing", TROUPE_TEXT("Core", "this phrase is a command, so it needs to say what it 'means'")};
inline constexpr Wording kRuleDeniesItself{"rule-denies-itself", TROUPE_TEXT("Core", "'%1' leads back to this rule, so it can stand only within 'and', 'or', 'some', 'every' or a branch of an 'if'")};
inline constexpr Wording kTooManyUnknowns{"too-many-unknowns", TROUPE_TEXT("Core", "a query can have at most %1 unknowns")};
inline constexpr Wording kWatchShowsNothing{"watch-shows-nothing", TROUPE_TEXT("Core", "this watch has nothing to show; give it 'shows', 'reads' or 'breaks when'")};
inline constexpr Wording kWatchShowsTwo{"watch-shows-two", TROUPE_TEXT("Core", "a watch has one plot, so it has 'shows' or 'reads' but not both")};
inline constexpr Wording kWatchNeedsActor{"watch-needs-actor", TROUPE_TEXT("Core", "this needs an actor; name one after 'for', as in 'watch Mood for Ann'")};
// clang-format on

} // namespace troupe::messages
