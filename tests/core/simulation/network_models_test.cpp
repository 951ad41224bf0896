#include "core/scenario/bundle.h"
#include "tests/core/simulation/rehearsal.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace troupe {
namespace {

using testing::Contains;
using testing::DoubleNear;
using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

Rehearsal play(const std::string& script, int seconds = 20) {
    Rehearsal run = rehearse(kFloor + "use library.emergency, library.partnering, library.avoidance\n" + script,
                             {.duration = fromSeconds(seconds)});
    EXPECT_THAT(run.problems, IsEmpty());
    return run;
}

std::vector<std::string> choicesOf(const Rehearsal& run, std::string_view actor, std::string_view network) {
    std::vector<std::string> choices;
    for (const Deliberation& each : run.deliberations) {
        if (each.actor == run.actor(actor).id && each.network == network) {
            choices.push_back(each.choice);
        }
    }
    return choices;
}

double gapAt(const Rehearsal& run, std::string_view first, std::string_view second, std::size_t frame) {
    return distance(run.track(first).at(frame).position.point, run.track(second).at(frame).position.point).value;
}

double leastGap(const Rehearsal& run, std::string_view first, std::string_view second) {
    double least = HUGE_VAL;
    for (std::size_t frame = 0; frame < run.track(first).size(); ++frame) {
        least = std::min(least, gapAt(run, first, second, frame));
    }
    return least;
}

const std::string kPatient = R"(actor Pat: Individual at (0, 0) facing 90 deg { age = 40  gender = "male" }
    cue Ill { at 6 s  Pat does Faint }
)";

TEST(Emergency, HasThePapersNumbers) {
    const Rehearsal run = play(kPatient + R"(
        actor Ann: Individual at (7, 0) facing 180 deg with Responsive { caring = 1  helpful = 0.9  courage = 0.9 })");
    const Deliberation& response = run.deliberations.at(0);
    EXPECT_NEAR(response.nodes.at(0).belief.at(0), 54.0 / 89, 1e-9);
    const auto worth = [](double utility) {
        return testing::Field(&ConsideredOption::expectedUtility, DoubleNear(utility, 1e-4));
    };
    EXPECT_THAT(response.options, ElementsAre(worth(-6.5646), worth(6.1281), worth(4.7920)));
}

TEST(Emergency, PeopleRunWalkOrPassByAccordingToTheirCharacter) {
    const Rehearsal run = play(kPatient + R"(
        role Witness: Individual with Responsive { caring = 0.5 }
        actor Bold: Witness at (7, 0) facing 180 deg { helpful = 1  courage = 1 }
        actor Timid: Witness at (-7, 0) facing 0 deg { helpful = 1  courage = 0 }
        actor Cold: Witness at (0, 7) facing -90 deg { helpful = 0  courage = 0 }
        actor Unaware: Witness at (0, -7) facing -90 deg { helpful = 1  courage = 1 })");
    EXPECT_THAT(choicesOf(run, "Bold", "Respond"), ElementsAre("run"));
    EXPECT_THAT(choicesOf(run, "Timid", "Respond"), ElementsAre("look"));
    EXPECT_THAT(choicesOf(run, "Cold", "Respond"), ElementsAre("ignore"));
    EXPECT_THAT(choicesOf(run, "Unaware", "Respond"), IsEmpty());
    EXPECT_LT(gapAt(run, "Bold", "Pat", 199), 1);
    EXPECT_LT(gapAt(run, "Timid", "Pat", 199), 3.5);
}

/// Ann starts by looking one way or the other, and only one way shows her the officer.
Rehearsal fetching(const std::string& heading) {
    return play(kPatient + R"(
        role Witness: Individual with Responsive { caring = 1  helpful = 0.6  courage = 0  resourceful = 1 }
        actor Sam: Officer at (19, 0) facing 0 deg
        actor Bob: Witness at (-4, 0) facing 0 deg { sight = 6 m  patience = 0  hurry = 1 }
        actor Ann: Witness at (4, 0) facing )" +
                    heading + " { sight = 16 m  routine wait 2 s then face Pat }",
                60);
}

TEST(Emergency, OnlySomebodyWhoRemembersAnOfficerFetchesHim) {
    const Rehearsal remembered = fetching("0 deg");
    EXPECT_THAT(choicesOf(remembered, "Ann", "SeekHelp"), ElementsAre("fetch"));
    EXPECT_THAT(choicesOf(remembered, "Bob", "SeekHelp"), Not(Contains("fetch")));
    EXPECT_THAT(choicesOf(remembered, "Bob", "MoveOn"), Contains("leave"));
    EXPECT_THAT(remembered.find(EventKind::End, "Radio"), SizeIs(1));
    EXPECT_LT(gapAt(remembered, "Sam", "Pat", 599), 1.2);

    const Rehearsal unseen = fetching("180 deg");
    EXPECT_THAT(choicesOf(unseen, "Ann", "SeekHelp"), testing::AllOf(Not(IsEmpty()), Each("stay")));
    EXPECT_THAT(unseen.find(EventKind::Start, "Radio"), IsEmpty());
}

