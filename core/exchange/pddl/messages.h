#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kPddlUnclosed{"pddl-unclosed", TROUPE_TEXT("Core", "this '(' is never closed")};
inline constexpr Wording kPddlUnopened{"pddl-unopened", TROUPE_TEXT("Core", "this ')' closes nothing")};
inline constexpr Wording kPddlTooDeep{"pddl-too-deep", TROUPE_TEXT("Core", "brackets are nested more than %1 deep")};
inline constexpr Wording kPddlNoDefinition{"pddl-no-definition", TROUPE_TEXT("Core", "this file has no '(define (%1 ...'; give the PDDL domain first and the problem second")};
inline constexpr Wording kPddlOutside{"pddl-outside", TROUPE_TEXT("Core", "'%1' stands outside the '(define ...)'; is there a ')' too many before it?")};
inline constexpr Wording kPddlExpected{"pddl-expected", TROUPE_TEXT("Core", "expected something like '%1', but found '%2'")};
inline constexpr Wording kPddlUnknownPart{"pddl-unknown-part", TROUPE_TEXT("Core", "'%1' has no meaning here")};
inline constexpr Wording kPddlSaidTwice{"pddl-said-twice", TROUPE_TEXT("Core", "'%1' is given twice")};
inline constexpr Wording kPddlNoGoal{"pddl-no-goal", TROUPE_TEXT("Core", "the problem has no '(:goal ...)'")};
inline constexpr Wording kPddlOtherDomain{"pddl-other-domain", TROUPE_TEXT("Core", "the problem is for the domain '%1', but the one given is '%2'")};
inline constexpr Wording kPddlUnknownType{"pddl-unknown-type", TROUPE_TEXT("Core", "there is no type '%1'")};
inline constexpr Wording kPddlUnknownObject{"pddl-unknown-object", TROUPE_TEXT("Core", "there is no object or constant '%1'")};
inline constexpr Wording kPddlUnknownVariable{"pddl-unknown-variable", TROUPE_TEXT("Core", "'%1' is neither a parameter nor the variable of a 'forall' or 'exists' around it")};
inline constexpr Wording kPddlUnknownPredicate{"pddl-unknown-predicate", TROUPE_TEXT("Core", "there is no predicate '%1'")};
inline constexpr Wording kPddlUnknownFunction{"pddl-unknown-function", TROUPE_TEXT("Core", "there is no function '%1'")};
inline constexpr Wording kPddlArgumentCount{"pddl-argument-count", TROUPE_TEXT("Core", "'%1' takes %2 argument(s), but is given %3")};
inline constexpr Wording kPddlTypeCircle{"pddl-type-circle", TROUPE_TEXT("Core", "the type '%1' would be a kind of itself")};
inline constexpr Wording kPddlNotACost{"pddl-not-a-cost", TROUPE_TEXT("Core", "a cost must be a number from 0 up, and '%1' is not")};

inline constexpr Wording kPddlNumericFluents{"pddl-numeric-fluents", TROUPE_TEXT("Core", "numeric fluents are not supported ('%1'); only total-cost may change, by increasing it by a number or a function that never changes")};
inline constexpr Wording kPddlDurativeActions{"pddl-durative-actions", TROUPE_TEXT("Core", "durative actions are not supported ('%1')")};
inline constexpr Wording kPddlDerivedPredicates{"pddl-derived-predicates", TROUPE_TEXT("Core", "derived predicates are not supported ('%1')")};
inline constexpr Wording kPddlTimedLiterals{"pddl-timed-literals", TROUPE_TEXT("Core", "timed initial literals are not supported ('%1')")};
inline constexpr Wording kPddlPreferences{"pddl-preferences", TROUPE_TEXT("Core", "preferences and trajectory constraints are not supported ('%1')")};
inline constexpr Wording kPddlProcesses{"pddl-processes", TROUPE_TEXT("Core", "processes and events are not supported ('%1')")};
inline constexpr Wording kPddlChance{"pddl-chance", TROUPE_TEXT("Core", "uncertain effects are not supported ('%1')")};
inline constexpr Wording kPddlMetric{"pddl-metric", TROUPE_TEXT("Core", "the only metric that is supported is 'minimize (total-cost)'")};
inline constexpr Wording kPddlTooManyTypes{"pddl-too-many-types", TROUPE_TEXT("Core", "a domain can have at most %1 types")};
// clang-format on

} // namespace troupe::messages
