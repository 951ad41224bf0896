#include "core/simulation/simulation.h"
#include "core/take/take_writer.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr const char* kStreet = R"(
use library.people
ground Street { area rectangle((0, 0), (40, 10)) }
place West { area rectangle((1, 1), (8, 9)) }
place East: Exit { area rectangle((38, 0), (40, 10)) }
)";

/// Kim stumbles, and Near, but not Far, stops to look.
std::string stumbleAt(const std::string& time) {
    return R"(
cast Walkers: 12 Pedestrian in West { routine LeaveBy(East) }
arrivals Latecomers: Pedestrian in West { 20 a minute  routine LeaveBy(East) }
actor Kim: Pedestrian at (30, 1)
actor Near: Pedestrian at (32, 1)
actor Far: Pedestrian at (30, 9.5)
group Onlookers: Near, Far
action Stumble by Person { takes 2 s  body wave }
action Gape by Person { takes 1 s }
reaction Look for Onlookers { on Fall  do Gape }
cue Fall { seen within 4 m  Kim does Stumble  at )" +
           time + " }\n";
}

/// Runs a script, and then others that can keep actors from it as "1".
class Retake : public testing::Test {
protected:
    [[nodiscard]] Production prepared(const std::string& script, const std::string& scenario = "lasts 30 s") const {
        return prepare({"a.trp", "scenario \"\" { " + scenario + " }" + kStreet + script}, {.kept = kept});
    }

    const Take& shoot(const std::string& script, const std::string& scenario = "lasts 30 s") {
        const Production production = prepared(script, scenario);
        if (!production.ready()) {
            throw Failure(production.diagnostics.front().location, production.diagnostics.front().message);
        }
        const std::string number = std::to_string(takes_.size() + 1);
        TakeWriter writer(folder / number, *production.header);
        run(production, writer);
        writer.finish();
        kept[number] = extractForKeeping(folder / number);
        return *takes_.emplace_back(std::make_unique<Take>(folder / number));
    }

    [[nodiscard]] std::vector<std::string> diagnosticsOf(const std::string& script) const {
        std::vector<std::string> lines;
        for (const Diagnostic& diagnostic : prepared(script).diagnostics) {
            lines.push_back(word(diagnostic.message));
        }
        return lines;
    }

    ScratchFolder folder;
    KeptTakes kept;

private:
    std::vector<std::unique_ptr<Take>> takes_;
};

ActorId idOf(const Take& take, const std::string& name) {
    const auto actor = std::ranges::find(take.actors(), name, &ActorRecord::name);
    return actor == take.actors().end() ? throw std::out_of_range(name) : actor->id;
}

/// Every pose and event of the actor, in words.
std::vector<std::string> partOf(const Take& take, const std::string& name) {
    std::vector<std::string> lines;
    for (Ticks time; time <= take.recordedUntil(); time += kMotionStep) {
        if (const auto pose = take.poseOf(idOf(take, name), toSeconds(time))) {
            const ActorId carrier = take.carrierOf(pose->actor, time);
            lines.push_back(word(Wording{"pose", "%1 %2 %3 %4 %5 %6"}(
                time, pose->position.point, pose->elevation, toDegrees(pose->heading), nameOf(pose->gesture),
                carrier.valid() ? take.actors()[carrier.index()].name : "")));
        }
    }
    for (const Event& event : take.eventsOf(idOf(take, name))) {
        lines.push_back(word(Wording{"event", "%1 %2 %3 %4 %5"}(event.time, nameOf(event.kind), event.action,
                                                                event.target, event.reason)));
    }
    return lines;
}

/// Returns those who were released.
std::vector<std::string> expectKeptAlike(const Take& first, const Take& retake) {
    std::vector<std::string> released;
    for (const ActorRecord& actor : retake.actors()) {
        if (actor.keptFrom.empty()) {
            released.push_back(actor.name);
        } else {
            EXPECT_EQ(partOf(retake, actor.name), partOf(first, actor.name)) << actor.name;
        }
    }
    return released;
}

