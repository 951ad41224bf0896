#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// clang-format off
inline constexpr Wording kExpected{"expected", TROUPE_TEXT("Core", "expected %1, but found '%2'")};
inline constexpr Wording kExpectedAtLineEnd{"expected-at-line-end", TROUPE_TEXT("Core", "expected %1 after '%2'")};
inline constexpr Wording kQuoted{"quoted", TROUPE_TEXT("Core", "'%1'")};
inline constexpr Wording kAName{"a-name", TROUPE_TEXT("Core", "a name")};
inline constexpr Wording kAValue{"a-value", TROUPE_TEXT("Core", "a value")};
inline constexpr Wording kQuotedText{"quoted-text", TROUPE_TEXT("Core", "some text in double quotes")};
inline constexpr Wording kADate{"a-date", TROUPE_TEXT("Core", "a date or a time of day, such as 2026-05-04 08:00")};
inline constexpr Wording kAStep{"a-step", TROUPE_TEXT("Core", "a step, such as the name of an action")};
inline constexpr Wording kAChange{"a-change", TROUPE_TEXT("Core", "'=', '+=' or '-='")};
inline constexpr Wording kStepSeparator{"step-separator", TROUPE_TEXT("Core", "a new line or 'then' between two steps")};
inline constexpr Wording kNotADeclaration{"not-a-declaration", TROUPE_TEXT("Core", "'%1' does not begin a declaration, as 'cast', 'role' or 'place' would")};
inline constexpr Wording kNotAClause{"not-a-clause", TROUPE_TEXT("Core", "'%1' has no meaning in this block, which can hold: %2")};
inline constexpr Wording kSaidTwice{"said-twice", TROUPE_TEXT("Core", "this block already has a '%1' clause; keep one of them")};
inline constexpr Wording kUnclosedBlock{"unclosed-block", TROUPE_TEXT("Core", "this '{' is never closed; add a '}'")};
inline constexpr Wording kUnclosedText{"unclosed-text", TROUPE_TEXT("Core", "this text has no closing quote on its line")};
inline constexpr Wording kStrayCharacter{"stray-character", TROUPE_TEXT("Core", "the character '%1' has no meaning here")};
inline constexpr Wording kNumberTooLarge{"number-too-large", TROUPE_TEXT("Core", "the number %1 is too large")};
inline constexpr Wording kDecimalComma{"decimal-comma", TROUPE_TEXT("Core", "write decimals with a point: %1")};
inline constexpr Wording kUnknownUnit{"unknown-unit", TROUPE_TEXT("Core", "'%1' is not a unit, as m, cm, s, min, h, m/s and deg are")};
inline constexpr Wording kCompareWithIs{"compare-with-is", TROUPE_TEXT("Core", "'=' changes a metric; to compare two values, write 'is' or '=='")};
inline constexpr Wording kNestedTooDeeply{"nested-too-deeply", TROUPE_TEXT("Core", "this is nested more than %1 deep; split it into functions or actions")};
inline constexpr Wording kCommentMark{"comment-mark", TROUPE_TEXT("Core", "a comment begins with '#'")};
inline constexpr Wording kStepsEnd{"steps-end", TROUPE_TEXT("Core", "the steps make no sense from '%1' on; join them with 'then', and write each as an action, such as LeaveBy(Exit), or as 'walk to', 'wait' or 'say'")};
inline constexpr Wording kTwoWords{"two-words", TROUPE_TEXT("Core", "a name is one word, or stands in quotes: \"%1 %2\"; or is a ':' missing?")};

// Networks.
inline constexpr Wording kAState{"a-state", TROUPE_TEXT("Core", "the name of a state (in quotes, unless it is one word or a number)")};
inline constexpr Wording kATableNumber{"a-table-number", TROUPE_TEXT("Core", "a plain number, such as 0.25, 25% or 1/4")};
inline constexpr Wording kNumberOutOfRange{"number-out-of-range", TROUPE_TEXT("Core", "the number %1 is too large, or too close to 0, to work with")};
inline constexpr Wording kDividedBy{"divided-by", TROUPE_TEXT("Core", "a number cannot be divided by %1")};
inline constexpr Wording kNoSuchParent{"no-such-parent", TROUPE_TEXT("Core", "%1 is given '%2', but this network has no such node")};
inline constexpr Wording kNotAParent{"not-a-parent", TROUPE_TEXT("Core", "'%2' is not among the nodes that %1 is given")};
inline constexpr Wording kNodeLacksState{"node-lacks-state", TROUPE_TEXT("Core", "%1 has no state '%2'")};
inline constexpr Wording kRowLabelCount{"row-label-count", TROUPE_TEXT("Core", "a row of %1 names one state for each node that it is given, which makes %2, but this names %3")};
inline constexpr Wording kRowWithoutParents{"row-without-parents", TROUPE_TEXT("Core", "%1 is given no other node, so it has no rows; add 'given', or write 'table' and the numbers")};
inline constexpr Wording kRowNumberCount{"row-number-count", TROUPE_TEXT("Core", "this row of %1 has the wrong count of numbers: %3 instead of %2")};
inline constexpr Wording kTableNumberCount{"table-number-count", TROUPE_TEXT("Core", "the table of %1 has the wrong count of numbers: %3 instead of %2")};
inline constexpr Wording kRowRepeated{"row-repeated", TROUPE_TEXT("Core", "%1 already has this row, on line %2")};
inline constexpr Wording kRowMissing{"row-missing", TROUPE_TEXT("Core", "%1 lacks a row; add 'row %2: ...'")};
inline constexpr Wording kRowsMissing{"rows-missing", TROUPE_TEXT("Core", "%1 lacks %3 rows, of which the first is 'row %2: ...'")};
inline constexpr Wording kTableMissing{"table-missing", TROUPE_TEXT("Core", "%1 needs a 'table' with 1 for the state that it has and 0 for the others")};
inline constexpr Wording kTableAndRows{"table-and-rows", TROUPE_TEXT("Core", "%1 has both a 'table' and rows; keep one or the other")};
inline constexpr Wording kTableBeyondLimit{"table-beyond-limit", TROUPE_TEXT("Core", "the table of %1 would hold more than %2 numbers; give it fewer parents or states")};
// clang-format on

// Schedules.
inline constexpr Wording kScheduleNeedsTime{
    "schedule-needs-time",
    TROUPE_TEXT("Core", "a schedule says when with either 'every Mon, Wed 10:00 to 11:30' or 'on 2026-03-02 10:00 to "
                        "11:30', and only the second can say how it 'repeats'")};
inline constexpr Wording kScheduleNeedsDate{"schedule-needs-date",
                                            TROUPE_TEXT("Core", "this needs a date as well, as in '2026-03-02 %1'")};
inline constexpr Wording kLanguageTooNew{
    "language-too-new",
    TROUPE_TEXT("Core",
                "this text needs a newer Troupe: it is in version %1 of the language, and this one reads up to %2")};
inline constexpr Wording kNoSuchMoment{"no-such-moment", TROUPE_TEXT("Core", "there is no such day or time as '%1'")};
inline constexpr Wording kEndsBeforeStart{"ends-before-start", TROUPE_TEXT("Core", "this ends before it starts")};
inline constexpr Wording kNoSuchWeekday{"no-such-weekday",
                                        TROUPE_TEXT("Core", "'%1' is not a day of the week, 'weekday' or 'day'")};
inline constexpr Wording kScriptTooLong{
    "script-too-long",
    TROUPE_TEXT(
        "Core",
        "a scenario can have at most %1 words, numbers and signs; declare many alike as one cast or one row of props")};

} // namespace troupe::messages