TEST(Emergency, PeopleWalkRoundSomebodyWhoLiesThereUntilTheyGetUp) {
    const Rehearsal run = play(R"(
        actor Pat: Individual at (0, 0) facing 90 deg { height = 1.8 m  routine Faint(12 s) then walk to (0, 9) }
        actor Ann: Individual at (-5, 0.7) { routine walk to (5, 0.7) then wait 7 s then walk to (-5, 0) })",
                               30);
    const auto crossing = [&](auto frames) {
        return std::ranges::min(frames, {}, [](const Placement& each) { return std::abs(each.position.point.x); });
    };
    const std::span<const Placement> track = run.track("Ann");
    EXPECT_GT(crossing(track.first(120)).position.point.y, 1);
    EXPECT_LT(crossing(track.subspan(120)).position.point.y, 0.6);
    EXPECT_EQ(run.track("Pat").at(120).position, run.track("Pat").at(40).position);
    EXPECT_GT(run.track("Pat").back().position.point.y, 8);
}

const std::string kFriends = "fact friend(a: Person, b: Person) { both ways  holds for Ann, Bob }\n";
const std::string kKeen = "sociable = 1  hurry = 0";
const std::string kRushed = "sociable = 1  hurry = 1";
const std::string kAloof = "sociable = 0  hurry = 1";

Rehearsal meeting(const std::string& ann, const std::string& bob) {
    return play(kFriends + "actor Ann: Individual at (-8, 0) with Neighbourly { routine walk to (15, 0)  " + ann +
                "}\nactor Bob: Individual at (8, 1.6) with Neighbourly { routine walk to (-15, 1.6)  " + bob + "}");
}

TEST(Acquaintance, TwoWhoBothWantToTalkDo) {
    const Rehearsal run = meeting(kKeen, kKeen);
    EXPECT_EQ(choicesOf(run, "Ann", "Meet").at(0), "watch");
    EXPECT_THAT(run.find(EventKind::End, "Chat"), SizeIs(2));
}

TEST(Acquaintance, OneWhoIsIgnoredReadsThatAndDoesNotTry) {
    const Rehearsal run = meeting(kKeen, kAloof);
    EXPECT_THAT(choicesOf(run, "Bob", "Meet"), Contains("ignore"));
    EXPECT_THAT(choicesOf(run, "Ann", "Meet"), testing::AllOf(Contains("watch"), Not(Contains("talk"))));
    EXPECT_THAT(run.find(EventKind::Start, "Chat"), IsEmpty());
}

TEST(Acquaintance, ThoseInAHurryGreetWithoutStopping) {
    const Rehearsal run = meeting(kRushed, kRushed);
    ASSERT_THAT(run.find(EventKind::Start, "GreetInPassing"), SizeIs(2));
    EXPECT_THAT(run.find(EventKind::Start, "Wait"), IsEmpty());
    EXPECT_THAT(meeting(kKeen, kRushed).find(EventKind::Start, "Chat"), IsEmpty());
}

Rehearsal following(const std::string& ann, const std::string& bob) {
    return play(kFriends + "actor Ann: Individual at (-19, 0) with Companionable { routine walk to (19, 9)  " + kKeen +
                    "  " + ann + "}\nactor Bob: Individual at (-15, 0) { speed = 1.1 m/s  routine walk to (19, 0)  " +
                    bob + "}",
                28);
}

TEST(Partnering, FriendsWalkOnTogether) {
    const Rehearsal run = following("persistent = 0", kKeen);
    EXPECT_THAT(choicesOf(run, "Bob", "Answer"), ElementsAre("accept"));
    EXPECT_THAT(choicesOf(run, "Ann", "TakeAnswer"), ElementsAre("join"));
    EXPECT_LT(gapAt(run, "Ann", "Bob", 270), 1);
}

TEST(Partnering, OneGivesUpAfterBeingShunned) {
    const Rehearsal run = following("persistent = 0.7", kAloof + "  persistent = 1");
    EXPECT_THAT(choicesOf(run, "Bob", "Answer"), Each("refuse"));
    EXPECT_EQ(choicesOf(run, "Ann", "TakeAnswer").at(0), "insist");
    EXPECT_EQ(choicesOf(run, "Ann", "TakeAnswer").back(), "give_up");
    EXPECT_GT(gapAt(run, "Ann", "Bob", 270), 3);
}

