#include "core/base/function_ref.h"
#include "tests/bench/swamp.h"
#include "tests/core/body/pose_gauge.h"
#include "tests/core/simulation/body_rehearsal.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using enum BodyPart;
using testing::IsEmpty;
using testing::SizeIs;

/// Ann has this routine, and Bob stands three metres east of her.
BodyRehearsal perform(const std::string& routine, const std::string& rest = "", const std::string& bob = "") {
    BodyRehearsal played = rehearseBodies(kFloor + R"(scenario "S" { lasts 25 s }  use library.bodies
        role Ball: Prop { footprint 22 cm across  loose weighing 0.43 kg bouncing 50% and rolls }
        actor Bob: Person at (3, 0) facing 90 deg { )" +
                                          bob + R"( }
        actor Ann: Kicker at (0, 0) facing 0 deg { height = 1.68 m  speed = 1.3 m/s  routine )" +
                                          routine + " }\n" + rest);
    EXPECT_THAT(played.run.problems, IsEmpty());
    EXPECT_THAT(played.run.find(EventKind::Fail), IsEmpty());
    return played;
}

PoseGauge gaugeOf(const BodyRehearsal& played, std::string_view name) {
    PoseGauge gauge;
    for (const auto& [time, pose] : played.posesOf(name)) {
        gauge.add(pose);
    }
    EXPECT_TRUE(gauge.allNumbers);
    EXPECT_LT(gauge.slide, 0.02) << name;
    EXPECT_LT(gauge.stretch, 0.02) << name;
    return gauge;
}

/// The longest time for which something is true of Ann's and Bob's poses without a break, in seconds.
double longestSpell(const BodyRehearsal& played, FunctionRef<bool(const PuppetPose&, const PuppetPose&)> holds) {
    const auto bobs = played.posesOf("Bob");
    Ticks spell;
    Ticks longest;
    for (const auto& [time, ann] : played.posesOf("Ann")) {
        spell = bobs.contains(time) && holds(ann, bobs.at(time)) ? spell + kPoseInterval : Ticks{};
        longest = std::max(longest, spell);
    }
    return toSeconds(longest);
}

Point endOf(const BodyRehearsal& played, std::string_view name) {
    return played.run.track(name).back().position.point;
}

TEST(Bodies, FeetStayPlantedOnTheCrowdsRoutesAtAWalkAndARun) {
    const BodyRehearsal played = perform("Errand", R"(
        wall Screen { along [(5, -3), (5, 3)] }
        action Errand { physical  do walk to (8, 0) then Run((-8, 6)) then face Bob then wait 1 s })");
    EXPECT_GT(gaugeOf(played, "Ann").footfalls, 25);
    EXPECT_LT(gaugeOf(played, "Ann").toeSlide, 0.02);
    EXPECT_LT(length(endOf(played, "Ann") - Point{-8, 6}), 1.2);
}

TEST(Bodies, HandsStayTogetherThroughAHandshake) {
    for (const std::string height : {"1.25 m", "1.7 m", "2 m"}) {
        const BodyRehearsal played = perform("Handshake(Bob)", "", "height = " + height);
        const auto clasped = [](const PuppetPose& ann, const PuppetPose& bob) {
            return length(ann[RightHand] - bob[RightHand]) < 0.05;
        };
        EXPECT_GT(longestSpell(played, clasped), 1.7) << height;
        gaugeOf(played, "Bob");
        EXPECT_LT(played.bodies.back().time, fromSeconds(8)) << "both are posed again";
    }
}

TEST(Bodies, AHandshakeIsOnlyPosedIfTheScenarioSaysSo) {
    const BodyRehearsal played = perform("Handshake(Bob)", "function handshakes_are_simulated() = false");
    EXPECT_THAT(played.run.find(EventKind::End, "Handshake"), SizeIs(2));
    EXPECT_THAT(played.bodies, IsEmpty());
}

