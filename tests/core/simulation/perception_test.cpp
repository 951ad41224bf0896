#include "tests/core/simulation/rehearsal.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace troupe {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

const std::string kRooms = kFloor + R"(use library.people
    wall Middle { along [(5, -20), (5, 20)] }
    actor Ann: Person at (0, 0) facing 0 deg
)";

TEST(Sight, IsAConeThatWallsAndClosedDoorsBlock) {
    const Rehearsal run = rehearse(kRooms + R"(
        door Open { from (5, 2) to (5, 3) }  door Shut { from (5, -3) to (5, -2)  open = false }
        actor Ahead: Person at (3, 1)       actor Behind: Person at (-3, 0)  actor BehindWall: Person at (8, 0)
        actor InDoorway: Person at (8, 4)   actor BehindDoor: Person at (8, -4)  actor FarOff: Person at (4.5, 19.8)
        reaction Name for Ann { on seeing p: Person  do say p  not again for 1 h })");
    EXPECT_THAT(run.said(), ElementsAre("Ahead", "InDoorway"));
}

TEST(Sight, AReactionCanBeToAPropAnActionOrAProperty) {
    const Rehearsal run = rehearse(kRooms + R"(
        role Sign: Prop { metric lit = false }
        prop Dark: Sign at (3, -1)  prop Lit: Sign at (3, 2) { lit = true }
        actor Bob: Person at (3, 0) { routine wait 10 s then MakeCall(30 s) }
        reaction Read for Ann { on seeing s: Sign  when s.lit  do say s }
        reaction Hush for Ann { on seeing p: Person doing MakeCall within 4 m  after 2 s  do say "Hush, {p}" })");
    EXPECT_THAT(run.said(), ElementsAre("Lit", "Hush, Bob"));
    EXPECT_NEAR(toSeconds(run.find(EventKind::Say).back().time), 12.3, 0.31);
    EXPECT_EQ(word(run.find(EventKind::Say).front().reason), "Seeing Lit set off the reaction Read, because s.lit");
}

TEST(Sight, InACrowdThoseWhoDoSomethingAreSeenByJustTheSamePeople) {
    const auto witnessesOf = [](const std::string& stimulus) {
        const Rehearsal run = rehearse(kFloor + R"(use library.people
            place Middle { area rectangle((-15, -15), (15, 15)) }
            cast Crowd: 200 Person in Middle
            cast Callers: 3 Person in Middle { routine wait 1 to 5 s then MakeCall(30 s) }
            reaction Hush for Crowd { do say "{self} to {p}"  on seeing p: Person )" +
                                           stimulus + " }",
                                       {.duration = fromSeconds(8)});
        return run.said();
    };
    const std::vector<std::string> witnesses = witnessesOf("doing MakeCall within 6 m");
    EXPECT_GT(witnesses.size(), 10U);
    EXPECT_EQ(witnesses, witnessesOf("within 6 m  when p is doing MakeCall"));
}

TEST(Sight, AChanceIsNotTriedAgainAtEveryLook) {
    const Rehearsal run = rehearse(kFloor + R"(scenario "" { lasts 10 s }
        place Hall { area rectangle((-10, -10), (10, 10)) }  prop Statue: Prop at (0, 0)
        cast Crowd: 300 Person in Hall { field_of_view = 360 deg }
        reaction Admire for Crowd { on seeing s: Statue  when chance(20%)  do say "Oh" })");
    EXPECT_NEAR(static_cast<double>(run.said().size()), 60, 22);
}

TEST(Sight, WhatIsOutrankedIsOnRecord) {
    const Rehearsal run = rehearse(kRooms + R"(actor Bob: Person at (3, 0)
        cue Hold { at 0 s  Ann does wait 2 min }
        reaction Greet for Ann { on seeing p: Bob  do WaveTo(p) })");
    EXPECT_THAT(run.remarks("Ann"), Contains("Seeing Bob set off the reaction Greet, but Hold is more important"));
}

