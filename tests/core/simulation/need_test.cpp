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
using testing::Not;

/// Ann's meeting is 100 m to the east, at 900 s. One stall is on her way, and a nearer one is behind her.
const std::string kCampus = R"(scenario "" { starts 2026-03-02 08:45  lasts 30 min }
    use library.people
    ground Floor { area rectangle((-30, 0), (120, 20)) }
    place Room { area rectangle((100, 0), (110, 8)) }
    role Stall: Prop { footprint 1 m across }
    prop Behind: Stall at (-15, 10)
    prop OnTheWay: Stall at (60, 13)
    actor Ann: Person at (0, 10) { routine repeat wait 10 min }
    action Eat(stall: Stall) { prepare self is within 2 m of stall with walk to stall within 1.5 m  takes 2 min }
    action Attend { do repeat wait 1 h }
    schedule Meeting { who Ann  where Room  do Attend  on 2026-03-02 9:00 to 9:12 }
)";

double timeOf(const Rehearsal& run, EventKind kind, std::string_view action) {
    const std::vector<Event> events = run.find(kind, action);
    return events.empty() ? -1 : toSeconds(events.front().time);
}

TEST(Need, AHungryPersonLeavesEarlyAndEatsNearTheRoute) {
    const Rehearsal fed = rehearse(kCampus);
    const Rehearsal run = rehearse(
        kCampus + "need Hunger for Ann { starts at 55%  rises 100% in 10 h  met by Eat(any Stall) lowers 50% }");
    EXPECT_THAT(run.problems, IsEmpty());
    const std::vector<Event> meals = run.find(EventKind::Start, "Eat");
    ASSERT_EQ(meals.size(), 1U);
    EXPECT_EQ(meals[0].target, "OnTheWay");
    EXPECT_EQ(meals[0].source, IntentSource::Need);
    EXPECT_EQ(word(meals[0].reason), "Hunger is 57%, and there is time for it on the way to Meeting");
    EXPECT_LT(toSeconds(meals[0].time), timeOf(fed, EventKind::Start, "BeAt") - 120);
    EXPECT_GT(toSeconds(meals[0].time), 500) << "she keeps to her routine for as long as she can";
    EXPECT_GT(timeOf(run, EventKind::End, "Eat"), 0);
    EXPECT_NEAR(timeOf(run, EventKind::Start, "Attend"), 900, 0.1);
    EXPECT_THAT(run.remarks("Ann"), Contains("Hunger was 55%, but it can be seen to on the way to Meeting"));
}

TEST(Need, SaysWhyADetourWasNotMade) {
    const Rehearsal run = rehearse(
        kCampus + "need Hunger for Ann { starts at 62%  rises 1% in 10 h  met by Eat(any Stall), allowing 17.5 min }");
    EXPECT_THAT(run.remarks("Ann"), Contains("Hunger was 62%, but the detour would make Ann 4 min late for Meeting"));
    EXPECT_THAT(run.remarks("Ann"), Contains("Hunger was 62%, but Meeting is more important"));
    EXPECT_THAT(run.find(EventKind::Start, "Eat"), IsEmpty());
}

TEST(Need, AnUrgentOneInterruptsAMeetingWhichIsThenResumed) {
    const Rehearsal run =
        rehearse(kCampus + "need Hunger for Ann { rises 90% in 17 min  felt at 89%  met by Eat(nearest Stall) }");
    EXPECT_THAT(run.problems, IsEmpty());
    EXPECT_NEAR(timeOf(run, EventKind::Suspend, "Attend"), 17 * 60, 0.1);
    EXPECT_EQ(word(run.find(EventKind::Start, "Eat").at(0).reason), "Hunger is 90%, which is urgent");
    EXPECT_EQ(timeOf(run, EventKind::Resume, "Attend"), timeOf(run, EventKind::End, "Eat"));
    EXPECT_LT(pointAt(run, "Ann", timeOf(run, EventKind::End, "Eat")).x, 65);
    EXPECT_EQ(run.find(EventKind::Start, "Attend").size(), 1U);
    EXPECT_EQ(timeOf(run, EventKind::End, "Attend"), 27 * 60);
    EXPECT_GT(pointAt(run, "Ann", 26 * 60).x, 99) << "she has gone back to the room";
}