TEST(Bodies, HandsStayTogetherOnAWalkRoundACorner) {
    const BodyRehearsal played =
        perform("HoldHands((12, 9), Bob)", "building Shed { area rectangle((-2, 3), (9, 12)) }");
    const auto clasped = [](const PuppetPose& ann, const PuppetPose& bob) {
        return length(ann[LeftHand] - bob[RightHand]) < 0.05 || length(ann[RightHand] - bob[LeftHand]) < 0.05;
    };
    const double walked = toSeconds(played.run.find(EventKind::End, "WalkAtPaceOf").at(0).time -
                                    played.run.find(EventKind::Start, "WalkAtPaceOf").at(0).time);
    EXPECT_GT(walked, 10);
    EXPECT_GT(longestSpell(played, clasped), walked - 0.1);
    EXPECT_GT(gaugeOf(played, "Bob").footfalls, 20);
    EXPECT_LT(length(endOf(played, "Bob") - Point{12, 9}), 1.2);
}

TEST(Bodies, ACouplePartsForANarrowDoorAndBothArrive) {
    const BodyRehearsal played = perform("HoldHands((16, 0), Bob)", R"(
        wall Screen { along [(7, -20), (7, 20)] }
        door Gap { from (7, -0.4) to (7, 0.4) })");
    EXPECT_LT(length(endOf(played, "Bob") - Point{16, 0}), 1.2);
}

TEST(Bodies, WhoeverAMotorWalksGoesUpAndDownStairs) {
    const std::string house = R"(level Up { height 2 m }
        ground Balcony { on Up  area rectangle((10, -5), (19, 5)) }
        stairs Main { from (6, 0) to (10, 0) on Up  width 2 m }
        motor Onwards(bearing: Angle) { goes towards position + towards(bearing, 1 m) at 1.2 m/s })";
    for (const auto& [routine, name] :
         {std::pair{"HoldHands((13, 0, Up), Bob) then HoldHands((3, 0), Bob)", "Bob"},
          {"walk to (5, 0) then run Onwards(0 deg) for 7 s then run Onwards(180 deg) for 8 s", "Ann"}}) {
        std::string script = kFloor;
        script.append(house).append(R"(
            scenario "S" { lasts 50 s }  use library.bodies
            actor Bob: Person at (3, 1)
            actor Ann: Person at (2, 0) { routine )");
        const BodyRehearsal played = rehearseBodies(script.append(routine).append(" }"));
        EXPECT_THAT(played.run.problems, IsEmpty());
        const std::vector<Placement>& track = played.run.track(name);
        EXPECT_NEAR(std::ranges::max(track, {}, &Placement::elevation).elevation.value, 2, 0.01) << name;
        EXPECT_LT(track.back().position.point.x, 6) << name;
        for (const auto& [time, pose] : played.posesOf(name)) {
            const Placement& placed = track.at(static_cast<std::size_t>(time.value / kMotionStep.value));
            ASSERT_NEAR(placed.elevation.value, std::clamp((placed.position.point.x - 6) / 2, 0.0, 2.0), 0.01) << name;
            ASSERT_NEAR(pose[Pelvis].z - placed.elevation.value, 0.85, 0.3) << name << toSeconds(time);
        }
    }
}

TEST(Bodies, TwoWhoHaveNowhereToGoJustHoldHandsForATime) {
    const auto clasped = [](const PuppetPose& ann, const PuppetPose& bob) {
        return length(ann[LeftHand] - bob[RightHand]) < 0.05;
    };
    for (const auto& [routine, seconds] :
         {std::pair{"HoldHands(Bob, Bob)", 4}, {"HoldHandsWith(Bob)", 5}, {"HoldHandsFor(12 s, Bob)", 12}}) {
        const BodyRehearsal played = perform(routine);
        EXPECT_NEAR(longestSpell(played, clasped), seconds, 1) << routine;
        EXPECT_LT(played.bodies.back().time, fromSeconds(seconds + 8)) << routine;
    }
}

