#include "tests/core/simulation/rehearsal.h"
#include "tests/core/simulation/whereabouts.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace troupe {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A Monday, from 08:55 to 09:15.
const std::string kCollege = R"(scenario "" { starts 2026-03-02 08:55  lasts 20 min }
    use library.people
    ground Floor { area rectangle((0, 0), (120, 20)) }
    role Room: Place
    place RoomA: Room { area rectangle((100, 0), (110, 8)) }
    place RoomB: Room { area rectangle((100, 12), (110, 20)) }
    actor Near: Pedestrian at (90, 10)
    actor Far: Pedestrian at (5, 10)
    action Attend { do repeat Linger  effect top = "#000000" }
)";

double timeOf(const Rehearsal& run, std::string_view name, EventKind kind, std::string_view action) {
    const std::vector<Event> events = run.find(kind, action);
    const auto found = std::ranges::find(events, run.actor(name).id, &Event::actor);
    return found == events.end() ? -1 : toSeconds(found->time);
}

TEST(Schedule, PeopleLeaveInTimeAndStayToTheEnd) {
    const Rehearsal run = rehearse(
        kCollege +
        R"(schedule Lecture { title "Logic I"  who Near, Far  where RoomA  do Attend  every Mon, Wed 9:00 to 9:10 })");
    EXPECT_THAT(run.problems, IsEmpty());
    EXPECT_NEAR(timeOf(run, "Near", EventKind::Start, "BeAt"), 280, 10);
    EXPECT_NEAR(timeOf(run, "Far", EventKind::Start, "BeAt"), 200, 25);
    for (const char* name : {"Near", "Far"}) {
        EXPECT_GT(pointAt(run, name, 300).x, 99.6);
        EXPECT_NEAR(timeOf(run, name, EventKind::Start, "Attend"), 300, 0.02);
        EXPECT_EQ(timeOf(run, name, EventKind::End, "Attend"), 900);
        EXPECT_EQ(run.metric(name, "top"), "#000000");
    }
    const Event start = run.find(EventKind::Start, "Attend").front();
    EXPECT_EQ(start.source, IntentSource::Schedule);
    EXPECT_EQ(word(start.reason), "The calendar has Logic I at 09:00 in RoomA");
}

TEST(Schedule, InterruptsARoutineAndGivesWayToACue) {
    const Rehearsal run = rehearse(kCollege + R"(actor Ann: Pedestrian at (95, 4) { routine Linger(1 h) }
        schedule Lecture { who Ann  where RoomA  do Attend  on 2026-03-02 9:00 to 9:10 }
        cue Call { at 7 min  Ann does MakeCall(1 min) })");
    EXPECT_EQ(timeOf(run, "Ann", EventKind::Suspend, "Attend"), 420);
    EXPECT_EQ(timeOf(run, "Ann", EventKind::Resume, "Attend"), 480);
    EXPECT_EQ(timeOf(run, "Ann", EventKind::End, "Attend"), 900);
    EXPECT_EQ(toSeconds(run.find(EventKind::Resume, "Linger").back().time), 900);
}

TEST(Schedule, GetsAFreeRoomOrSaysThatThereIsNone) {
    const Rehearsal run = rehearse(kCollege + R"(actor Late: Pedestrian at (95, 10)
        schedule Any { who Near  where Room  every weekday 9:00 to 9:10 }
        schedule Named { who Far  where RoomB  every day 9:00 to 9:10 }
        schedule TooMany { who Late  where Room  every Monday 9:05 to 9:12 })");
    EXPECT_LT(pointAt(run, "Near", 500).y, 8.4);
    EXPECT_GT(pointAt(run, "Far", 500).y, 11.6);
    EXPECT_THAT(run.problems, ElementsAre(HasSubstr("TooMany at 09:05 does not take place, because no Room is free")));
}

TEST(Schedule, OneThatIsMissedSaysSoAndTheNextFollows) {
    const Rehearsal run =
        rehearse(kCollege + R"(schedule Early { who Far  where RoomA  do Attend  every day 8:55 to 8:55:30 }
        schedule Next { who Far  where RoomB  do say "{round((ends - starts) / 1 min)} min in {place}"  every day 9:00 to 9:10 })");
    EXPECT_EQ(word(run.find(EventKind::Fail, "BeAt").at(0).reason), "the time for Early is up");
    EXPECT_THAT(run.said(), ElementsAre(HasSubstr("Far was still on the way when Early ended"), "10 min in RoomB"));
}

TEST(Schedule, FollowsExceptionsAndZones) {
    const auto starts = [](const std::string& when) {
        std::string script = kCollege + "schedule Break { who Near  do Attend  " + when + " }";
        script.insert(script.find("lasts"), "zone \"Europe/Berlin\"  ");
        return timeOf(rehearse(script), "Near", EventKind::Start, "Attend");
    };
    EXPECT_EQ(starts("every day 8:05 to 8:10  zone \"UTC\""), 600);
    EXPECT_EQ(starts("every day 9:05 to 9:10  except 2026-03-02"), -1);
    EXPECT_EQ(starts("every Tue 9:05 to 9:10  also 2026-03-02 9:01 to 9:02"), 360);
    EXPECT_EQ(starts("on 2026-01-05 9:00 to 9:10  repeats \"FREQ=MONTHLY;BYDAY=1MO\""), 300);
    EXPECT_EQ(starts("on 2026-03-02"), 0);
    EXPECT_EQ(starts("on 2025-01-05 9:00 to 9:10  repeats \"FREQ=HOURLY;BYMONTH=2;BYMONTHDAY=30\""), -1);
}

TEST(Schedule, GoesOnUnchangedAcrossASwap) {
    const std::string script =
        kCollege + "schedule Lecture { who Near, Far  where Room  do Attend  every Mon 9:00 to 9:10 }";
    const Rehearsal plain = rehearse(script);
    const Rehearsal swapped =
        rehearse(script, {.swaps = {{fromSeconds(250), {"a.trp", script}}, {fromSeconds(500), {"a.trp", script}}}});
    EXPECT_TRUE(swapped.tracks == plain.tracks && swapped.events == plain.events);
}

TEST(Schedule, NamesWhatIsWrong) {
    const auto problems = [](const std::string& clauses) {
        return rehearse(kCollege + "schedule S { who Near  " + clauses + " }").problems;
    };
    EXPECT_THAT(problems("where RoomA"), Contains(HasSubstr("a schedule says when")));
    EXPECT_THAT(problems("every Mondy 9:00 to 9:10"), Contains(HasSubstr("did you mean 'Monday'?")));
    EXPECT_THAT(problems("on 2026-02-30 9:00 to 9:10"),
                Contains(HasSubstr("no such day or time as '2026-02-30 9:00'")));
    EXPECT_THAT(problems("on 2026-03-02 9:00 to 2026-03-01 9:10"), Contains(HasSubstr("ends before it starts")));
    EXPECT_THAT(problems("on 2026-03-02  repeats \"often\""), Contains(HasSubstr("'often' is not a rule")));
    EXPECT_THAT(problems("on 1980-03-02 9:00  repeats \"FREQ=HOURLY\""), Contains(HasSubstr("repeats more than")));
    EXPECT_THAT(problems("on 2026-03-02  zone \"Mars\""), Contains(HasSubstr("no time zone called 'Mars'")));
    EXPECT_THAT(rehearse(kFloor + "actor A: Person\nschedule S { who A  every day 9:00 to 9:10 }").problems,
                Contains(HasSubstr("on which day it starts")));
}

} // namespace
} // namespace troupe
