#include "core/base/space.h"
#include "tests/core/simulation/body_rehearsal.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string scene(const std::string& rest, const std::string& annsBlock = "") {
    return kFloor + "scenario \"S\" { lasts 8 s }\nactor Ann: Person at (0, 0) facing 0 deg { " + annsBlock + " }\n" +
           rest;
}

Point annAt(const BodyRehearsal& run, double seconds) {
    return run.run.track("Ann").at(static_cast<std::size_t>(std::lround(seconds * 10))).position.point;
}

const std::string kTwoWays = R"(
    motor East for Ann { activation 3  goes towards (1000, 0) at 1 m/s }
    motor North for Ann { activation 1  goes towards (0, 1000) at 1 m/s }
)";

Point velocityUnder(const std::string& blenders) {
    const BodyRehearsal run = rehearseBodies(scene(kTwoWays + blenders));
    EXPECT_THAT(run.run.problems, IsEmpty());
    return (annAt(run, 8) - annAt(run, 3)) / 5;
}

TEST(Blenders, ShareOutAnEffectorInThreeWays) {
    EXPECT_LT(length(velocityUnder("") - Point{1, 0}), 0.05);
    EXPECT_LT(length(velocityUnder("blender B { by activation  of North, East }") - Point{1, 0}), 0.05);
    EXPECT_LT(length(velocityUnder("blender B { by priority  of North, East }") - Point{0, 1}), 0.05);
    EXPECT_LT(length(velocityUnder("blender B { by average  of North, East }") - Point{0.75, 0.25}), 0.05);
}

TEST(Blenders, CanListOtherBlenders) {
    const Point velocity = velocityUnder(R"(
        motor West for Ann { activation 3  goes towards (-1000, 0) at 1 m/s }
        blender Outer { by average  of Inner, West }
        blender Inner { by priority  of North, East })");
    EXPECT_LT(length(velocity - Point{-0.75, 0.25}), 0.05);
}

TEST(Motors, CompeteForEachEffectorApartAndSayWhoWon) {
    const BodyRehearsal run = rehearseBodies(
        scene(kTwoWays + "motor Hail for Ann { activation 0.1  moves right hand ahead 20 cm out 20 cm up 1.8 m }"));
    EXPECT_EQ(run.reading("Ann", "East", 2).value().share, 1);
    EXPECT_EQ(run.reading("Ann", "North", 2).value().share, 0);
    EXPECT_EQ(run.reading("Ann", "Hail", 2).value().share, 1);
    EXPECT_GT(run.posesOf("Ann").at(fromSeconds(2))[BodyPart::RightHand].z, 1.65);
    EXPECT_THAT(run.run.remarks("Ann"), testing::Contains(HasSubstr("East has the say")));
}

TEST(Motors, WakeAPuppetOnlyWhileTheyAreActiveAndFadeItInAndOut) {
    const BodyRehearsal run =
        rehearseBodies(scene("motor Duck for Ann { activation now > 2 s and now < 3 s  crouches 30 cm }"));
    const std::map<Ticks, PuppetPose> poses = run.posesOf("Ann");
    EXPECT_NEAR(toSeconds(poses.begin()->first), 2, 0.05);
    EXPECT_LT(toSeconds(poses.rbegin()->first), 5);
    EXPECT_LT(poses.begin()->second.presence, 0.2);
    EXPECT_LT(poses.rbegin()->second.presence, 0.2);
    EXPECT_EQ(poses.at(fromSeconds(2.9)).presence, 1);
    EXPECT_NEAR(poses.begin()->second[BodyPart::Pelvis].z - poses.at(fromSeconds(2.9))[BodyPart::Pelvis].z, 0.3, 0.06);
}

TEST(Motors, EndWithTheActionThatStartedThemAndRestWhileItIsSuspended) {
    const BodyRehearsal run = rehearseBodies(scene(R"(
        motor Duck { crouches 30 cm }
        action Hide { do start Duck then wait 3 s }
        cue Startle { at 1 s  Ann does wait 2 s })",
                                                   "routine Hide"));
    EXPECT_EQ(run.value("Ann", "Duck", 0.5), 1);
    EXPECT_EQ(run.value("Ann", "Duck", 2), 0);
    EXPECT_EQ(run.value("Ann", "Duck", 4), 1);
    EXPECT_EQ(run.reading("Ann", "Duck", 6), std::nullopt);
}

TEST(Motors, AreStartedStoppedAndRunBySteps) {
    const BodyRehearsal run = rehearseBodies(scene(
        "motor Duck(depth: Length) { signal twice = depth * 2  crouches depth }\nmotor Sway for Ann { leans 5 deg }",
        "routine start Duck(10 cm) then stop Sway then wait 1 s then stop Duck then wait 1 s then run Duck(20 cm) "
        "until now >= 3 s then start Sway"));
    EXPECT_THAT(run.run.problems, IsEmpty());
    EXPECT_NEAR(run.value("Ann", "Duck.twice", 0.5), 0.2, 1e-9);
    EXPECT_EQ(run.reading("Ann", "Duck", 1.5), std::nullopt);
    EXPECT_NEAR(run.value("Ann", "Duck.twice", 2.5), 0.4, 1e-9);
    EXPECT_EQ(run.reading("Ann", "Sway", 2.5), std::nullopt);
    EXPECT_EQ(run.reading("Ann", "Duck", 3.5), std::nullopt);
    EXPECT_EQ(run.value("Ann", "Sway", 3.5), 1);
    EXPECT_EQ(run.run.find(EventKind::Start).back().label, "Duck");
}

