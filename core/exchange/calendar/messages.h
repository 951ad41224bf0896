#pragma once

#include "core/base/message.h"

namespace troupe::messages {

inline constexpr Wording kNotACalendar{
    "ical-not-a-calendar", TROUPE_TEXT("Core", "this is not an iCalendar file, which starts with BEGIN:VCALENDAR")};
inline constexpr Wording kEndWithoutBegin{
    "ical-end-without-begin", TROUPE_TEXT("Core", "this END has no BEGIN, so the lines that it closes are left out")};
inline constexpr Wording kCalendarCutShort{
    "ical-cut-short",
    TROUPE_TEXT("Core", "the calendar does not end with END:VCALENDAR, so it may have been cut short")};
inline constexpr Wording kEventUnreadable{
    "ical-event-unreadable",
    TROUPE_TEXT("Core", "the event '%1' has a date, a time or a rule that cannot be read: %2")};
inline constexpr Wording kEventWithoutStart{"ical-event-without-start",
                                            TROUPE_TEXT("Core", "the event '%1' has no start, and is left out")};
inline constexpr Wording kZoneIsFixed{
    "ical-zone-is-fixed",
    TROUPE_TEXT("Core", "the file does not describe the time zone '%1', so it is taken as %2 all year")};
inline constexpr Wording kZoneIsUnknown{
    "ical-zone-is-unknown",
    TROUPE_TEXT("Core", "the file does not describe the time zone '%1', so its times are taken as local")};
inline constexpr Wording kNoCalendarHeader{
    "calendar-no-header",
    TROUPE_TEXT("Core", "this is not an iCalendar file, and no row has headings such as Subject and Start Date")};
inline constexpr Wording kRowWithoutDate{"calendar-row-without-date",
                                         TROUPE_TEXT("Core", "the appointment '%1' has no date")};
inline constexpr Wording kRowEndsBeforeStart{"calendar-row-ends-before-start",
                                             TROUPE_TEXT("Core", "the appointment '%1' ends before it starts")};
inline constexpr Wording kAlreadyScheduled{
    "calendar-already-there", TROUPE_TEXT("Core", "the scenario already has %1 of these, which are left out")};
inline constexpr Wording kUnmatchedPeople{
    "calendar-unmatched-people",
    TROUPE_TEXT("Core",
                "nobody in the scenario has the name of these attendees, who are noted in their schedules: %1")};
inline constexpr Wording kUnmatchedPlaces{
    "calendar-unmatched-places",
    TROUPE_TEXT("Core",
                "no place in the scenario has the name of these locations, which are noted in their schedules: %1")};

} // namespace troupe::messages
