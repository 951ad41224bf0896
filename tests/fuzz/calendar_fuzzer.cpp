#include "core/calendar/repeat.h"
#include "core/exchange/calendar/icalendar.h"
#include "core/exchange/calendar/schedules.h"
#include "tests/fuzz/fuzzer.h"

namespace troupe::fuzz {
namespace {

std::string calendarOf(const std::string& event, const std::string& more = {}) {
    return "BEGIN:VCALENDAR\nVERSION:2.0\n" + more + "BEGIN:VEVENT\nUID:1\nSUMMARY:Talk\\, long\n" + event +
           "END:VEVENT\nEND:VCALENDAR\n";
}

Seeds seeds() {
    const std::string nine = "DTSTART;TZID=Europe/Berlin:20260302T090000\nDURATION:PT1H\n";
    return {
        calendarOf(
            "DTSTART:20260302T090000Z\nDTEND:20260302T100000Z\nLOCATION:Hall\n A\nORGANIZER:mailto:jo@example.org\n"
            "ATTENDEE;CN=\"Lee, Ann\";PARTSTAT=DECLINED:mailto:ann@example.org\n"),
        calendarOf("DTSTART;VALUE=DATE:20260302\nRRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=-1SU;COUNT=3\n"),
        calendarOf(nine +
                   "RRULE:FREQ=MONTHLY;BYDAY=MO,TU;BYSETPOS=2;INTERVAL=2\nRDATE;VALUE=PERIOD:20260304T090000Z/PT2H\n"),
        calendarOf(nine + "RRULE:FREQ=WEEKLY;BYDAY=MO,WE;WKST=SU;UNTIL=20260601T000000Z\nEXDATE:20260309T080000Z\n",
                   "BEGIN:VEVENT\nUID:1\nRECURRENCE-ID;RANGE=THISANDFUTURE:20260316T080000Z\nDTSTART:20260317T120000Z\n"
                   "STATUS:CONFIRMED\nEND:VEVENT\n"),
        calendarOf("DTSTART;TZID=Own:20260302T090000\nRRULE:FREQ=DAILY;BYHOUR=9,15\n",
                   "BEGIN:VTIMEZONE\nTZID:Own\nBEGIN:STANDARD\nDTSTART:19701025T030000\nTZOFFSETFROM:+0200\n"
                   "TZOFFSETTO:+0100\nRRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU\nEND:STANDARD\nBEGIN:DAYLIGHT\n"
                   "DTSTART:19700329T020000\nTZOFFSETFROM:+0100\nTZOFFSETTO:+0200\n"
                   "RRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=-1SU\nEND:DAYLIGHT\nEND:VTIMEZONE\n")};
}

bool read(std::string_view bytes) {
    Diagnostics diagnostics;
    const std::vector<CalendarEntry> entries = readIcalendar("fuzzed.ics", bytes, diagnostics);
    for (const CalendarEntry& entry : entries) {
        const LocalTime start = entry.series.first.start;
        occurrencesOf(entry.series, {start, start + std::chrono::days(40)}, Zone::utc());
        if (const std::optional<Repeat> repeat = repeatOf(entry.series)) {
            ruleOf(*repeat, start);
        }
    }
    const std::string text = importSchedules(entries, "fuzzed.ics", {}, {}, diagnostics).text;
    requireScript(text);
    writeIcalendar(readSchedules({"imported.trp", text}, diagnostics));
    return areOnlyWarnings(diagnostics);
}

} // namespace

const Fuzzer kCalendar{"calendar", seeds, read};

} // namespace troupe::fuzz
