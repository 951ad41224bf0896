#include "tests/core/body/yard.h"

#include <gmock/gmock.h>

#include <numeric>

namespace troupe {
namespace {

using enum BodyPart;
using testing::ElementsAre;

TEST(Holding, HandsStayTogetherOnAWalkAtDifferentPaces) {
    Yard yard;
    const ActorId ada = yard.person({}, 0, 1.85);
    const ActorId ben = yard.person({0, 0.6}, 0, 1.3);
    const auto hold = [&] {
        yard.hold(ada, Limb::LeftArm, {ben, RightHand});
        yard.hold(ben, Limb::RightArm, {ada, LeftHand});
    };
    yard.run(1, hold);
    yard.controls[ada].velocity = {1.3, 0};
    yard.controls[ben].velocity = {1.0, 0.1};
    double widest = 0;
    yard.watch = [&] { widest = std::max(widest, length(yard.at(ada, LeftHand) - yard.at(ben, RightHand))); };
    yard.run(10, hold);
    EXPECT_LT(widest, 0.05);
    EXPECT_GT(yard.placeOf(ben).x, 10);
    EXPECT_LT(yard.gauges[ben].stretch, 0.02);
    EXPECT_THAT(yard.physics.contacts(), ElementsAre(BodyContact{ada, ben}));
}

TEST(Holding, AHandReachesTheFloorByStoopingAndCarriesABallAway) {
    Yard yard;
    const ActorId ada = yard.person({});
    const ActorId ball = yard.ball({0.45, 0});
    const auto hold = [&] {
        yard.hold(ada, Limb::LeftArm, {ball}, {0, 0.12, 0});
        yard.hold(ada, Limb::RightArm, {ball}, {0, -0.12, 0});
    };
    yard.run(2, hold);
    yard.controls[ada].velocity = {1.2, 0};
    yard.run(3, hold);
    EXPECT_LT(length(yard.at(ball) - yard.at(ada) - Point3{0.33, 0, 0.08}), 0.1);
    yard.controls[ada] = {};
    yard.run(12);
    EXPECT_NEAR(yard.at(ball).z, 0.11, 1e-6);
}

TEST(Contact, PeopleDoNotWalkThroughEachOther) {
    Yard yard;
    const ActorId ada = yard.person({});
    const ActorId ben = yard.person({3, 0.03}, 180);
    yard.controls[ada].velocity = {1.4, 0};
    yard.controls[ben].velocity = {-1.4, 0};
    double nearest = 9;
    bool touched = false;
    yard.run(6, [&] {
        nearest = std::min(nearest, length(yard.at(ada, Chest) - yard.at(ben, Chest)));
        touched = touched || !yard.physics.contacts().empty();
        EXPECT_FALSE(yard.physics.stateOf(ada).down);
    });
    EXPECT_TRUE(touched);
    EXPECT_GT(nearest, 0.2);
}

TEST(Contact, ABystanderStopsAPuppetAndABall) {
    Yard yard;
    const ActorId ada = yard.person({});
    const ActorId ball = yard.ball({0, 2}, 0);
    const ActorId first(7);
    yard.physics.setBystanders(
        std::array{Bystander{first, {{{1, 0}}}, {0.2}, {1.7}}, Bystander{ActorId(8), {{{0.2, 2}}}, {0.2}, {1.7}}});
    yard.controls[ada].velocity = {0.6, 0};
    yard.run(2);
    EXPECT_LT(yard.placeOf(ada).x, 0.8);
    EXPECT_THAT(yard.physics.contacts(), testing::Contains(BodyContact{ada, first}));
    EXPECT_LT(yard.at(ball).x, -0.05);
}

TEST(Contact, OnlyAnOpenDoorLetsAPuppetThrough) {
    Yard yard(layouts::twoRooms(1.2));
    const ActorId ada = yard.person({8, 5});
    const ActorId ben = yard.person({8, 2});
    yard.physics.setDoorOpen(DoorId(0), false);
    yard.controls[ada].velocity = yard.controls[ben].velocity = {1.4, 0};
    yard.run(4);
    EXPECT_NEAR(yard.placeOf(ada).x, 9.83, 0.05);
    yard.physics.setDoorOpen(DoorId(0), true);
    yard.run(2);
    EXPECT_GT(yard.placeOf(ada).x, 11);
    EXPECT_NEAR(yard.placeOf(ben).x, 9.73, 0.05);
    EXPECT_FALSE(yard.physics.stateOf(ben).down);
}

TEST(Contact, RunningIntoAWallFellsSomebody) {
    Yard yard(layouts::room(10, 4));
    const ActorId ada = yard.person({1, 2});
    yard.controls[ada].velocity = {5, 0};
    yard.run(3);
    EXPECT_TRUE(yard.physics.stateOf(ada).down);
    EXPECT_LT(yard.at(ada, Head).x, 10);
}

TEST(Contact, ALightDrumIsPushedAsideAndAHeavyOneIsNot) {
    const auto moved = [](double kilograms) {
        Yard yard;
        const ActorId ada = yard.person({});
        const ActorId drum = yard.drum({1, 0}, kilograms);
        yard.controls[ada].velocity = {1, 0};
        yard.run(2);
        return length(yard.placeOf(drum) - Point{1, 0});
    };
    EXPECT_GT(moved(10), 0.4);
    EXPECT_LT(moved(2000), 0.05);
}

TEST(Ball, BouncesByItsShareAndThenSleeps) {
    Yard yard;
    const ActorId ball = yard.ball({}, 1);
    const ActorId untouched = yard.ball({3, 0});
    yard.run(0.5);
    double highest = 0;
    yard.run(6, [&] { highest = std::max(highest, yard.physics.stateOf(ball).clearance.value); });
    EXPECT_NEAR(highest, 0.6 * 0.6, 0.06);
    EXPECT_TRUE(yard.physics.stateOf(ball).settled);
    EXPECT_TRUE(yard.physics.stateOf(untouched).settled);
    EXPECT_EQ(yard.physics.frame({}).props.size(), 1);
}

/// Returns the ball, which has just left the foot.
ActorId kick(Yard& yard, Point from, Point3 velocity) {
    const ActorId ada = yard.person(from - Point{0.45, -0.1});
    const ActorId ball = yard.ball(from);
    yard.limb(ada, Limb::RightLeg) = {.target = yard.at(ball), .effort = 3};
    yard.controls[ada].strike = Strike{ball, velocity};
    while (yard.physics.stateOf(ball).velocity.x == 0 && yard.time < fromSeconds(1)) {
        yard.run(1.0 / 60);
    }
    yard.controls[ada] = {};
    return ball;
}

TEST(Ball, LeavesAFootAsItIsSentAndRollsWithoutSlipping) {
    Yard yard;
    const ActorId ball = kick(yard, {}, {6, 2, 0});
    EXPECT_LT(length(yard.physics.stateOf(ball).velocity - Point3{6, 2, 0}), 0.2);
    yard.run(1.5);
    const PropPose before = yard.physics.frame({}).props[0];
    yard.run(1.0 / 60);
    const PropPose after = yard.physics.frame({}).props[0];
    const double turned =
        2 * std::acos(std::inner_product(before.turn.begin(), before.turn.end(), after.turn.begin(), 0.0));
    EXPECT_NEAR(turned * 0.11, length(after.centre - before.centre), 0.003);
    yard.run(12);
    EXPECT_TRUE(yard.physics.stateOf(ball).settled);
}

TEST(Ball, ClearsALowWallOnlyIfItFliesHighEnough) {
    const auto farthest = [](Point3 velocity) {
        Layout layout = layouts::room(30, 10);
        layouts::addWall(layout, {8, 0}, {8, 10}, 0.05);
        layout.walls[0].height = {0.8};
        Yard yard(layout);
        const ActorId ball = kick(yard, {4, 5}, velocity);
        double reached = 0;
        yard.run(2, [&] { reached = std::max(reached, yard.at(ball).x); });
        return reached;
    };
    EXPECT_LT(farthest({40, 0, 0}), 7.9);
    EXPECT_GT(farthest({8, 0, 6}), 10);
}

TEST(Ball, AFastOneDoesNotPassThroughSomebody) {
    Yard yard;
    yard.person({5, 0}, 180);
    const ActorId ball = kick(yard, {}, {25, 0, 5.5});
    yard.run(1);
    EXPECT_LT(yard.at(ball).x, 5);
}

} // namespace
} // namespace troupe