TEST(Reactions, ThoseOfSingleActorsKeepTheirOrderAmongThoseOfAll) {
    std::string script = "reaction Early for Actor { when now >= 0 s  do say \"early\" }\n";
    for (int number = 0; number < 200; ++number) {
        script += word(Wording{"pair", "actor A%1: Actor  reaction R%1 for A%1 { when now >= 0 s  do say self }\n"}(
            std::to_string(number)));
    }
    script += "reaction Late for Actor { when now >= 0 s  do say \"late\" }\n";
    const auto saidByFirst = [](const Rehearsal& run) {
        std::vector<std::string> words;
        for (const Event& event : run.find(EventKind::Say)) {
            if (event.actor == run.actor("A0").id) {
                words.push_back(event.target);
            }
        }
        return words;
    };
    const Rehearsal alone =
        rehearse(script.substr(0, script.find("actor A1:")) + script.substr(script.find("reaction Late")),
                 {.duration = fromSeconds(3)});
    const Rehearsal among = rehearse(script, {.duration = fromSeconds(3)});
    EXPECT_THAT(saidByFirst(alone), UnorderedElementsAre("early", "A0", "late"));
    EXPECT_EQ(saidByFirst(among), saidByFirst(alone));
    EXPECT_EQ(among.find(EventKind::Say).size(), 600U);
}

TEST(Hearing, ReachesAllRoundAndIsMuffledByWalls) {
    const Rehearsal run = rehearse(kFloor + R"(wall Middle { along [(1, -20), (1, 20)] }
        actor Ann: Person at (0, 0) { routine wait 5 s then say "Hello" }
        role Listener: Person
        actor Behind: Listener at (-6, 0) facing 180 deg  actor FarOff: Listener at (-12, 0)
        actor AtWall: Listener at (2, 0)  actor NextRoom: Listener at (6, 0)
        reaction Answer for Listener { on hearing p: Ann  do say self })");
    EXPECT_THAT(run.said(), UnorderedElementsAre("Hello", "Behind", "AtWall"));
}

TEST(Gaze, IsDrawnBySomebodyWhoRuns) {
    const auto widestTurn = [](const std::string& step) {
        const Rehearsal run = rehearse(kFloor + R"(scenario "" { lasts 8 s }  use library.people
            actor Ann: Person at (0, 0) facing 0 deg
            reaction Never for Ann { when false  do wait 1 s }
            actor Bob: Person at (1, 6) { routine )" +
                                       step + "((18, 6)) }");
        return toDegrees(std::ranges::max(run.track("Ann"), {}, &Placement::gaze).gaze);
    };
    EXPECT_GT(widestTurn("Run"), 40);
    EXPECT_EQ(widestTurn("GoTo"), 0);
}

/// The short way from west to east is by the south door, which is shut at the start by somebody else.
const std::string kTwoDoors = R"(scenario "" { lasts 100 s }  use library.people
    ground Floor { area rectangle((-40, -20), (20, 20)) }
    wall Middle { along [(0, -20), (0, 20)] }
    door South { from (0, -18) to (0, -16) }  door North { from (0, 16) to (0, 18) }
    cue Shut { at 0 s  effect South.open = false }
    trait Unaware { must see Door  sight = 6 m }
)";

double eastmostInTheSouth(const Rehearsal& run, std::string_view name) {
    double eastmost = -100;
    for (const Placement& each : run.track(name)) {
        eastmost = each.position.point.y < -14 && each.position.point.x < 0 ? std::max(eastmost, each.position.point.x)
                                                                            : eastmost;
    }
    return eastmost;
}

