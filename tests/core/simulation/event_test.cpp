#include "core/simulation/simulation.h"
#include "tests/core/simulation/rehearsal.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

TEST(Cue, IsTimedFromAnotherOrByACondition) {
    const Rehearsal run = rehearse(R"(scenario "" { starts 09:00  lasts 2 min }
        role R { metric n = 0 }  actor A: R
        cue First { at 9:01 am  effect A.n = 5 }
        cue Second { 3 s after First  A does say now }
        cue Third { when A.n is 5 and time since First >= 10 s  A does say now })");
    EXPECT_THAT(run.said(), ElementsAre("63 s", "70 s"));
}

TEST(Cue, TakesATimeOfDayFromASettingHoweverItIsTyped) {
    const std::string script = R"(scenario "" { starts 12:59  lasts 3 min }
        setting bell = 1:00 pm  actor A: Actor  cue Bell { at bell  A does say now / 1 s })";
    for (const char* typed : {"1:01pm", "1:01 PM", "13:01", "2min"}) {
        EXPECT_THAT(rehearse(script, {.settings = {{"bell", typed}}}).said(), ElementsAre("120")) << typed;
    }
}

TEST(Run, EndsAtTheFirstWholeSecondAtWhichItsConditionHolds) {
    const std::string rest = " role R { metric n = 0 }  actor A: R  cue Bell { at 4.2 s  effect A.n = 5 }";
    EXPECT_EQ(rehearse("scenario \"\" { ends once A.n > 0 }" + rest).end, fromSeconds(5));
    EXPECT_EQ(rehearse("scenario \"\" { lasts 20 s  ends once A.n > 9 }" + rest).end, fromSeconds(20));
}

TEST(Cue, InACircleIsReportedAndTheRunGoesOn) {
    const Rehearsal run = rehearse(R"(actor A: Actor { routine wait 5 s then say "still here" }
        cue X { 1 s after Y  A does say "x" }  cue Y { 1 s after X  A does say "y" })");
    EXPECT_THAT(run.said(), ElementsAre(HasSubstr("in a circle, so none of them can happen: X, Y"),
                                        HasSubstr("timed from Y, which never happened"),
                                        HasSubstr("timed from X, which never happened"), "still here"));
}

TEST(Cue, SaysWhyItWasNotGivenOrWasOverruled) {
    const std::string scene = "actor A: Actor\naction Shout by Actor\n";
    EXPECT_THAT(rehearse(scene + "cue C { at 2 min  A does Shout }").problems,
                ElementsAre(HasSubstr("due at 120 s, and the run ended at 60 s")));
    EXPECT_THAT(rehearse(scene + "cue C { at 1 s  when now > 5 s }").problems,
                ElementsAre(HasSubstr("'now > 5 s' did not hold at 1 s")));
    EXPECT_THAT(
        rehearse(scene + "constraint Quiet for A { never does Shout }\ncue C { at 1 s  A does Shout }").problems,
        ElementsAre(HasSubstr("the cue C was overruled for A: ruled out by Quiet")));
}

TEST(Cue, SendsAnActorOffInTime) {
    const Rehearsal run = rehearse(
        kFloor +
        "actor A: Person at (-10, 0)\ncue Mark { at 40 s  A is at (10, 0)  A does say \"{now} {x > 9.5 m}\" }");
    EXPECT_THAT(run.said(), ElementsAre("40 s true"));
    EXPECT_GT(run.find(EventKind::Start, "BeAt").at(0).time, fromSeconds(15));
    EXPECT_THAT(rehearse(kFloor + "actor A: Person at (-10, 0)\ncue Mark { at 4 s  A is at (10, 0) }").problems,
                ElementsAre(HasSubstr("still on the way")));
}

TEST(Trigger, FiresAtIntervalsAndOnEachContact) {
    const Rehearsal run = rehearse(kFloor + R"(role R: Person { metric visits = 0  metric ticks = 0 }
        place Mat { area rectangle((4, -1), (6, 1)) }
        actor A: R at (0, 0) { routine repeat 2 times { walk to (5, 0) then walk to (0, 0) } }
        trigger Step { when who: R touches mat: Mat  effect who.visits += 1 }
        trigger Clock { every 25 s  effect A.ticks += 1 })");
    EXPECT_EQ(run.metric("A", "visits"), "2");
    EXPECT_EQ(run.metric("A", "ticks"), "2");
    EXPECT_EQ(run.find(EventKind::Touch).at(0).target, "Mat");
}

