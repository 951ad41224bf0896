#include "tests/core/simulation/rehearsal.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string kWorker = kFloor + R"(
    action Work { takes 10 s  during speed = 0.1 m/s }
    action Answer { takes 2 s  effect height = speed * 1 s }
    action Duck { takes 1 s }
    actor Ann: Person at (0, 0) { routine Work }
)";

TEST(Arbiter, SuspendsAndResumesWithTheTimeThatWasLeft) {
    const Rehearsal run = rehearse(kWorker + "cue Ring { at 3 s  Ann does Answer }");
    EXPECT_THAT(run.story("Ann"), ElementsAre("0 start Work", "3 suspend Work", "3 start Answer", "5 end Answer",
                                              "5 resume Work", "12 end Work"));
    EXPECT_EQ(run.metric("Ann", "height"), "1.34 m") << "what holds during an action is let go while it is suspended";
}

TEST(Arbiter, RecordsWhyTheWinnerWon) {
    const Event answer =
        rehearse(kWorker + "cue Ring { at 3 s  Ann does Answer }").find(EventKind::Start, "Answer").at(0);
    EXPECT_EQ(answer.source, IntentSource::Author);
    EXPECT_EQ(word(answer.reason), "The cue Ring orders it");
    ASSERT_EQ(answer.alternatives.size(), 2);
    EXPECT_EQ(word(answer.alternatives[1].verdict), "the routine's priority of 30 does not beat 90");
}

TEST(Arbiter, ReplacesWhenAskedTo) {
    EXPECT_THAT(rehearse(kWorker + "cue Ring { at 3 s  replaces the rest  Ann does Answer }").story("Ann"),
                ElementsAre("0 start Work", "3 fail Work", "3 start Answer", "5 end Answer"));
}

TEST(Arbiter, LetsALesserCueWaitItsTurn) {
    const auto expected = ElementsAre("0 start Work", "10 end Work", "10 start Answer", "12 end Answer");
    EXPECT_THAT(rehearse(kWorker + "cue Ring { at 3 s  priority 10  Ann does Answer }").story("Ann"), expected);
    EXPECT_THAT(rehearse(kWorker + "scenario \"\" { priority of routine 95 }\ncue Ring { at 3 s  Ann does Answer }")
                    .story("Ann"),
                expected);
}

TEST(Arbiter, StacksSeveralInterruptions) {
    EXPECT_THAT(
        rehearse(kWorker + "cue Ring { at 3 s  Ann does Answer }\ncue Ball { at 4 s  Ann does Duck }").story("Ann"),
        ElementsAre("0 start Work", "3 suspend Work", "3 start Answer", "4 suspend Answer", "4 start Duck",
                    "5 end Duck", "5 resume Answer", "6 end Answer", "6 resume Work", "13 end Work"));
}

TEST(Arbiter, ResumesAWalkFromWhereTheActorNowIs) {
    const Rehearsal run = rehearse(
        kFloor +
        "actor Ann: Person at (0, 0) { routine walk to (10, 0) }\ncue Aside { at 2 s  Ann does walk to (3, 6) }");
    EXPECT_EQ(run.find(EventKind::End, "GoTo").size(), 2);
    EXPECT_LT(distance(run.track("Ann").back().position.point, {10, 0}), Metres{0.4});
}

TEST(Reaction, FiresOnceEachTimeItsConditionComesTrue) {
    const Rehearsal run =
        rehearse(kWorker + "reaction Flinch for Ann { when now > 2 s and now < 6 s or now > 20 s  do Duck }");
    const std::vector<Event> ducks = run.find(EventKind::Start, "Duck");
    ASSERT_EQ(ducks.size(), 2);
    EXPECT_NEAR(toSeconds(ducks[0].time), 2.3, 0.25);
    EXPECT_EQ(ducks[0].source, IntentSource::Reaction);
    EXPECT_THAT(word(ducks[0].reason), HasSubstr("because now > 2 s and now < 6 s or now > 20 s"));
    EXPECT_EQ(run.find(EventKind::End, "Work").at(0).time, fromSeconds(11));
}

TEST(Cue, SaysSoWhenItsActorIsNotThere) {
    EXPECT_THAT(rehearse("actor Ann: Actor { enters at 9 s }\ncue Early { at 1 s  Ann does wait 1 s }").problems,
                ElementsAre(HasSubstr("a.trp:2:5: warning: the cue Early is for 'Ann'")));
}

} // namespace
} // namespace troupe