TEST(Partnering, TheOtherRelentsWhenOneInsists) {
    const Rehearsal run = following("persistent = 1", kAloof + "  persistent = 0");
    EXPECT_THAT(choicesOf(run, "Bob", "Answer"), ElementsAre("refuse", "refuse", "accept"));
    EXPECT_THAT(choicesOf(run, "Ann", "TakeAnswer"), ElementsAre("insist", "insist", "join"));
}

TEST(Partnering, ACompanionWhoseLeaderLeftMeanwhileGoesOnAlone) {
    const Rehearsal run = play(R"(actor Bob: Person at (0, 0) { routine wait 2 s then leave }
        actor Ann: Person at (1, 0) { routine Accompany(Bob) }  cue Pause { at 1 s  Ann does wait 3 s })");
    EXPECT_THAT(run.story("Ann"), Contains("4 end Accompany"));
}

Rehearsal headOn(const std::string& traits) {
    return play("role Walker: Individual " + traits + R"( { speed = 1.4 m/s }
        actor Ann: Walker at (-10, 0) { routine walk to (10, 0) }
        actor Bob: Walker at (10, 0) { routine walk to (-10, 0) })");
}

TEST(Avoidance, TwoOnACollisionCourseGiveEachOtherMoreRoom) {
    const Rehearsal run = headOn("with Considerate");
    EXPECT_THAT(run.find(EventKind::Start, "SteerClear"), Not(IsEmpty()));
    EXPECT_GT(leastGap(run, "Ann", "Bob"), leastGap(headOn(""), "Ann", "Bob"));
    EXPECT_GT(run.track("Ann").back().position.point.x, 9.5);
}

TEST(Avoidance, SteeringDoesNotBreakTheStride) {
    const Rehearsal run = headOn("with Considerate");
    for (const char* name : {"Ann", "Bob"}) {
        const std::vector<Placement>& track = run.track(name);
        for (std::size_t frame = 20; frame < 120; ++frame) {
            ASSERT_GT(distance(track[frame].position.point, track[frame + 1].position.point).value, 0.11) << frame;
        }
    }
}

TEST(Avoidance, OneTakesTheSideThatTheOtherLeavesFree) {
    const auto answerTo = [](const std::string& turn) {
        const Rehearsal run = play(R"(
            actor Ann: Individual at (-4, 0) facing 0 deg { speed = 1.4 m/s  routine walk to (10, 0) }
            actor Bob: Individual at (4, 0) facing 180 deg { speed = 1.4 m/s  routine walk to (-10, 0) }
            cue Reads { at 2.1 s  Ann does decide Avoid(Bob) }
            cue Swerves { at 1.5 s  Bob does Veer()" +
                                   turn + ") for 2 s }");
        return choicesOf(run, "Ann", "Avoid");
    };
    EXPECT_THAT(answerTo("15 deg"), ElementsAre("left"));
    EXPECT_THAT(answerTo("-15 deg"), ElementsAre("right"));
}

TEST(Avoidance, NobodySteersOffTheGround) {
    const Rehearsal run = play(R"(role Walker: Individual with Considerate
        actor Ann: Walker at (-10, -19.7) { routine walk to (10, -19.7) }
        actor Bob: Walker at (10, -19.7) { routine walk to (-10, -19.7) })");
    EXPECT_THAT(run.deliberations, Not(IsEmpty()));
    EXPECT_THAT(choicesOf(run, "Ann", "Avoid"), Not(Contains("right")));
    EXPECT_THAT(choicesOf(run, "Bob", "Avoid"), Not(Contains("left")));
}

TEST(Station, TellsItsStoryThroughTheNetworks) {
    const Rehearsal run = rehearse(bundledExample("station")->text);
    EXPECT_THAT(run.problems, IsEmpty());
    const Ticks radioed = run.find(EventKind::End, "Radio").at(0).time;
    for (const char* action : {"RunToHelp", "WalkToLook", "FetchOfficer", "GreetInPassing", "Chat", "WalkTogether"}) {
        const Event first = run.find(EventKind::Start, action).at(0);
        EXPECT_EQ(first.source, IntentSource::Network) << action;
        EXPECT_LT(first.time, radioed) << action;
    }
    const auto chose = [&](const char* network, const char* option) {
        return std::ranges::any_of(run.deliberations, [&](const Deliberation& each) {
            return each.network == network && each.choice == option;
        });
    };
    EXPECT_TRUE(chose("Respond", "ignore"));
    EXPECT_TRUE(chose("MoveOn", "leave"));
}

} // namespace
} // namespace troupe