TEST(Event, ReachesOnlyThoseWhoCanSeeIt) {
    const Rehearsal run = rehearse(kFloor + R"(wall W { along [(2, -5), (2, 5)] }
        event Flash(who: Person) { seen within 8 m }
        actor Source: Person at (0, 0) { routine wait 1 s then announce Flash(self) }
        actor Near: Person at (-5, 0)  actor Far: Person at (-12, 0)  actor Hidden: Person at (4, 0)
        reaction Look for Person { on Flash(who)  after 1 to 2 s  do say "{self} sees {who} {now >= 2 s and now <= 3 s}" })");
    EXPECT_THAT(run.said(), ElementsAre("Near sees Source true"));
}

TEST(Event, ACallIsAnsweredByOneAndWaitsForSomebodyFree) {
    const Rehearsal run = rehearse(kFloor + R"(event Bell(at: Point)
        actor Near: Person at (1, 0)  actor Far: Person at (9, 0)
        actor Caller: Actor { routine wait 1 s then announce Bell((0, 0)) then announce Bell((0, 1)) then announce Bell((0, 2)) }
        reaction Answer for Person { on Bell(spot)  answered by one  do say "{self} {spot.y} {now > 5 s}" then wait 5 s })");
    EXPECT_THAT(run.said(), UnorderedElementsAre("Near 0 m false", "Far 1 m false", "Near 2 m true"));
}

TEST(Event, CanBeWaitedForAndCannotLoopForEver) {
    EXPECT_THAT(rehearse("cue Go { at 2 s }\nactor A: Actor { routine wait for Go then say now then wait for Go, at "
                         "most 1 s otherwise say now }")
                    .said(),
                ElementsAre("2 s", "3 s"));
    EXPECT_THAT(rehearse("event E\ncue Go { at 1 s  announce E }\ntrigger Again { 0 s after E  announce E }").problems,
                ElementsAre(HasSubstr("keep setting each other off")));
}

TEST(WarmUp, LeavesOnlyWhatIsUnderWayAtZero) {
    const Rehearsal run = rehearse(kFloor + R"(scenario "" { warm up 5 s  lasts 20 s }
        actor Gone: Actor { routine wait 1 s then leave }
        actor Walker: Person at (-10, 0) { routine wait 1 s then walk to (10, 0) })");
    ASSERT_EQ(run.actors.size(), 1);
    EXPECT_EQ(run.actors[0].id, ActorId(0));
    EXPECT_THAT(run.story("Walker"), ElementsAre("0 start GoTo", HasSubstr("end GoTo")));
    EXPECT_NEAR(run.track("Walker").front().position.point.x, -5, 0.7);
}

TEST(Arrivals, ComeAtARateByTimetableOrAfterAnEvent) {
    const auto count = [](const std::string& clauses) {
        return rehearse("scenario \"\" { lasts 10 min }\ncue Go { at 5 min }\narrivals A: Actor { " + clauses + " }")
            .actors.size();
    };
    EXPECT_NEAR(static_cast<double>(count("60 a minute")), 600, 75);
    EXPECT_EQ(count("at 1 min, 2 min, 11 min  in batches of 4"), 8);
    EXPECT_EQ(count("every 1 min  from 30 s after Go  until 8 min"), 3);
    EXPECT_EQ(count("1 s after Go  in batches of 5  at most 3"), 3);
}

TEST(Arrivals, TakeARateInEitherSpelling) {
    const auto count = [](const char* rate) {
        return rehearse(kFloor + "arrivals Guests: Person { " + rate + " }").actors.size();
    };
    EXPECT_NEAR(static_cast<double>(count("3600 per hour")), 60, 20);
    EXPECT_EQ(count("3600 per hour"), count("60 a minute"));
}

TEST(Arrivals, WhoLeaveGiveBackTheirMemory) {
    Simulation simulation(
        prepare({"a.trp", "scenario \"\" { lasts 10 min }\narrivals A: Actor { every 1 s  leaves after 5 s }"}));
    Rehearsal run;
    while (!simulation.finished()) {
        simulation.step(run);
    }
    EXPECT_EQ(run.actors.size(), 601);
    EXPECT_LE(simulation.world().things.size(), 7);
}

TEST(Cast, DependsOnOthersAndSinglesOneOut) {
    const Rehearsal run = rehearse(R"(role R { metric age = 30 }
        cast Hosts: 2 R { enters at 1 s }
        actor Elder is Hosts[2] { age = 80 }
        cast Guests: 2 Actor for each host in Hosts { routine say "{host} {host.age}" })");
    EXPECT_THAT(run.said(), UnorderedElementsAre("Hosts[1] 30", "Hosts[1] 30", "Elder 80", "Elder 80"));
    EXPECT_THAT(rehearse("cast A: 1 Actor for each a in Actor").problems, ElementsAre(HasSubstr("without end")));
}

} // namespace
} // namespace troupe