TEST(Bodies, AHugHoldsForTenSeconds) {
    for (const double height : {1.2, 1.5, 1.7, 1.9}) {
        // Short arms get only as far as the sides.
        const double behind = height < 1.6 ? -0.1 : 0.03;
        const BodyRehearsal played = perform("HugFor(11 s, Bob)", "", "height = " + std::to_string(height) + " m");
        const auto wraps = [&](const PuppetPose& one, const PuppetPose& other) {
            const Point way = unit(inPlan(other[Chest] - one[Chest]));
            return std::ranges::all_of(std::array{LeftHand, RightHand}, [&](BodyPart hand) {
                const Point offset = inPlan(one[hand] - other[Chest]);
                return dot(offset, way) > behind && length(offset) < 0.3;
            });
        };
        const auto hug = [&](const PuppetPose& ann, const PuppetPose& bob) {
            const double gap = length(inPlan(ann[Chest] - bob[Chest]));
            return gap > 0.18 && gap < 0.4 && wraps(ann, bob) && wraps(bob, ann);
        };
        EXPECT_GT(longestSpell(played, hug), 10) << height;
        EXPECT_LT(gaugeOf(played, "Ann").footfalls, 16) << "they stand still";
    }
}

TEST(Bodies, AnyTwoPeopleShakeHandsHugAndWalkOffFromAnySide) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        RunOptions options;
        options.seed = Seed{seed};
        const BodyRehearsal played = rehearseBodies(kFloor + R"(scenario "S" { lasts 40 s }  use library.bodies
            place Middle { area circle((0, 0), 3 m) }
            actor Bob: Pedestrian in Middle
            actor Ann: Pedestrian in Middle {
              routine Handshake(Bob) then HugFor(11 s, Bob) then HoldHands(position + towards(0 to 360 deg, 9 m), Bob)
            })",
                                                    options);
        SCOPED_TRACE(seed);
        EXPECT_THAT(played.run.find(EventKind::End, "HoldHands"), SizeIs(2));
        EXPECT_GT(
            longestSpell(played, [](const PuppetPose& ann,
                                    const PuppetPose& bob) { return length(ann[RightHand] - bob[RightHand]) < 0.05; }),
            1.6);
        EXPECT_GT(longestSpell(played, [](const PuppetPose& ann,
                                          const PuppetPose& bob) { return length(ann[Chest] - bob[Chest]) < 0.45; }),
                  10);
        const auto bobs = played.posesOf("Bob");
        const Ticks start = played.run.find(EventKind::Start, "WalkAtPaceOf").at(0).time;
        const Ticks end = played.run.find(EventKind::End, "WalkAtPaceOf").at(0).time;
        double widest = 0;
        for (const auto& [time, ann] : played.posesOf("Ann")) {
            widest =
                std::max(widest, time >= start && time <= end ? length(ann[LeftHand] - bobs.at(time)[RightHand]) : 0);
        }
        EXPECT_LT(widest, 0.05);
        gaugeOf(played, "Bob");
    }
}

TEST(Bodies, AHandGetsToWhatItReachesForHighOrLow) {
    for (const double height : {0.15, 1.0, 1.75}) {
        const BodyRehearsal played = perform("Reach((0, 4), " + std::to_string(height) + " m)");
        double nearest = 9;
        for (const auto& [time, pose] : played.posesOf("Ann")) {
            nearest = std::min(nearest, length(pose[RightHand] - Point3{0, 4, height}));
        }
        EXPECT_LT(nearest, 0.05) << height;
    }
}

TEST(Bodies, ALoosePropIsCarriedInTheHandsAndSetDown) {
    const BodyRehearsal played = perform("Carry(Toy, (-2, 8))", "prop Toy: Ball at (-2, 0)");
    double inHands = 0;
    for (const BodyFrame& frame : played.bodies) {
        const bool held = !frame.props.empty() && !frame.puppets.empty() && frame.props[0].centre.z > 0.8 &&
                          length(frame.props[0].centre - frame.puppets[0][LeftHand]) < 0.2;
        inHands += held ? toSeconds(kPoseInterval) : 0;
    }
    EXPECT_GT(inHands, 4);
    EXPECT_LT(length(endOf(played, "Toy") - Point{-2, 8}), 0.8);
}

