#include "tests/core/simulation/rehearsal.h"
#include "tests/core/simulation/whereabouts.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace troupe {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string kStreet = "use library.traffic, library.street\nroad Main { along [(-100, 0), (100, 0)] }\n";
const std::string kCrossroads = kStreet + "road Side { along [(0, -100), (0, 100)]  priority 0 }\n";

Rehearsal drive(const std::string& script, int seconds, int seed = 1, int threads = 1) {
    return rehearse(script, {.seed = Seed(seed), .duration = fromSeconds(seconds)}, threads);
}

double topSpeed(const Rehearsal& run, std::string_view name) {
    const std::vector<Placement>& track = run.track(name);
    double fastest = 0;
    for (std::size_t step = 1; step < track.size(); ++step) {
        fastest = std::max(fastest, 10 * length(track[step].position.point - track[step - 1].position.point));
    }
    return fastest;
}

std::vector<std::string> holdupsOf(const Rehearsal& run, std::string_view name) {
    std::vector<std::string> reasons;
    for (const Event& event : run.find(EventKind::Start, "Wait")) {
        if (event.actor == run.actor(name).id) {
            reasons.push_back(word(event.reason));
        }
    }
    return reasons;
}

std::size_t vehiclesThatLeft(const Rehearsal& run, double after = 0) {
    return std::ranges::count_if(run.find(EventKind::Leave), [&](const Event& event) {
        return run.actors[event.actor.index()].body == BodyKind::Vehicle && toSeconds(event.time) > after;
    });
}

void expectNoMishap(const Rehearsal& run) {
    EXPECT_THAT(run.problems, IsEmpty());
    for (const EventKind kind : {EventKind::Touch, EventKind::Stuck}) {
        for (const Event& event : run.find(kind)) {
            ADD_FAILURE() << run.actors[event.actor.index()].name << " " << nameOf(kind) << " " << event.target
                          << " at " << toSeconds(event.time);
        }
    }
}

TEST(Traffic, FlowsAgainAfterEverybodyNearAJunctionHasPulledUp) {
    for (const int seed : {1, 2, 3}) {
        const Rehearsal run = drive(kCrossroads + R"(actor Lights: TrafficLight at (0, 0)
            cast Cars: 16 Car on Road { replaced }
            cast Bicycles: 3 Cyclist on Road { replaced }
            reaction PullUp for Vehicle {
              when now > 30 s and now < 80 s and self is within 30 m of Lights
              do wait until now > 80 s
            })",
                                    200, seed);
        expectNoMishap(run);
        EXPECT_GT(vehiclesThatLeft(run, 140), 10U) << seed;
    }
}

TEST(Traffic, KeepsToItsSideAndToTheLimit) {
    for (const auto& [side, y] : {std::pair("right", -1.625), std::pair("left", 1.625)}) {
        const Rehearsal run =
            drive(std::string("scenario \"\" { drives on the ") + side + " }\n" + R"(use library.traffic
            road Main { along [(-100, 0), (100, 0)]  speed limit 30 km/h }
            actor Taxi: Car at (-90, 0) on Main facing 0 deg)",
                  40);
        EXPECT_NEAR(pointAt(run, "Taxi", 10).y, y, 0.01);
        EXPECT_NEAR(topSpeed(run, "Taxi"), 30 / 3.6, 0.05);
        EXPECT_EQ(vehiclesThatLeft(run), 1);
    }
}

TEST(Traffic, StopsAbreastOfItsGoalRoundACorner) {
    const Rehearsal run = drive(kCrossroads + "actor Taxi: Car at (-90, -2) on Main { routine Drive((4, 60)) }", 40);
    expectNoMishap(run);
    EXPECT_LT(length(pointAt(run, "Taxi", 40) - Point{1.625, 60}), 0.3);
}

