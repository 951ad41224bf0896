#include "core/exchange/calendar/icalendar.h"
#include "core/exchange/pddl/pddl_import.h"
#include "tests/support/failure_of.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

TEST(ImportFinds, AnEndWithoutABeginLosesNoLaterEvent) {
    Diagnostics warnings;
    const std::vector<CalendarEntry> entries = readIcalendar(
        "a.ics",
        "BEGIN:VCALENDAR\nSUMMARY:Lost\nEND:VEVENT\n"
        "BEGIN:VEVENT\nSUMMARY:Kept\nDTSTART:20260302T090000Z\nEND:VEVENT\nEND:VCALENDAR\nEND:VCALENDAR\n",
        warnings);
    ASSERT_EQ(entries.size(), 1U);
    EXPECT_EQ(entries.front().title, "Kept");
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_THAT(describe(warnings.front()), testing::StartsWith("a.ics:3: warning: this END has no BEGIN"));
}

TEST(ImportFinds, ACostThatNoScriptCanSpellIsRefusedWhereItStands) {
    const SourceFile domain{"d.pddl", "(define (domain d) (:predicates (done)) (:functions (total-cost))\n"
                                      "(:action work :effect (and (done) (increase (total-cost) 1e308))))"};
    const SourceFile problem{"p.pddl", "(define (problem p) (:domain d) (:init) (:goal (done)))"};
    EXPECT_THAT(failureOf([&] { importPddl(domain, problem); }),
                testing::AllOf(testing::StartsWith("d.pddl:2:"), testing::EndsWith("1e308 is too large")));
}

} // namespace
} // namespace troupe