TEST(Bodies, WhoeverDropsWhatTheyCarryGoesBackForIt) {
    const BodyRehearsal played = perform("Carry(Box, (-2, 5))", R"(
        role Crate: Prop { footprint 40 cm across  loose weighing 5 kg }
        prop Box: Crate at (-2, 0)
        cue Trip { at 3.5 s  Ann does FallDown(0 s) })");
    EXPECT_LT(length(endOf(played, "Box") - Point{-2, 5}), 0.8);
}

const std::string kBox = R"(use library.gestures
    role Crate: Prop { footprint 40 cm across  loose weighing 5 kg }
    prop Box: Crate at (-2, 0)
)";

TEST(Bodies, AnInterruptedCarrierTakesThePropUpAgainBeforeWalkingOn) {
    for (const std::string first : {"", "Lift(Box) then "}) {
        const BodyRehearsal played =
            perform(first + "Carry(Box, (-2, 9))", kBox + "cue Rest { at 6 s  Ann does Lie(1 s) then walk to (1, 3) }");
        const std::vector<Placement>& ann = played.run.track("Ann");
        const auto arrival = std::ranges::find_if(ann, [](const Placement& each) { return each.position.point.y > 7; });
        ASSERT_NE(arrival, ann.end());
        EXPECT_GT(played.run.track("Box").at(static_cast<std::size_t>(arrival - ann.begin())).position.point.y, 6.5)
            << first;
        EXPECT_LT(length(endOf(played, "Box") - Point{-2, 9}), 0.8) << first;
    }
}

TEST(Bodies, WhatIsCarriedIsPutAsideByOneWhoNeedsTheHands) {
    for (const std::string action :
         {"Lie", "SitDown", "Kneel", "Cheer", "Hug(Bob)", "Handshake(Bob)", "HoldHandsWith(Bob)"}) {
        const BodyRehearsal played = perform("Lift(Box) then " + action, kBox);
        EXPECT_THAT(played.run.find(EventKind::End, "PutAside"), SizeIs(1)) << action;
        EXPECT_EQ(played.run.track("Box").back().elevation, Metres{}) << action;
    }
    for (const std::string action : {"Hug(Bob)", "Handshake(Bob)", "HoldHandsWith(Bob)", "HoldHands((9, 9), Bob)"}) {
        const BodyRehearsal played = perform("wait 8 s then " + action, kBox, "routine Lift(Box)");
        EXPECT_THAT(played.run.find(EventKind::End, "PutAside"), SizeIs(1)) << action;
    }
}

TEST(Bodies, WhoeverFallsDropsWhatTheyCarry) {
    for (const std::string action : {"FallDown", "Flop"}) {
        const BodyRehearsal played =
            perform("Lift(Box) then wait 1 s then " + action, kBox + "action Flop { body fall  takes 3 s }");
        const Ticks fall = played.run.find(EventKind::Start, action).at(0).time;
        const auto frame = std::ranges::find_if(
            played.bodies, [&](const BodyFrame& each) { return each.time > fall && !each.props.empty(); });
        ASSERT_NE(frame, played.bodies.end()) << action;
        EXPECT_LT(frame->time, fall + fromSeconds(0.5)) << action;
        EXPECT_GT(frame->props[0].centre.z, 0.7) << "it falls from the hands";
        EXPECT_EQ(played.run.track("Box").back().elevation, Metres{}) << action;
    }
}