TEST(Traffic, SaysSoIfAOneWayStreetLeadsAwayFromTheGoal) {
    const Rehearsal run = drive(R"(use library.traffic
        road Main { along [(-100, 0), (100, 0)]  one way }
        actor Taxi: Car at (50, 0) on Main { routine Drive((-80, 0)) })",
                                3);
    EXPECT_THAT(run.problems, Contains(HasSubstr("no lane leads there from (50, 0)")));
}

TEST(Traffic, WaitsAtRedAndGoesAtGreen) {
    const Rehearsal run =
        drive(kCrossroads + R"(actor Lights: Light at (0, 0) { routine green = 2 then wait 20 s then green = 1 }
        actor Taxi: Car at (-60, -2) on Main { routine DriveOff((100, 0)) })",
              45);
    expectNoMishap(run);
    EXPECT_NEAR(pointAt(run, "Taxi", 19).x, -14.5, 2);
    EXPECT_THAT(holdupsOf(run, "Taxi"), testing::ElementsAre("It is held up by a red light"));
    EXPECT_EQ(vehiclesThatLeft(run, 20), 1);
}

TEST(Traffic, AQueueLeavesAGreenLightAboutEveryTwoSeconds) {
    const Rehearsal run =
        drive(kCrossroads + R"(actor Lights: Light at (0, 0) { routine green = 2 then wait 50 s then green = 1 }
        arrivals Cars: Car at (-97, -2) on Main { every 3 s  at most 10  routine DriveOff((100, 0)) })",
              90);
    expectNoMishap(run);
    const auto passes = [&](const char* name, double entered) {
        const std::vector<Placement>& track = run.track(name);
        return entered +
               0.1 * static_cast<double>(
                         std::ranges::find_if(track, [](const Placement& at) { return at.position.point.x > -10; }) -
                         track.begin());
    };
    const std::vector<Event> entrances = run.find(EventKind::Enter);
    const double headway =
        (passes("Cars[10]", toSeconds(entrances.back().time)) - passes("Cars[4]", toSeconds(entrances[4].time))) / 6;
    EXPECT_NEAR(headway, 2, 0.4);
}

TEST(Traffic, TheMinorRoadGivesWay) {
    const Rehearsal run = drive(kCrossroads + R"(actor Major: Car at (-60, -2) on Main { routine DriveOff((100, 0)) }
        actor Minor: Car at (2, -52) on Side { routine DriveOff((0, 100)) })",
                                30);
    expectNoMishap(run);
    for (double seconds = 1; pointAt(run, "Major", seconds).x < 0; seconds += 0.5) {
        EXPECT_LT(pointAt(run, "Minor", seconds).y, -5);
    }
    EXPECT_EQ(vehiclesThatLeft(run), 2);
}

TEST(Traffic, StopsForSomebodyAtAZebra) {
    const Rehearsal run = drive(kStreet + R"(crossing Zebra { at (0, 0) }
        arrivals Cars: Car on Main { 40 a minute }
        actor Ann: Pedestrian at (-20, 5) { routine wait 10 s then walk to (10, -5) })",
                                60);
    expectNoMishap(run);
    EXPECT_LT(pointAt(run, "Ann", 55).y, -4);
    for (const Placement& at : run.track("Ann")) {
        EXPECT_TRUE(std::abs(at.position.point.y) > 3.25 || std::abs(at.position.point.x) < 1.8);
    }
}

TEST(Traffic, AnEndlessStreamOfPeopleStillLetsCarsThrough) {
    const Rehearsal run = drive(kStreet + R"(crossing Zebra { at (0, 0) }
        place North: Exit { area rectangle((20, 3.6), (24, 5.6)) }
        place South: Exit { area rectangle((-24, -5.6), (-20, -3.6)) }
        arrivals Up: Pedestrian in South { 30 a minute  routine LeaveBy(North) }
        arrivals Down: Pedestrian in North { 30 a minute  routine LeaveBy(South) }
        cast Cars: 8 Car on Main { replaced })",
                                180);
    expectNoMishap(run);
    EXPECT_GT(vehiclesThatLeft(run, 60), 15);
    EXPECT_GT(run.find(EventKind::End, "LeaveBy").size(), 100);
}