std::vector<std::string> problemsOf(const Take& take) {
    std::vector<std::string> lines;
    for (const RecordedProblem& problem : take.problems()) {
        lines.push_back(word(problem.diagnostic.message));
    }
    return lines;
}

Activity activityOf(const Take& take, const std::string& name, const std::string& action) {
    const std::vector<Activity> activities = take.activitiesOf(idOf(take, name));
    const auto found = std::ranges::find(activities, action, [](const Activity& each) { return each.start.action; });
    return found == activities.end() ? throw std::out_of_range(name + " never does " + action) : *found;
}

/// Near sees the crash, Late comes upon the wrecks, and Far knows nothing of it.
std::string collisionAt(const std::string& time) {
    return R"(
use library.traffic, library.accidents
road Main { along [(-70, 100), (70, 100)] }
road Side { along [(0, 30), (0, 170)] }
actor Red: Car at (-30, 98.5) on Road facing 0 deg
actor Blue: Car at (1.5, 66) on Road facing 90 deg
actor Other: Car at (-65, 98.5) on Road facing 0 deg
actor Near: Pedestrian at (12, 105)
actor Late: Pedestrian at (69, 105) { routine walk to (30, 105) }
actor Far: Pedestrian in West { routine repeat Stroll(West) }
story Smash { wants Red touches Blue  may break traffic rules  at )" +
           time + " }\n";
}

TEST_F(Retake, WrecksThatStillTouchDoNotMeetALaterCollision) {
    ASSERT_FALSE(shoot(collisionAt("10 s")).stories().at(0).missed());
    const std::string keep = "keep everyone from \"1\"";
    EXPECT_FALSE(shoot(collisionAt("10 s") + keep).stories().at(0).missed());
    const StoryRecord story = shoot(collisionAt("14 s") + keep).stories().at(0);
    EXPECT_TRUE(story.missed());
    EXPECT_THAT(word(story.explanation), HasSubstr("The collision comes too early, at "));
    EXPECT_THAT(word(story.explanation), HasSubstr("Vehicles that are kept"));
}

TEST_F(Retake, ACollisionMovesWithEveryoneElseKeptWhetherItsStoryOrItsTriggerIsNamed) {
    const Take& first = shoot(collisionAt("10 s"));
    for (const char* event : {"Smash", "Crash"}) {
        const Take& retake = shoot(collisionAt("12 s") + "keep everyone from \"1\" except those who react to " + event);
        EXPECT_THAT(expectKeptAlike(first, retake), UnorderedElementsAre("Red", "Blue", "Other", "Near", "Late"));
        const std::vector<Event> touches = retake.events({{}, kNever}, {EventKind::Touch});
        ASSERT_EQ(touches.size(), 1U);
        EXPECT_NEAR(toSeconds(touches[0].time), 12, 0.5);
        EXPECT_EQ(activityOf(retake, "Other", "WaitBehindWreck").start.source, IntentSource::Reaction);
    }
}

TEST_F(Retake, AMissedStoryNamesThoseWhoAreKept) {
    const std::string ann = "actor Ann: Pedestrian at (20, 5)\n";
    shoot(ann);
    const Take& retake = shoot(ann + "story Visit { wants Ann is in West }\nkeep everyone from \"1\"");
    EXPECT_THAT(word(retake.stories().at(0).explanation), HasSubstr("cannot be steered: release Ann"));
}

TEST_F(Retake, ReleasesThoseWhomACueSetsOffAtSecondHand) {
    const std::string script = R"(
role Porter: Pedestrian
cast Porters: 3 Porter in West
event Call
action Carry by head: Porter, foot: Porter { takes 2 s }
reaction Answer for Porter { on Call  answered by one  do Carry }
cue Referral { at 2 s  announce Call }
)";
    const Take& first = shoot(script);
    EXPECT_EQ(
        expectKeptAlike(first, shoot(script + "keep everyone from \"1\" except those who react to Referral")).size(),
        2);
}