TEST(Belief, CanBeOutOfDateUntilTheThingIsSeen) {
    const Rehearsal run = rehearse(kTwoDoors + R"(
        actor Ann: Person at (-30, -17) with Unaware { routine wait 1 s then say South.open then walk to (10, -17) then say South.open }
        actor Bob: Person at (-30, -15) { routine wait 2 s then say South.open then walk to (10, -15) })");
    EXPECT_THAT(run.said(), ElementsAre("true", "false", "false"));
    EXPECT_NEAR(eastmostInTheSouth(run, "Ann"), -5, 1.5);
    EXPECT_LT(eastmostInTheSouth(run, "Bob"), -25);
    EXPECT_THAT(run.remarks("Ann"), ElementsAre("saw that open = false"));
}

TEST(Belief, IsPassedOnAndSparesTheWalk) {
    const Rehearsal run = rehearse(kTwoDoors + R"(
        actor Ann: Person at (-3, -17) facing 0 deg with Unaware { routine wait 1 s then walk to (-28, -17) }
        actor Bob: Person at (-30, -17) with Unaware { routine wait 30 s then walk to (10, -17) then say "There" }
        reaction Warn for Ann { on seeing p: Person within 4 m  when has_news(self, p)  do Tell(p) })");
    EXPECT_EQ(run.find(EventKind::End, "Tell").size(), 1U);
    EXPECT_THAT(run.remarks("Bob"), ElementsAre("was told by Ann that open = false"));
    EXPECT_LT(eastmostInTheSouth(run, "Bob"), -25);
    EXPECT_THAT(run.said(), ElementsAre("There"));
}

TEST(Belief, IsForgottenInTimeAndKeptThroughASwap) {
    const std::string script = kTwoDoors + R"(trait Forgetful { forgets after 40 s }
        actor Ann: Person at (-3, -17) facing 0 deg with Unaware, Forgetful {
          routine wait 1 s then walk to (-28, -17) then say South.open then wait 30 s then say South.open })";
    EXPECT_THAT(rehearse(script).said(), ElementsAre("false", "true"));
    EXPECT_THAT(rehearse(script, {.swaps = {{fromSeconds(10), {"a.trp", script + " cost effort"}}}}).said(),
                ElementsAre("false", "true"));
}

TEST(Belief, ARequirementGoesByTheTruthAndCorrectsIt) {
    const Rehearsal run = rehearse(kFloor + R"(role Jar: Prop { metric sweets = 3 }  prop Tin: Jar at (-2, 0)
        constraint Unaware for Person { must see Jar }
        cue Raid { at 0 s  effect Tin.sweets = 0 }
        action Take(jar: Jar) { require jar.sweets > 0  effect jar.sweets -= 1 }
        actor Ann: Person at (0, 0) facing 0 deg { routine wait 2 s then say Tin.sweets then Take(Tin) then say Tin.sweets })");
    EXPECT_THAT(run.said(), ElementsAre("3", "0"));
    EXPECT_EQ(run.find(EventKind::Fail, "Take").size(), 1U);
}

TEST(Belief, SomebodyIsSoughtWhereTheyWereLastSeen) {
    const Rehearsal run = rehearse(kFloor + R"(trait Unaware { must see Person  sight = 5 m }
        actor Bob: Person at (15, 0) { routine walk to (15, 18) }
        actor Ann: Person at (-15, 0) with Unaware { routine walk to Bob within 1 m then say sees(self, Bob) })");
    EXPECT_THAT(run.said(), ElementsAre("false"));
    EXPECT_LT(distance(run.track("Ann").back().position.point, {15, 0}).value, 1.5);
}

TEST(Belief, ThoseNearbyAreCountedAsSeenOrAsTheyAre) {
    const Rehearsal run = rehearse(kFloor + R"(role Spy: Person
        trait Unaware { must see Spy  sight = 1 m }
        actor Gone: Spy at (0, 4) { routine walk to (0, 19) }
        actor Come: Spy at (19, 0) { routine walk to (4, 0) }
        actor Also: Spy at (-19, 0) { routine walk to (-4, 0) }
        actor Known: Person at (0, -19) { routine walk to (0, -4) }
        actor Ann: Person at (0, 0) with Unaware { routine wait 20 s then say number of Spy within 6 m then say number of Person within 6 m })");
    EXPECT_THAT(run.said(), ElementsAre("1", "2"));
}