TEST(Traffic, WalkersWaitForGreen) {
    const Rehearsal run = drive(kStreet + R"(crossing Pelican { at (0, 0) }
        actor Lights: Light at (0, 0) { routine green = 1 then wait 20 s then green = 2 then walk = true }
        actor Ann: Pedestrian at (-5, 5) { routine walk to (0, -5) }
        actor Bob: Pedestrian at (5, 5) with Jaywalker { routine walk to (5, -5) })",
                                35);
    expectNoMishap(run);
    EXPECT_GT(pointAt(run, "Ann", 19).y, 3.25);
    EXPECT_LT(pointAt(run, "Bob", 19).y, -4);
    EXPECT_LT(pointAt(run, "Ann", 35).y, -4);
    EXPECT_THAT(holdupsOf(run, "Ann"), Contains(HasSubstr("a red light at the crossing")));
}

TEST(Traffic, ChangesLaneRoundAVehicleThatStands) {
    const Rehearsal run = drive(R"(use library.traffic
        road Main { along [(-150, 0), (150, 0)]  lanes 2  one way }
        actor Broken: Lorry at (30, -2) on Main { routine wait 1 h }
        arrivals Cars: Car on Main { every 3 s  at most 20 })",
                                110);
    expectNoMishap(run);
    EXPECT_EQ(vehiclesThatLeft(run), 20);
}

TEST(Traffic, FindsTheLaneForItsTurnInDenseTraffic) {
    const Rehearsal run = drive(R"(use library.traffic
        road Main { along [(-120, 0), (60, 0)]  lanes 3  one way }
        road Side { along [(0, -60), (0, 60)] }
        actor Lights: TrafficLight at (0, 0)
        cast Cars: 30 Car on Main { replaced })",
                                240);
    expectNoMishap(run);
    EXPECT_GT(vehiclesThatLeft(run), 120);
}

TEST(Traffic, ACastThatIsReplacedKeepsItsSizeWhenTheWayInIsBlocked) {
    const Rehearsal run = drive(R"(use library.traffic
        road Main { along [(-200, 0), (200, 0)]  one way }
        actor Broken: Car at (-197, 0) on Main { routine wait 1 h }
        cast Cars: 6 Car on Main { replaced })",
                                90);
    EXPECT_GT(vehiclesThatLeft(run), 12);
    EXPECT_GE(run.actors.size() - vehiclesThatLeft(run), 5);
}

TEST(Traffic, TakesTurnsWhereTwoRoadsOverlap) {
    const Rehearsal run = drive(R"(use library.traffic
        road East { along [(-100, -6), (-20, -0.5), (20, -0.5), (100, -6)]  one way }
        road West { along [(100, 6), (20, 0.5), (-20, 0.5), (-100, 6)]  one way }
        cast Cars: 8 Car on Road { replaced })",
                                200);
    EXPECT_THAT(run.find(EventKind::Touch), IsEmpty());
    EXPECT_THAT(run.find(EventKind::Stuck), IsEmpty());
    EXPECT_GT(vehiclesThatLeft(run, 100), 10);
}

TEST(Traffic, PassesParkedCarsBetweenOncomingTraffic) {
    const Rehearsal run = drive(kStreet + R"(props Parked: 3 ParkedCar from (0, -2.2) to (12, -2.2)
        arrivals Cars: Car on Main { every 4 s  at most 20 })",
                                170);
    expectNoMishap(run);
    EXPECT_EQ(vehiclesThatLeft(run), 20);
}