TEST_F(Retake, ReleasesThoseWhoDecideToActOnAnEvent) {
    const std::string script = R"(
role Guest: Pedestrian { metric bold = 0 }
actor Ann: Guest at (5, 5) { bold = 1 }
actor Bob: Guest at (9, 5)
network Dare for Guest {
  chance Bold { states yes, no  prior bold }
  decision Move { option stay  option go: LeaveBy(East) }
  utility Joy { given Bold, Move  table 0, 1, 1, 0 }
}
reaction Answer for Guest { on Bell  decide Dare }
cue Bell { at 2 s }
)";
    const Take& first = shoot(script);
    const Take& retake = shoot(script + "keep everyone from \"1\" except those who react to Bell");
    EXPECT_THAT(expectKeptAlike(first, retake), ElementsAre("Ann"));
}

TEST_F(Retake, TheLiveHelpAKeptPatient) {
    const std::string script = "use library.emergency  actor Pat: Individual at (20, 5) { routine Faint }\n";
    shoot(script);
    const Take& retake = shoot(script + R"(keep everyone from "1"
        actor Ann: Individual at (13, 5) facing 0 deg with Responsive { helpful = 1  courage = 1 })");
    EXPECT_EQ(retake.poseOf(idOf(retake, "Ann"), 20)->gesture, Gesture::Kneel);
}

TEST_F(Retake, TheLiveKnowWhatAKeptActorIsDoingUnlessItIsInterrupted) {
    const std::string script = R"(actor Kim: Pedestrian at (20, 5) { routine MakeCall(6 s) }
        cue Pause { at 2 s  Kim does Linger(2 s) }
    )";
    shoot(script);
    const Take& retake = shoot(script + R"(keep everyone from "1"
        actor Ann: Person at (13, 5) { routine wait 1 s then repeat 5 times { say Kim is doing MakeCall then wait 2 s } })");
    std::vector<std::string> said;
    for (const Event& event : retake.eventsOf(idOf(retake, "Ann"))) {
        if (event.kind == EventKind::Say) {
            said.push_back(event.target);
        }
    }
    EXPECT_THAT(said, ElementsAre("true", "false", "true", "true", "false"));
}

TEST_F(Retake, LiveTrafficFollowsKeptTraffic) {
    const std::string script = R"(use library.traffic
road Main { along [(-60, 20), (100, 20)]  one way }
actor Slow: Lorry at (-20, 20) on Main { speed = 4 m/s }
)";
    const Take& first = shoot(script);
    const Take& retake = shoot(script + "actor Quick: Car at (-55, 20) on Main\nkeep everyone from \"1\"");
    EXPECT_THAT(expectKeptAlike(first, retake), ElementsAre("Quick"));
    EXPECT_THAT(retake.events({{}, kNever}, {EventKind::Touch}), IsEmpty());
    const auto xOf = [&](const char* name) { return retake.poseOf(idOf(retake, name), 20)->position.point.x; };
    EXPECT_NEAR(xOf("Slow") - xOf("Quick"), 14, 2);
}

TEST_F(Retake, MovesACueAndLeavesEverybodyElseAsTheyWere) {
    for (const char* scenario : {"lasts 30 s", "lasts 30 s  warm up 5 s"}) {
        const Take& first = shoot(stumbleAt("5 s"), scenario);
        const std::string keep =
            "keep everyone from \"" + kept.rbegin()->first + "\" except Kim and those who react to Fall";
        const Take& retake = shoot(stumbleAt("7 s") + keep, scenario);
        EXPECT_THAT(expectKeptAlike(first, retake), UnorderedElementsAre("Kim", "Near"));
        EXPECT_EQ(retake.actors().size(), first.actors().size());
        EXPECT_EQ(activityOf(retake, "Kim", "Stumble").start.time, fromSeconds(7));
        EXPECT_GE(activityOf(retake, "Near", "Gape").start.time, fromSeconds(7));
        EXPECT_THAT(problemsOf(retake), IsEmpty());
    }
}