TEST(Facts, AreStatedDerivedAndLearnt) {
    const Rehearsal run = rehearse(kFloor + R"(
        fact friend(a: Person, b: Person) { both ways  holds for Ann, Bob }
        fact owes(a: Person, b: Person) { holds for Bob, Person }
        rule known(a: Person, b: Person) when some c in Person where friend(a, c) and owes(c, b)
        actor Bob: Person at (2, 0) { routine wait 1 s then say friend(Cy, Ann) }  actor Cy: Person at (4, 0)
        actor Ann: Person at (0, 0) { routine {
          say friend(Bob, Ann) then say owes(Ann, Bob) then say owes(Bob, Bob) then say known(Ann, Cy)
          learn friend(self, Cy) then forget friend(Bob, self) then say friend(Cy, Ann) then say friend(Ann, Bob) } })");
    EXPECT_THAT(run.said(), ElementsAre("true", "false", "false", "true", "true", "false", "false"));
}

TEST(Facts, HoldForAShareOfPairsBothWays) {
    const Rehearsal run = rehearse(kFloor + R"(scenario "" { lasts 1 s }  cast Crowd: 100 Person
        fact friend(a: Person, b: Person) { both ways  holds for 10% of Crowd, Crowd }
        actor Clerk: Actor { routine wait 0.5 s then say sum of a in Crowd: (number of Crowd where friend(a, it))
          then say some a in Crowd where (some Crowd where friend(a, it) != friend(it, a)) })");
    ASSERT_EQ(run.said().size(), 2U);
    EXPECT_NEAR(std::stod(run.said()[0]), 990, 170);
    EXPECT_EQ(run.said()[1], "false");
}

TEST(Goals, FriendsShakeHandsOnceAndGoBackToThePrimaryGoal) {
    const Rehearsal run = rehearse(kFloor + R"(use library.people
        place East { area rectangle((17, -20), (20, 20)) }  place West { area rectangle((-20, -20), (-17, 20)) }
        actor Ann: Person at (-15, 0)  actor Bob: Person at (15, 2)  actor Cy: Person at (15, -2) { routine GoTo(West) }
        fact friend(a: Person, b: Person) { both ways  holds for Ann, Bob }
        goal GetEast for Ann { wants self is in East  do GoTo(East) }
        goal GetWest for Bob { wants self is in West  do GoTo(West) }
        reaction Greet for Person { on seeing f: Person within 6 m  when friend(self, f)  do Handshake(f) })");
    EXPECT_THAT(run.problems, IsEmpty());
    EXPECT_EQ(run.find(EventKind::End, "Handshake").size(), 2U) << "one for each of the two";
    EXPECT_EQ(word(run.find(EventKind::Start, "GoTo").front().reason).substr(0, 12), "The goal Get");
    EXPECT_GT(run.track("Ann").back().position.point.x, 16.9);
    EXPECT_LT(run.track("Bob").back().position.point.x, -16.9);
}

TEST(Goals, AreTakenUpByTheIdleAndDroppedOnceReached) {
    const Rehearsal run = rehearse(kFloor + R"(role Lamp: Prop { metric lit = true }  prop Light: Lamp at (5, 5)
        actor Ann: Person at (0, 0)
        action Relight { takes 20 s  effect Light.lit = true }
        goal KeepLit for Ann { wants Light.lit  do Relight }
        cue Out { at 10 s  effect Light.lit = false }  cue On { at 15 s  effect Light.lit = true }
        cue OutAgain { at 30 s  effect Light.lit = false })");
    EXPECT_THAT(run.story("Ann"), ElementsAre(HasSubstr("10"), HasSubstr("15"), HasSubstr("30"), HasSubstr("50")));
    EXPECT_EQ(word(run.find(EventKind::End, "Relight").front().reason), "the goal KeepLit is reached");
}

} // namespace
} // namespace troupe
