#include "tests/core/body/yard.h"

#include <gtest/gtest.h>

namespace troupe {
namespace {

using enum BodyPart;

void expectSureFooted(const PoseGauge& gauge, int footfalls) {
    EXPECT_LT(gauge.slide, 0.02);
    EXPECT_LT(gauge.toeSlide, 0.02);
    EXPECT_LT(gauge.stretch, 0.02);
    EXPECT_GE(gauge.footfalls, footfalls);
}

TEST(Gait, SomebodyLeftAloneStandsAsThePosedFigureDoes) {
    Yard yard;
    const ActorId ada = yard.person({2, 3});
    yard.run(5);
    EXPECT_LT(length(yard.at(ada) - Point3{2, 3, 0.92}), 0.01);
    EXPECT_LT(length(yard.at(ada, LeftShoulder) - Point3{2, 3.2, 1.41}), 0.02);
    EXPECT_LT(length(yard.at(ada, RightHand) - Point3{2, 2.78, 0.83}), 0.05);
    EXPECT_EQ(yard.gauges[ada].footfalls, 2);
    EXPECT_TRUE(yard.physics.stateOf(ada).settled);
}

TEST(Gait, FeetStayPlantedAtEverySpeedAndSize) {
    for (const double height : {1.1, 1.75, 2.0}) {
        for (const double speed : {0.2, 0.7, 1.35, 2.1, 2.5, 3.5, 5.5, 8.0}) {
            SCOPED_TRACE(testing::Message() << height << " m at " << speed << " m/s");
            Yard yard;
            const ActorId ada = yard.person({}, 0, height);
            yard.controls[ada].velocity = {speed, 0};
            yard.run(3);
            const double start = yard.placeOf(ada).x;
            yard.run(4);
            EXPECT_NEAR((yard.placeOf(ada).x - start) / 4, speed, 0.04 * speed);
            yard.controls[ada].velocity = {};
            yard.run(3.5);
            expectSureFooted(yard.gauges[ada], 12);
            EXPECT_EQ(yard.physics.frame({}).puppets[0].planted, (std::array{true, true}));
        }
    }
}

TEST(Gait, AWalkerAlwaysHasAFootDownAndARunnerDoesNot) {
    const auto shareInFlight = [](double speed) {
        Yard yard;
        const ActorId ada = yard.person({});
        yard.controls[ada].velocity = {speed, 0};
        yard.run(2);
        double ticks = 0;
        yard.run(5, [&] { ticks += yard.physics.stateOf(ada).clearance.value > 0.002 ? 1 : 0; });
        return ticks / 300;
    };
    EXPECT_EQ(shareInFlight(1.3), 0);
    EXPECT_GT(shareInFlight(5), 0.3);
}

TEST(Gait, GoesAnyWayWhileFacingOne) {
    for (const double speed : {0.6, 1.4, 3.5}) {
        for (const double degrees : {45, 90, 135, 180, 270}) {
            SCOPED_TRACE(testing::Message() << degrees << " degrees at " << speed << " m/s");
            Yard yard;
            const ActorId ada = yard.person({});
            yard.controls[ada] = {.velocity = direction(fromDegrees(degrees)) * speed, .facing = Radians{}};
            yard.run(5);
            expectSureFooted(yard.gauges[ada], 8);
            EXPECT_NEAR(yard.physics.stateOf(ada).stance.heading.value, 0, 0.01);
            EXPECT_LT(length(yard.placeOf(ada) - yard.controls[ada].velocity * 5), 0.35 * speed);
        }
    }
}

TEST(Gait, StepsRoundToTurnOnTheSpot) {
    Yard yard;
    const ActorId ada = yard.person({});
    yard.controls[ada].posture.turn = kPi;
    yard.run(3);
    yard.controls[ada].posture.turn = 0;
    yard.run(2);
    expectSureFooted(yard.gauges[ada], 8);
    EXPECT_LT(length(yard.placeOf(ada)), 0.15);
    EXPECT_LT(yard.at(ada, LeftToe).x, yard.at(ada, LeftFoot).x - 0.13);
}

TEST(Gait, KeepsUpWithAGuideRoundACircle) {
    Yard yard;
    const ActorId ada = yard.person({2, 0}, 90);
    double lag = 0;
    yard.run(12, [&] {
        const Point out = direction({0.7 * toSeconds(yard.time)});
        yard.controls[ada] = {.velocity = rightOf(out) * -1.4, .guide = out * 2};
        lag = std::max(lag, yard.time > fromSeconds(1.5) ? length(out * 2 - yard.placeOf(ada)) : 0);
    });
    EXPECT_LT(lag, 0.08);
    expectSureFooted(yard.gauges[ada], 20);
}

TEST(Gait, ClimbsAndDescendsStairs) {
    Layout layout = layouts::room(12, 6);
    layout.storeys = {{{.name = "Up", .level = Level{1}}, {2.4}}};
    layout.grounds.push_back({{.name = "Landing", .level = Level{1}}, {{layouts::rectangle({7, 0}, {12, 6})}}});
    layout.flights = {{.foot = {3, 3}, .head = {7, 3}, .upper = Level{1}}};
    Yard yard(layout);
    const ActorId ada = yard.person({1, 3});
    yard.controls[ada].velocity = {0.7, 0};
    yard.run(11);
    EXPECT_EQ(yard.physics.stateOf(ada).stance.position.level, Level{1});
    EXPECT_NEAR(yard.at(ada).z, 2.4 + 0.9, 0.05);
    yard.controls[ada].velocity = {-0.7, 0};
    yard.run(11);
    EXPECT_NEAR(yard.at(ada).z, 0.9, 0.05);
    EXPECT_LT(yard.gauges[ada].slide, 0.02);
}

TEST(Gait, JumpsAsHighAsItsSpeedSays) {
    for (const double speed : {1.5, 3.0, 6.0}) {
        Yard yard;
        const ActorId ada = yard.person({});
        yard.controls[ada].posture.jump = {speed};
        yard.run(0.05);
        yard.controls[ada] = {};
        double highest = 0;
        yard.run(3, [&] { highest = std::max(highest, yard.at(ada).z - 0.92); });
        EXPECT_NEAR(highest, speed * speed / (2 * 9.81), 0.06);
        EXPECT_TRUE(yard.physics.stateOf(ada).settled);
        EXPECT_NEAR(yard.at(ada).z, 0.92, 0.01);
    }
}

} // namespace
} // namespace troupe
