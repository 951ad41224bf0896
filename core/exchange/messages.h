#pragma once

#include "core/base/message.h"

namespace troupe::messages {

// Tables.
inline constexpr Wording kTableIsWorkbook{
    "table-is-workbook", TROUPE_TEXT("Core", "this is a workbook or an archive; save the sheet as CSV first")};
inline constexpr Wording kTableOpenQuote{"table-open-quote",
                                         TROUPE_TEXT("Core", "a quotation mark opens here and is never closed")};
inline constexpr Wording kTableTooManyCells{
    "table-too-many-cells",
    TROUPE_TEXT("Core", "this row has %1 cells but the header has %2; a cell that holds '%3' needs quotation marks")};
inline constexpr Wording kTableColumnTwice{
    "table-column-twice", TROUPE_TEXT("Core", "the columns '%1' and '%2' mean the same; remove or rename one")};
inline constexpr Wording kTableColumnIgnored{"table-column-ignored",
                                             TROUPE_TEXT("Core", "the column '%1' is not used")};
inline constexpr Wording kTableTotalIgnored{"table-total-ignored",
                                            TROUPE_TEXT("Core", "this row looks like a total, and is left out")};
inline constexpr Wording kTableUnknownUnit{
    "table-unknown-unit", TROUPE_TEXT("Core", "'%1' is not a unit for the column '%2', which can be in %3")};
inline constexpr Wording kTableEmptyCell{"table-empty-cell", TROUPE_TEXT("Core", "the column '%1' is empty")};
inline constexpr Wording kTableNotANumber{"table-not-a-number",
                                          TROUPE_TEXT("Core", "'%1' in the column '%2' is not a number")};
inline constexpr Wording kTableAmbiguousNumber{
    "table-ambiguous-number",
    TROUPE_TEXT("Core", "'%1' in the column '%2' could have decimals or thousands; write every number with a decimal "
                        "point and no thousands separator")};

// People.
inline constexpr Wording kPeopleNoHeader{
    "people-no-header",
    TROUPE_TEXT("Core", "no row names the columns 'x' and 'y'; the table needs a header such as 'name,x,y'")};
inline constexpr Wording kPeopleNobody{"people-nobody", TROUPE_TEXT("Core", "nobody is listed below the header")};
inline constexpr Wording kPeopleBadTime{
    "people-bad-time", TROUPE_TEXT("Core", "'%1' is not a time from the start of the run, up to a year into it")};
inline constexpr Wording kPeopleObstructed{"people-obstructed", TROUPE_TEXT("Core", "'%1' at %2 is %3")};
inline constexpr Wording kPeopleAllObstructed{
    "people-all-obstructed",
    TROUPE_TEXT("Core", "nobody is on the floor, which lies between %1 and %2; the people are between %3 and %4. Are "
                        "both in metres, from the same origin?")};
inline constexpr Wording kPeopleOffThePlan{"people-off-the-plan",
                                           TROUPE_TEXT("Core", "inside a wall or outside the plan")};
inline constexpr Wording kPeopleUnknownExit{"people-unknown-exit",
                                            TROUPE_TEXT("Core", "'%1' is not one of the exits (%2)")};
inline constexpr Wording kImportRenamed{"import-renamed",
                                        TROUPE_TEXT("Core", "the name '%1' is taken, so this one is called '%2'")};
inline constexpr Wording kPlanExitTwice{
    "plan-exit-twice", TROUPE_TEXT("Core", "another exit is also called '%1'; give the files different names")};

// Well-known text.
inline constexpr Wording kWktExpected{
    "wkt-expected",
    TROUPE_TEXT("Core", "expected well-known text, such as POLYGON ((0 0, 5 0, 5 5, 0 0)), but found '%1'")};
inline constexpr Wording kWktNoPolygon{"wkt-no-polygon", TROUPE_TEXT("Core", "the file has no polygon")};
inline constexpr Wording kWktNotAnArea{"wkt-not-an-area",
                                       TROUPE_TEXT("Core", "a %1 encloses no area; only polygons can be imported")};
inline constexpr Wording kWktOpenBracket{
    "wkt-open-bracket", TROUPE_TEXT("Core", "this bracket is never closed; the file may have been cut short")};
inline constexpr Wording kWktOpenRing{"wkt-open-ring",
                                      TROUPE_TEXT("Core", "this outline does not end at the point where it starts")};
inline constexpr Wording kWktUnreadable{"wkt-unreadable", TROUPE_TEXT("Core", "this is not well-known text: %1")};
inline constexpr Wording kWktInDegrees{
    "wkt-in-degrees",
    TROUPE_TEXT("Core", "SRID %1 is longitude and latitude; project the plan to metres first, such as to UTM")};
inline constexpr Wording kTableTooWide{"table-too-wide", TROUPE_TEXT("Core", "a table can have at most %1 columns")};
inline constexpr Wording kTableTooLong{"table-too-long",
                                       TROUPE_TEXT("Core", "a table can have at most %1 rows and %2 cells")};

} // namespace troupe::messages
