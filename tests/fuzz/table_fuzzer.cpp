#include "core/exchange/calendar/calendar_file.h"
#include "core/exchange/calendar/schedules.h"
#include "core/exchange/cast/cast_import.h"
#include "core/exchange/people_table.h"
#include "tests/fuzz/fuzzer.h"

namespace troupe::fuzz {
namespace {

Seeds seeds() {
    return {
        "id,x [cm],y/m,t,exit\n1,120,2.5,0,north\n\"Lee, Ann\",1e2,3,1 min,\n",
        "Title\nsep=;\nname;x;y\nZoë;1.200,5;3,5\n",
        ("Name,Role,Count,Group,Office,Speed (km/h),Height,Duty,Where,Days,Start,End\n"
         "Ann Lee,Nurse,,Day;Ward,Station,4.5,170 cm,Round,Ward A,Mo-Fr,8:00,9:30\n"
         "Porters,Porter,3,,,,,Carry,Hall,daily,2 pm,3 pm\nTotal,,3\n"),
        ("Vorname;Nachname;Aufgabe;Ort;Datum;Beginn;Dauer\nJo;Kühn;Putzen;Flur;24.03.2026;9.30 Uhr;1:30\n"
         "Jo;Kühn;Ruhen;Flur;;;15\n"),
        ("First Name,Middle Name,Last Name,Job Title,Department,Categories,Office Location\n"
         "Ann,,Lee,Teacher,Arts,A ::: * starred,Room 1\n"),
        ("Subject,Start Date,Due Date,Reminder On/Off,Reminder Date,Reminder Time,Status,Total Work,Owner,Location\n"
         "Count stock,3/24/2026,3/25/2026,True,3/24/2026,8:00:00 AM,Not Started,45,Ann Lee,Store\n"),
        ("Subject,Start Date,Start Time,End Date,End Time,All day event,Required Attendees,Location\n"
         "Stand-up,3/23/2026,9:00 AM,3/23/2026,9:15 AM,False,Ann;Bob,Hall\n"
         "Stand-up,3/30/2026,9:00 AM,3/30/2026,9:15 AM,False,Ann;Bob,Hall\n"
         "Stand-up,4/13/2026,9:00 AM,4/13/2026,9:15 AM,False,Ann;Bob,Hall\n"
         "\"Open\nday\",4/1/2026,,4/2/2026,,True,,\n"),
        "Title\tStart\tEnd\nTalk\t2026-03-02 09:00\t2026-03-02 10:00\n"};
}

bool read(std::string_view bytes) {
    const SourceFile file = textFile("fuzzed.csv", bytes);
    const auto accepts = [](const auto& reader) {
        Diagnostics diagnostics;
        return succeeds([&] { reader(diagnostics); }) && areOnlyWarnings(diagnostics);
    };
    bool accepted = accepts([&](Diagnostics& diagnostics) { readPeople(file, diagnostics); });
    accepted |= accepts([&](Diagnostics& diagnostics) {
        requireScript(importCast(readCastList(file, {}, diagnostics), {}, {}, diagnostics).text);
    });
    accepted |= accepts([&](Diagnostics& diagnostics) {
        const std::vector<CalendarEntry> entries = readCalendar(file.name, bytes, {}, diagnostics);
        requireScript(importSchedules(entries, file.name, {}, {}, diagnostics).text);
    });
    return accepted;
}

} // namespace

const Fuzzer kTable{"table", seeds, read};

} // namespace troupe::fuzz