TEST(Traffic, EdgesOutOfATightSpotWhileSomebodyIsBesideItsTail) {
    const std::string script = kStreet + R"(prop Parked: ParkedCar at (10, -1.75)
        actor Driver: Car at (3.5, -1.75) on Main
    )";
    const auto paceOnSettingOff = [](const Rehearsal& run) {
        const std::vector<Placement>& track = run.track("Driver");
        const auto moving =
            std::ranges::find_if(track, [](const Placement& each) { return each.position.point.x > 4; });
        const auto step = static_cast<std::size_t>(moving - track.begin());
        return 10 * length(track.at(step + 1).position.point - track.at(step).position.point);
    };
    const Rehearsal watched = drive(script + "actor Bystander: Person at (2.2, -3.15)", 60);
    expectNoMishap(watched);
    EXPECT_LT(paceOnSettingOff(watched), 0.5);
    EXPECT_GT(paceOnSettingOff(drive(script, 60)), 1);
    EXPECT_EQ(vehiclesThatLeft(watched), 1);
}

TEST(Traffic, OncomingCarsLeaveRoomForOneThatIsPassing) {
    const Rehearsal run =
        drive(kStreet + R"(actor Standing: CityBus at (80, -2) on Main { routine wait 60 s then DriveOff }
        arrivals Cars: Car on Main { 12 a minute })",
              150);
    expectNoMishap(run);
    EXPECT_GT(vehiclesThatLeft(run, 90), 8);
}

TEST(Traffic, ARoundaboutCarriesSeveralAtOnce) {
    const Rehearsal run = drive(R"(use library.traffic
        road Ring { along [(15, 0), (10.6, 10.6), (0, 15), (-10.6, 10.6), (-15, 0), (-10.6, -10.6), (0, -15), (10.6, -10.6), (15, 0)]
          one way  priority 2 }
        road East { along [(15, 0), (90, 0)] }
        road West { along [(-15, 0), (-90, 0)] }
        road North { along [(0, 15), (0, 90)] }
        road South { along [(0, -15), (0, -90)] }
        cast Cars: 24 Car on Road { replaced })",
                                120);
    expectNoMishap(run);
    EXPECT_GT(vehiclesThatLeft(run), 36);
}

TEST(Traffic, PeopleBoardABusFromTheKerbOnEitherSide) {
    for (const auto& [side, y] : {std::pair("right", "-"), std::pair("left", "")}) {
        const Rehearsal run =
            drive(std::string("scenario \"\" { drives on the ") + side + " }\nsetting kerb = " + y + R"(5.5 m
            use library.traffic
            road Main { along [(-100, 0), (100, 0)]  lane width 4 m }
            actor Nine: CityBus at (-40, 0) on Main facing 0 deg {
              routine Drive((0 m, kerb)) then wait until aboard is 1 then Drive((60 m, kerb))
            }
            actor Ann: Pedestrian at (0 m, kerb) {
              routine wait 15 s then Board(Nine) then wait until Nine.x > 59 m then GetOff then say "{round(position.y / kerb)}"
            })",
                  50);
        EXPECT_THAT(run.said(), testing::ElementsAre("1")) << side;
    }
}

TEST(Traffic, IsStuckBeforeARoadBlock) {
    const Rehearsal run = drive(R"(use library.traffic, library.street
        road Main { along [(-100, 0), (100, 0)]  one way }
        prop Wreck: ParkedCar at (0, 0)
        actor Taxi: Car at (-30, 0) on Main)",
                                80);
    EXPECT_THAT(run.problems, Contains(HasSubstr("no getting past something that blocks the road")));
    EXPECT_THAT(run.find(EventKind::Touch), IsEmpty());
}

TEST(Traffic, ATraitLiftsTheRulesAndTheCarsCollideWithoutPassingThrough) {
    const std::string cast = R"(actor First: Car at (0, -2) on Main { routine wait 1 h }
        actor Second: Car at (-80, -2) on Main)";
    expectNoMishap(drive(kStreet + cast, 30));

    const Rehearsal run =
        drive(kStreet + cast + " with Reckless\nactor Third: Car at (-95, -2) on Main { enters at 5 s }", 40);
    ASSERT_EQ(run.find(EventKind::Touch).size(), 1);
    EXPECT_THAT(run.problems, Contains(HasSubstr("First and Second collide at (0, -1.62)")));
    EXPECT_NEAR(pointAt(run, "Second", 40).x, -4.42, 0.05);
    EXPECT_THAT(holdupsOf(run, "Second"), Contains(HasSubstr("an accident")));
    EXPECT_EQ(vehiclesThatLeft(run), 1) << "the third goes round";
}