TEST(Bodies, ACyclistComesOffWithoutTurningOrJumpingAside) {
    const BodyRehearsal played = perform("wait 1 s", R"(use library.transport
        path Lane { along [(-9, 9), (9, 9)] }
        actor Bike: Bicycle at (0, 9) on Lane
        actor Kim: Person on Bike { routine wait 2 s then fall off })");
    const std::vector<Placement>& track = played.run.track("Kim");
    EXPECT_EQ(track.back().elevation, Metres{});
    for (std::size_t index = 1; index < track.size(); ++index) {
        ASSERT_NEAR(track[index].heading.value, 0, 0.01);
        ASSERT_LT(length(track[index].position.point - track[index - 1].position.point), 0.25);
    }
}

TEST(Bodies, APropIsLiftedAndHandedOver) {
    for (const std::string role : {"Ball", "Bouquet"}) {
        const BodyRehearsal played =
            perform("HandOver(Gift, Bob)", "use library.furniture  prop Gift: " + role + " at (-2, 0)");
        std::vector<ActorId> carriers;
        for (const auto& [time, actor, change] : played.run.changes) {
            if (const auto* carried = std::get_if<CarrierChange>(&change); carried && carried->carrier.valid()) {
                carriers.push_back(carried->carrier);
            }
        }
        EXPECT_THAT(carriers, testing::ElementsAre(played.run.actor("Ann").id, played.run.actor("Bob").id)) << role;
    }
}

TEST(Bodies, AKickFollowsItsAdverbsFromWhicheverSide) {
    for (const Point aim : {Point{-15, 0}, {-2, 15}, {15, -9}}) {
        const BodyRehearsal played =
            perform("wait 0.2 s then Kick(Toy)",
                    "prop Toy: Ball at (-2, 0)  motor Mood for Ann { notes kick_speed = 5 m/s; kick_aim = (" +
                        std::to_string(aim.x) + ", " + std::to_string(aim.y) + ") }");
        const Point went = endOf(played, "Toy") - Point{-2, 0};
        EXPECT_GT(dot(unit(went), unit(aim - Point{-2, 0})), 0.99);
        EXPECT_GT(length(went), 4);
        EXPECT_LT(length(went), 9);
    }
}

TEST(Bodies, WhoeverFallsGetsUpAndWalksOn) {
    const BodyRehearsal played = perform("Stagger then FallDown then walk to (0, 6)");
    double lowest = 9;
    for (const auto& [time, pose] : played.posesOf("Ann")) {
        lowest = std::min(lowest, pose[Head].z);
    }
    EXPECT_LT(lowest, 0.2);
    gaugeOf(played, "Ann");
    EXPECT_LT(length(endOf(played, "Ann") - Point{0, 6}), 0.4);
}

TEST(Bodies, SomebodyWhoFaintsSinksOnToTheirBackEvenFromAWalk) {
    const BodyRehearsal played = perform("wait 1 s", R"(use library.emergency
        actor Pat: Individual at (0, 5) facing 0 deg { routine walk to (15, 5) }
        cue Ill { at 3 s  Pat does Faint(6 s) })");
    const auto poses = played.posesOf("Pat");
    EXPECT_GT(poses.begin()->second[Head].z, 1.3);
    const PuppetPose& lying = poses.at(fromSeconds(8));
    EXPECT_LT(lying[Head].z, 0.2);
    EXPECT_LT(lying[Head].x, lying[Pelvis].x - 0.5);
    EXPECT_LT(length(endOf(played, "Pat") - Point{15, 5}), 0.4);
}

TEST(Bodies, TheSwampIsWhatTheBenchmarkSaysItIs) {
    RunOptions options;
    options.duration = fromSeconds(8);
    const BodyRehearsal played = rehearseBodies(std::string(kSwamp), options);
    EXPECT_THAT(played.run.problems, IsEmpty());
    EXPECT_THAT(played.bodies.back().puppets, SizeIs(53));
    EXPECT_GT(played.bodies.back().props.size(), 75);
    gaugeOf(played, "Rovers[1]");
}

} // namespace
} // namespace troupe