TEST_F(Retake, OfARetakeChangesNothingOnAnotherSeed) {
    const Take& first = shoot(stumbleAt("5 s"));
    shoot(stumbleAt("5 s") + "keep everyone from \"1\"");
    const Take& third = shoot(stumbleAt("5 s") + "keep Walkers, Kim from \"2\"", "lasts 30 s  seed 9");
    EXPECT_EQ(expectKeptAlike(first, third).size(), third.actors().size() - 13);
    EXPECT_EQ(third.header().kept.size(), 1U);
}

TEST_F(Retake, SaysWhatNoLongerMakesSense) {
    shoot(stumbleAt("5 s"));
    EXPECT_THAT(problemsOf(shoot(stumbleAt("7 s") + "keep everyone from \"1\"")),
                UnorderedElementsAre(HasSubstr("Kim is kept, and still does Stumble because of Fall"),
                                     HasSubstr("Near is kept, and still does Gape because of Fall"),
                                     "Kim is kept, and so does not follow Fall"));
}

TEST_F(Retake, ReportsAClashAWallAndSomebodyMissing) {
    const std::string ann = "actor Ann: Pedestrian at (2, 5) { routine LeaveBy(East) }\n";
    shoot(ann + "actor Bo: Pedestrian at (2, 1)\nactor Cy: Pedestrian at (20, 9) { enters at 3 s }\n");
    const Take& retake = shoot(ann + R"(
actor Cy: Pedestrian at (20, 9)
actor Di: Pedestrian at (20, 9)
wall Across { along [(9, 3), (9, 7)]  thickness 1 m }
keep everyone from "1")");
    EXPECT_THAT(problemsOf(retake), UnorderedElementsAre("Cy, who is kept, runs into Di at (20, 9)",
                                                         HasSubstr("is now inside the wall 'Across'"),
                                                         HasSubstr("Bo is kept, but the scenario no longer brings")));
}

TEST_F(Retake, HasTheLiveGoRoundTheKept) {
    const std::string ann = "actor Ann: Pedestrian at (10, 5) { routine GoTo((30, 5)) }\n";
    shoot(ann);
    const Take& retake = shoot(ann + "actor Bo: Pedestrian at (30, 5) { routine GoTo((10, 5)) }\nkeep Ann from \"1\"");
    EXPECT_EQ(activityOf(retake, "Bo", "GoTo").outcome, ActivityOutcome::Completed);
    EXPECT_THAT(problemsOf(retake), IsEmpty());
}

TEST_F(Retake, LetsTheLiveHearWhatTheKeptAnnounce) {
    const std::string script = R"(
event Bell(who: Person)
actor Ann: Pedestrian at (10, 5) { routine Ring }
action Ring by Person { do wait 2 s then announce Bell(self) then wait 1 h }
actor Bo: Pedestrian at (20, 5)
reaction Come for Bo { on Bell(who)  do GoTo(who) }
)";
    shoot(script);
    EXPECT_EQ(activityOf(shoot(script + "keep Ann from \"1\""), "Bo", "GoTo").start.target, "Ann");
}

TEST_F(Retake, BooksAKeptActorsSeatAhead) {
    const std::string script = R"(
role Stool: Prop
prop Seat: Stool at (20, 5)
action Rest(stool: Stool) by Person { claims stool  takes 1 h }
actor Ann: Pedestrian at (19, 5) { routine wait 10 s then Rest(Seat) }
)";
    shoot(script);
    const Take& retake = shoot(script + "actor Bo: Pedestrian at (21, 5) { routine Rest(Seat) }\nkeep Ann from \"1\"");
    EXPECT_THAT(word(activityOf(retake, "Bo", "Rest").failure), HasSubstr("Ann"));
    EXPECT_THAT(problemsOf(retake), IsEmpty());
}

TEST_F(Retake, KeepsThePartnerInAJointAction) {
    const std::string script = R"(
action Greet by one: Person, other: Person { meet within 1 m  takes 1 s }
actor Ann: Pedestrian at (10, 5) { routine Greet(Bo) then wait 1 h }
actor Bo: Pedestrian at (14, 5)
actor Cy: Pedestrian at (30, 5)
)";
    const Take& first = shoot(script);
    EXPECT_THAT(expectKeptAlike(first, shoot(script + "keep Ann from \"1\"")), ElementsAre("Cy"));
    EXPECT_THAT(diagnosticsOf(script + "keep everyone from \"1\" except Bo"),
                ElementsAre("Bo stays kept, because Ann is kept and they do Greet together"));
}