TEST(Traffic, ATriggerAndTheEngineRecordOneCollisionOnce) {
    const Rehearsal run = drive(kStreet + R"(actor First: Car at (0, -2) on Main { routine wait 1 h }
        actor Second: Car at (-40, -2) on Main with Reckless
        trigger Crash { when a: Car touches b: Car  a does say "Oops" })",
                                15);
    EXPECT_EQ(run.find(EventKind::Touch).size(), 1);
    EXPECT_THAT(run.said(), testing::ElementsAre("Oops"));
}

TEST(Traffic, ABridgePassesOverARoad) {
    const Rehearsal run = drive(kStreet + R"(road Flyover { along [(0, -100), (0, 100)]  bridge }
        actor Taxi: Car at (2, -90) on Flyover
        cast Cars: 8 Car on Main { replaced })",
                                30);
    expectNoMishap(run);
    EXPECT_GT(std::ranges::max(run.track("Taxi"), {}, &Placement::elevation).elevation, Metres{5});
    EXPECT_THAT(holdupsOf(run, "Taxi"), IsEmpty());
}

std::string grid(const char* side, bool hasLights) {
    std::string script = std::string("scenario \"\" { drives on the ") + side + " }\nuse library.traffic\n";
    script += R"(road West { along [(-55, -110), (-55, 110)] }
        road Avenue { along [(0, -110), (0, 110)]  lanes 2 }
        road East { along [(55, -110), (55, 110)] }
        road South { along [(-110, -55), (110, -55)] }
        road Middle { along [(-110, 0), (110, 0)] }
        road North { along [(-110, 55), (110, 55)]  one way }
        )";
    if (hasLights) {
        script += R"(actor SouthLights: TrafficLight at (0, -55)
            actor MiddleLights: TrafficLight at (0, 0)
            actor NorthLights: TrafficLight at (0, 55)
            )";
    }
    return script + R"(cast Cars: 60 Car on Road { replaced }
        cast Buses: 3 CityBus on Road { replaced }
        cast Lorries: 3 Lorry on Road { replaced }
        cast Bicycles: 5 Cyclist on Road { replaced })";
}

TEST(Traffic, ABusyGridNeverLocks) {
    for (int seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        const Rehearsal run = drive(grid(seed % 2 == 0 ? "left" : "right", seed > 2), 400, seed);
        expectNoMishap(run);
        EXPECT_GT(vehiclesThatLeft(run, 300), 30);
    }
}

TEST(Traffic, IsTheSameOnAnyNumberOfThreadsAndAcrossASwap) {
    const std::string script = grid("right", true);
    const Rehearsal plain = drive(script, 40);
    RunOptions swapping{.duration = fromSeconds(40)};
    swapping.swaps = {{fromSeconds(15), {"swap.trp", script + "\nactor Weather: Actor"}}};
    for (const Rehearsal& other : {drive(script, 40, 1, 4), rehearse(script, swapping)}) {
        EXPECT_THAT(other.problems, IsEmpty());
        for (const char* name : {"Cars[1]", "Cars[30]", "Buses[2]"}) {
            EXPECT_EQ(other.track(name).back().position, plain.track(name).back().position);
        }
    }
}

TEST(Traffic, GoesOnWhenASwapChangesTheRoads) {
    const std::string cast = "cast Cars: 10 Car on Road { replaced }\n";
    RunOptions swapping{.duration = fromSeconds(80)};
    swapping.swaps = {{fromSeconds(10), {"swap.trp", kCrossroads + cast + "crossing Zebra { at (40, 0) }"}}};
    const Rehearsal run = rehearse(kCrossroads + cast, swapping);
    expectNoMishap(run);
    EXPECT_GT(vehiclesThatLeft(run, 40), 8);
}

} // namespace
} // namespace troupe