TEST(Motors, GiveAWalkBackWhenTheyLetGoOfTheLegs) {
    const BodyRehearsal run = rehearseBodies(
        scene("motor Freeze for Ann { activation now > 1 s and now < 3 s  stands still }", "routine walk to (4, 0)"));
    EXPECT_LT(length(annAt(run, 3) - annAt(run, 2)), 0.05);
    EXPECT_LT(length(annAt(run, 8) - Point{4, 0}), 0.4);
    EXPECT_EQ(run.run.find(EventKind::End, "GoTo").size(), 1);
}

TEST(Motors, OfTheArmsLeaveTheWayToTheCrowd) {
    const std::string wall = "wall W { along [(3, -2), (3, 2)] }\n";
    const BodyRehearsal run = rehearseBodies(
        scene(wall + "motor Hail for Ann { moves left hand ahead 20 cm up 1.8 m }", "routine walk to (5, 0)"));
    EXPECT_LT(length(annAt(run, 8) - Point{5, 0}), 0.4);
    for (const auto& [time, pose] : run.posesOf("Ann")) {
        ASSERT_LT(length(inPlan(pose[BodyPart::Pelvis]) - annAt(run, toSeconds(time))), 0.35) << toSeconds(time);
    }
}

TEST(Motors, CannotWalkABodyThroughAWallOrAClosedDoor) {
    const BodyRehearsal run = rehearseBodies(scene(R"(
        wall W { along [(2, -20), (2, 20)] }
        door D { from (2, -1) to (2, 1)  open = false }
        cue Opening { at 5 s  effect D.open = true }
        motor East for Ann { goes ahead at 2 m/s })"));
    EXPECT_LT(annAt(run, 5).x, 2);
    EXPECT_GT(annAt(run, 8).x, 4);
}

TEST(Motors, NoteAdverbsWhileTheyAreActiveAndSpeakOnce) {
    const BodyRehearsal run = rehearseBodies(kFloor + R"(scenario "S" { lasts 4 s }
        role Moody: Person { adverb vigour = 1  routine repeat 3 times { say "{vigour}" then wait 1.5 s } }
        actor Ann: Moody at (0, 0)
        motor Anger for Moody { activation now > 1 s and now < 2 s  notes vigour = 5  say "Grr" })");
    EXPECT_THAT(run.run.said(), ElementsAre("1", "Grr", "5", "1"));
    EXPECT_THAT(run.bodies, IsEmpty());
}

TEST(Motors, FeelOnlyTheKeysThatAreMeantForTheirActor) {
    RunOptions options;
    options.inputs.keys = {{fromSeconds(1), "Ann", "up", true}, {fromSeconds(3), "Ann", "up", false}};
    const BodyRehearsal run = rehearseBodies(
        scene(
            "actor Bob: Person at (0, 5)\nmotor Walk for Person { activation key_down(\"up\")  goes ahead at 1 m/s }"),
        options);
    EXPECT_NEAR(annAt(run, 8).x, 2, 0.3);
    EXPECT_THAT(run.posesOf("Bob"), IsEmpty());
}

TEST(Motors, SendALoosePropAndSetOffATrigger) {
    const BodyRehearsal run = rehearseBodies(scene(R"(
        role Pebble: Prop { footprint 22 cm across  loose weighing 0.4 kg bouncing 50% and rolls }
        prop Toy: Pebble at (0.5, -0.1)
        actor Bob: Person at (6, -0.1)
        motor Boot for Ann { activation now < 1 s  moves right foot to Toy with effort 3  sends Toy towards Bob at 8 m/s }
        trigger Hit { when b: Bob touches t: Pebble  b does say "Ow" })"));
    EXPECT_THAT(run.run.said(), testing::Contains("Ow"));
    EXPECT_THAT(run.posesOf("Bob"), IsEmpty()) << "being bumped wakes no puppet";
}

TEST(Motors, MistakesAreRefusedWithTheirCause) {
    const auto problems = [](const std::string& rest, const std::string& block = "") {
        return rehearseBodies(scene(rest, block)).run.problems;
    };
    EXPECT_THAT(problems("motor M { moves right hnad up 1 m }"), ElementsAre(HasSubstr("did you mean 'right hand'")));
    EXPECT_THAT(problems("motor M { moves both hands up 1 m  moves left hand up 2 m }"),
                ElementsAre(HasSubstr("already moves its left hand")));
    EXPECT_THAT(problems("motor M { moves left hand up 1 m and holds on }"),
                ElementsAre(HasSubstr("can be held on to")));
    EXPECT_THAT(problems("motor M { leans 3 m }"), ElementsAre(HasSubstr("angle")));
    EXPECT_THAT(problems("motor M { notes speed = 2 m/s }"), ElementsAre(HasSubstr("only an adverb")));
    EXPECT_THAT(problems("motor M { signal a = b  signal b = a  activation a }"), ElementsAre(HasSubstr("a, b, a")));
    EXPECT_THAT(problems("motor M for Vehicle { leans 3 deg }"), ElementsAre(HasSubstr("only a person has a body")));
    EXPECT_THAT(problems("motor M(x: Length) for Ann { crouches x }"),
                ElementsAre(HasSubstr("nothing can give it 'x'")));
    EXPECT_THAT(problems("motor M(x: Length) { crouches x }", "routine start M"),
                ElementsAre(HasSubstr("takes 1 value")));
    EXPECT_THAT(problems("motor Duck { crouches 1 cm }", "routine start Duk"),
                ElementsAre(HasSubstr("did you mean 'Duck'")));
    EXPECT_THAT(problems("blender A { of A }"), ElementsAre(HasSubstr("itself")));
    EXPECT_THAT(problems("motor M { leans 1 deg }\nblender A { of M }\nblender B { of M }"),
                ElementsAre(HasSubstr("already listed")));
}

TEST(Motors, NameWhatIsNobodyAndFallSilent) {
    const BodyRehearsal run =
        rehearseBodies(scene("motor Follow for Ann { signal quarry = nearest Vehicle  goes towards quarry }"));
    EXPECT_THAT(run.run.problems,
                testing::AllOf(testing::Not(IsEmpty()), testing::Each(HasSubstr("'quarry' needs somebody"))));
    EXPECT_LT(length(annAt(run, 8)), 0.05);
}

TEST(Motors, ASwapAtTenSecondsChangesNothingBefore) {
    const auto script = [](const std::string& speed) {
        return kFloor +
               "scenario \"S\" { lasts 14 s }\ncast All: 4 Person in Yard\nplace Yard { area rectangle((-2, -2), (2, "
               "2)) }\n" +
               "motor Mill for All { goes towards towards(now * 60 deg/s, 2 m) at low_pass(" + speed + ", 1 s) }";
    };
    RunOptions options;
    options.swaps = {{fromSeconds(10), {"test.trp", script("0.2 m/s")}}};
    const BodyRehearsal plain = rehearseBodies(script("1.5 m/s"));
    const BodyRehearsal swapped = rehearseBodies(script("1.5 m/s"), options);
    const auto firstChange = std::ranges::mismatch(plain.bodies, swapped.bodies).in1;
    ASSERT_NE(firstChange, plain.bodies.end());
    EXPECT_GT(firstChange->time, fromSeconds(10));
    EXPECT_LT(firstChange->time, fromSeconds(10.2));
    EXPECT_GE(std::ranges::mismatch(plain.signals, swapped.signals).in1, plain.signals.begin() + 101);
    EXPECT_EQ(swapped.posesOf("All[1]").at(fromSeconds(10.1)).presence, 1) << "the bodies go on as they were";
}

TEST(Motors, TakeNewDefaultsFromASwap) {
    const auto script = [](const std::string& depth) {
        return scene("motor Duck(depth: Length = " + depth + ") for Ann { signal shown = depth }");
    };
    RunOptions options;
    options.swaps = {{fromSeconds(2), {"test.trp", script("25 cm")}}};
    const BodyRehearsal run = rehearseBodies(script("50 cm"), options);
    EXPECT_EQ(run.value("Ann", "Duck.shown", 1), 0.5);
    EXPECT_EQ(run.value("Ann", "Duck.shown", 2), 0.25);
}

TEST(Motors, FadeOutWhenTheirActorSitsDown) {
    const BodyRehearsal run = rehearseBodies(scene(R"(use library.furniture
        prop Stool: Chair at (2, 0)
        motor Hail for Ann { moves left hand ahead 20 cm up 1.8 m })",
                                                   "routine Board(Stool)"));
    EXPECT_THAT(run.run.problems, IsEmpty());
    const std::map<Ticks, PuppetPose> poses = run.posesOf("Ann");
    EXPECT_LT(toSeconds(poses.rbegin()->first), 4);
    EXPECT_LT(poses.rbegin()->second.presence, 0.2);
}

TEST(Motors, CanBeSwappedInAndOut) {
    const std::string ducking = scene("motor Duck for Ann { crouches 30 cm }");
    RunOptions options;
    options.swaps = {{fromSeconds(2), {"test.trp", ducking}}, {fromSeconds(4), {"test.trp", scene("")}}};
    const BodyRehearsal run = rehearseBodies(scene(""), options);
    EXPECT_THAT(run.run.problems, IsEmpty());
    EXPECT_GT(run.bodies.front().time, fromSeconds(2));
    EXPECT_THAT(toSeconds(run.bodies.back().time), testing::AllOf(testing::Gt(4), testing::Lt(6)));
}

} // namespace
} // namespace troupe