TEST(Need, IsMetAtOnceBySomebodyWithNothingToDo) {
    const Rehearsal run = rehearse(kFloor + R"(scenario "" { lasts 250 s }
        role Sleeper: Person { needs Sleep }
        actor Ann: Sleeper at (0, 0)  actor Bob: Person at (3, 0)
        action Nap { takes 10 s }
        need Sleep { rises 50% in 100 s  met by Nap })");
    EXPECT_THAT(run.story("Ann"),
                ElementsAre("100.02 start Nap", "110.02 end Nap", "210.03 start Nap", "220.03 end Nap"));
    EXPECT_THAT(run.story("Bob"), IsEmpty());
}

TEST(Need, BreaksOffARoutineJustPastHalfWayToUrgent) {
    const Rehearsal run = rehearse(kFloor + R"(actor Ann: Person at (0, 0) { routine wait 1 h }
        action Nap { takes 1 h }
        need Sleep for Ann { rises 100% in 50 s  felt at 20%  urgent at 80%  met by Nap })");
    EXPECT_EQ(word(run.find(EventKind::Start, "Nap").at(0).reason), "Sleep is 53%, and there is time for it");
}

TEST(Need, CanBeReadAndChangedLikeAMetric) {
    const Rehearsal run = rehearse(kFloor + R"(scenario "" { lasts 60 s }
        need Thirst for Ann { rises 100% in 200 s  met by Wait(1 s) }
        actor Ann: Person at (0, 0)
        actor Bob: Person at (3, 0) { routine wait 20 s then say Ann.Thirst then Ann.Thirst += 20% then wait 20 s then say Ann.Thirst })");
    EXPECT_THAT(run.said(), ElementsAre("0.1", "0.4"));
}

TEST(Need, SaysWhenNothingCanMeetIt) {
    const Rehearsal run = rehearse(kFloor + R"(role Stall: Prop  actor Ann: Person at (0, 0)
        action Eat(stall: Stall) { takes 1 s }
        need Hunger for Ann { starts at 95%  met by Eat(any Stall) })");
    EXPECT_THAT(run.remarks("Ann"),
                Contains("Hunger was 95%, but there is no way to meet it: 'any Stall' finds nobody"));
    EXPECT_THAT(run.problems, Contains(HasSubstr("Ann: Hunger was 95%, but there is no way to meet it")));
}

TEST(Need, KeepsItsLevelAndItsDetourThroughASwap) {
    const std::string before =
        kCampus + "need Hunger for Ann { starts at 55%  rises 100% in 10 h  met by Eat(any Stall) }";
    const Rehearsal plain = rehearse(before);
    const Ticks during = plain.find(EventKind::Start, "Eat").at(0).time + fromSeconds(70);
    const Rehearsal run = rehearse(before, {.swaps = {{during, {"a.trp", before + " cost effort"}}}});
    EXPECT_EQ(run.story("Ann"), plain.story("Ann"));
}

TEST(Need, MistakesAreNamed) {
    const auto problems = [](const std::string& script) { return rehearse(kFloor + script).problems; };
    EXPECT_THAT(problems("need A for Person { felt at 60  met by Wait(1 s) }"),
                ElementsAre(HasSubstr("is the '%' missing?")));
    EXPECT_THAT(problems("need A for Person { rises 10% in 1 h }"), ElementsAre(HasSubstr("met by Eat(any Food)")));
    EXPECT_THAT(problems("need A { met by Wait(1 s) }"), ElementsAre(HasSubstr("nobody has this need")));
    EXPECT_THAT(problems("role B: Person { needs Hunger }"), ElementsAre(HasSubstr("library.daily")));
    EXPECT_THAT(problems("need A for Person { met by Nothing }"), Not(IsEmpty()));
    EXPECT_THAT(problems("schedule A { every Mon 10:00-11:00 }"), Not(Contains(HasSubstr("only the second"))));
}

} // namespace
} // namespace troupe