TEST_F(Retake, KeepsARiderWithItsVehicleAndReleasesThemTogether) {
    const std::string script = R"(
role Cart: Vehicle { footprint 2 m by 1 m  seat at (0, 0, 0.5) to sit }
path Lane { along [(2, 5), (36, 5)] }
actor Wagon: Cart at (4, 5) on Lane { routine drive to (20, 5) then wait 1 h }
actor Ann: Pedestrian on Wagon { routine wait 20 s then get off then GoTo((25, 2)) then wait 1 h }
actor Bo: Pedestrian at (30, 9)
)";
    const Take& first = shoot(script);
    EXPECT_THAT(expectKeptAlike(first, shoot(script + "keep Ann from \"1\"")), ElementsAre("Bo"));
    EXPECT_THAT(expectKeptAlike(first, shoot(script + "keep everyone from \"1\" except Ann")),
                UnorderedElementsAre("Ann", "Wagon"));
    const Take& liveRider = shoot(script + "keep Wagon from \"1\"");
    EXPECT_THAT(expectKeptAlike(first, liveRider), UnorderedElementsAre("Ann", "Bo"));
    EXPECT_EQ(activityOf(liveRider, "Ann", "GoTo").outcome, ActivityOutcome::Completed);
}

TEST_F(Retake, HandsActorsBackWhereTheEarlierTakeEnds) {
    const std::string ann = "actor Ann: Pedestrian at (20, 5) { routine LeaveBy(East) }\n";
    shoot(ann, "lasts 3 s");
    const Take& retake = shoot(ann + "keep Ann from \"1\"");
    EXPECT_THAT(problemsOf(retake), ElementsAre("'1' ends at 3 s, and from then on nobody is kept"));
    EXPECT_EQ(retake.eventsOf(ActorId(0)).back().kind, EventKind::Leave);
}

TEST_F(Retake, GoesOnFromACheckpointAsItWouldHave) {
    shoot(stumbleAt("5 s"));
    const Production production = prepared(stumbleAt("7 s") + "keep Walkers, Latecomers from \"1\"");
    const auto endingOf = [&](const std::string& name, bool fromCopy) {
        TakeWriter writer(folder / name, *production.header);
        auto simulation = std::make_unique<Simulation>(production);
        while (!simulation->finished()) {
            simulation->step(writer);
            simulation = fromCopy ? std::make_unique<Simulation>(*simulation) : std::move(simulation);
        }
        writer.finish();
        return extractForKeeping(folder / name);
    };
    EXPECT_TRUE(endingOf("copied", true) == endingOf("unbroken", false));
}

TEST_F(Retake, NamesTheMistakeInAKeep) {
    const std::string script = stumbleAt("5 s");
    shoot(script);
    kept["cut"] = kept["1"].substr(0, 5000);
    EXPECT_THAT(diagnosticsOf(script + "keep Kim from \"9\""), ElementsAre(HasSubstr("no kept take called '9'")));
    EXPECT_THAT(diagnosticsOf(script + "keep Kim from \"cut\""), ElementsAre(HasSubstr("damaged")));
    EXPECT_THAT(diagnosticsOf(script + "keep Walkres from \"1\""), ElementsAre(HasSubstr("did you mean 'Walkers'?")));
    EXPECT_THAT(diagnosticsOf(script + "keep Walkers[99] from \"1\""), ElementsAre(HasSubstr("goes by 'Walkers[99]'")));
    EXPECT_THAT(diagnosticsOf(script + "keep 3 m from \"1\""), ElementsAre(HasSubstr("must be the name of")));
    EXPECT_THAT(diagnosticsOf(script + "keep Kim from \"1\"\nkeep Far from \"1\""),
                ElementsAre(HasSubstr("one take only")));
}

} // namespace
} // namespace troupe
