#include "tests/core/body/yard.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace troupe {
namespace {

using enum BodyPart;

/// Returns whether it fell.
bool shove(Yard& yard, ActorId actor, Point3 push) {
    bool fell = false;
    yard.controls[actor].posture.shoulderPush = push;
    yard.run(0.12);
    yard.controls[actor] = {};
    yard.run(8, [&] { fell = fell || yard.physics.stateOf(actor).down; });
    return fell;
}

TEST(Falling, AShoveIsCaughtWithStepsAndAHardOneIsNot) {
    for (const double degrees : {0, 90, 180, 225}) {
        SCOPED_TRACE(degrees);
        const Point3 way = raised(direction(fromDegrees(degrees)), 0);
        Yard yard;
        const ActorId ada = yard.person({});
        EXPECT_FALSE(shove(yard, ada, way * 40));
        EXPECT_GT(dot(yard.at(ada), way), 0.3);
        EXPECT_GT(yard.gauges[ada].footfalls, 3);
        EXPECT_LT(yard.gauges[ada].slide, 0.02);
        EXPECT_TRUE(shove(yard, ada, way * 80));
        EXPECT_TRUE(yard.physics.stateOf(ada).settled);
    }
}

TEST(Falling, ALimpBodyComesToLieFlatAndStillAndGetsUpAgain) {
    for (const double speed : {0.0, 0.5, 1.4, 3.0, 6.0}) {
        for (const double after : {2.0, 2.15, 2.3}) {
            SCOPED_TRACE(testing::Message() << speed << " m/s for " << after << " s");
            Yard yard;
            const ActorId ada = yard.person({});
            yard.controls[ada].velocity = {speed, 0};
            yard.run(after);
            yard.controls[ada] = {.posture = {.limp = 1}};
            double worstKnee = 0;
            yard.run(5, [&] {
                const Point3 thigh = yard.at(ada, LeftKnee) - yard.at(ada, LeftHip);
                const Point3 hinge = cross(thigh, yard.at(ada, LeftFoot) - yard.at(ada, LeftKnee));
                worstKnee = std::min(worstKnee, dot(hinge, unit(yard.at(ada, LeftHip) - yard.at(ada, RightHip))));
            });
            EXPECT_GT(worstKnee, -0.02) << "a knee bent backwards";
            const PuppetPose lying = yard.physics.frame({}).puppets[0];
            for (const Point3 point : lying.parts) {
                EXPECT_GT(point.z, -0.01);
                EXPECT_LT(point.z, 0.5);
            }
            yard.run(1);
            EXPECT_EQ(yard.physics.frame({}).puppets[0].parts, lying.parts);
            yard.controls[ada] = {};
            double fastest = 0;
            yard.run(5, [&] { fastest = std::max(fastest, length(yard.physics.stateOf(ada).velocity)); });
            EXPECT_LT(fastest, 1.8);
            EXPECT_TRUE(yard.physics.stateOf(ada).settled);
            EXPECT_LT(yard.gauges[ada].stretch, 0.02);
        }
    }
}

TEST(Falling, OneWhoWasPosedLyingStartsOnTheGround) {
    Yard yard;
    const ActorId ada = yard.person({}, 0, 1.75, Gesture::Faint);
    EXPECT_TRUE(yard.physics.stateOf(ada).down);
    EXPECT_LT(length(yard.at(ada, Head) - Point3{-0.71, 0, 0.11}), 0.02);
    yard.run(4);
    EXPECT_TRUE(yard.physics.stateOf(ada).settled);
}

Controls wildControls(RandomStream& random, std::size_t bodies) {
    const auto number = [&](double size) {
        const std::uint64_t oddity = random.bits() % 60;
        return oddity == 0 ? std::nan("") : oddity == 1 ? 1e300 : oddity < 25 ? 0 : size * (2 * random.uniform() - 1);
    };
    const auto vector = [&](double size) { return Point3{number(size), number(size), number(size)}; };
    const auto anybody = [&] { return ActorId(random.bits() % (bodies + 1)); };
    Controls controls{.posture = {{number(1)},
                                  {number(1)},
                                  {number(2)},
                                  {number(2)},
                                  {number(2)},
                                  number(9),
                                  {number(4)},
                                  number(1.2),
                                  vector(20),
                                  vector(20)},
                      .gaze = vector(3),
                      .velocity = inPlan(vector(6)),
                      .strike = Strike{anybody(), vector(30)}};
    for (LimbControl& limb : controls.limbs) {
        limb = {vector(2) + Point3{2, 2, 1}, number(4),
                Handhold{anybody(), static_cast<BodyPart>(random.bits() % kBodyParts)}, vector(40), vector(40)};
        limb.target = random.bits() % 2 == 0 ? limb.target : std::nullopt;
    }
    return controls;
}

RC_GTEST_PROP(Falling, NoControlsBreakABodyAndACopyGoesOnTheSame, (std::uint64_t seed)) {
    RandomStream random(Seed{seed}, {}, {});
    Yard yard(layouts::room(4, 4));
    for (const Point point : {Point{2, 2}, {2, 2}, {1.5, 2.3}}) {
        yard.person(point);
    }
    yard.ball({2.2, 2});
    yard.drum({3, 3}, 20);
    for (int round = 0; round < 6; ++round) {
        for (auto& [actor, controls] : yard.controls) {
            controls = wildControls(random, yard.bodies);
        }
        yard.run(0.5);
    }
    Physics copy = yard.physics;
    yard.run(0.5, [&] { copy.step(); });
    RC_ASSERT(copy.frame({}) == yard.physics.frame({}));
    for (const auto& [actor, gauge] : yard.gauges) {
        RC_ASSERT(gauge.allNumbers);
        RC_ASSERT(gauge.stretch < 0.02);
    }
    for (std::size_t body = 0; body < yard.bodies; ++body) {
        RC_ASSERT(contains(layouts::rectangle({-0.1, -0.1}, {4.1, 4.1}), yard.placeOf(ActorId(body))));
    }
}

} // namespace
} // namespace troupe
