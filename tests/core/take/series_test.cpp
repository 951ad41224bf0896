#include "core/base/space.h"
#include "core/take/body_records.h"
#include "core/take/series_codec.h"
#include "tests/support/failure_of.h"
#include "tests/support/plain_sql.h"
#include "tests/support/staged_take.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::HasSubstr;

constexpr Point kOrigin{512000, 5403000};

BodyFrame movingAt(Ticks time) {
    const double seconds = toSeconds(time);
    PuppetPose puppet{.actor = ActorId(0), .planted = {true, seconds < 1}, .presence = std::min(seconds, 1.0)};
    for (std::size_t part = 0; part < kBodyParts; ++part) {
        const auto number = static_cast<double>(part);
        puppet.parts[part] = raised(kOrigin + Point{seconds, 0.1 * std::sin(seconds + number)}, 0.1 * number);
    }
    const PropPose ball{ActorId(1), raised(kOrigin, seconds), {0.11}, {0, std::sin(seconds), 0, std::cos(seconds)}};
    return {time, {puppet}, {ball}, {{ActorId(0), BodyPart::RightHand, {12.3, 0, -4}}}};
}

SignalFrame signalsOf(Ticks time) {
    return {time,
            {{ActorId(0), "pace", ReadingKind::Number, {toSeconds(time) / 3, kSpeed}},
             {ActorId(0), "Chase", ReadingKind::Activation, {2}, 0.25},
             {ActorId(1), "near", ReadingKind::Truth, {1}}},
            {{"Drone", {time, raised(kOrigin, 3.1), {1, 2, toSeconds(time)}}}}};
}

class Series : public testing::Test {
protected:
    /// Both are recorded from one step to another, and frames up to the latter.
    void record(int first, int last) {
        staged.runTo(first - 1);
        for (int step = first; step <= last; ++step) {
            for (const std::int64_t before : {4, 2, 0}) {
                staged.writer.recordBodies(movingAt(kMotionStep * step - Ticks{before}));
            }
            staged.writer.recordSignals(signalsOf(kMotionStep * step));
            staged.runTo(step);
        }
    }

    StagedTake staged{{"Ann", "Ball"}, {.layout = {.origin = kOrigin}}};
};

TEST_F(Series, BodiesComeBackToTheMillimetreAtAnyTimeAndInAnyOrder) {
    record(0, 100);
    const Take take = staged.finish();
    for (const std::int64_t tick : {599, 0, 121, 25, 600, 241, 3, 360, 120}) {
        const BodyFrame played = take.bodiesAt(toSeconds({tick}));
        const BodyFrame wanted = movingAt({tick});
        ASSERT_EQ(played.puppets.size(), 1U) << tick;
        for (std::size_t part = 0; part < kBodyParts; ++part) {
            EXPECT_LT(length(played.puppets[0].parts[part] - wanted.puppets[0].parts[part]), 0.001) << tick;
        }
        EXPECT_NEAR(played.puppets[0].presence, wanted.puppets[0].presence, 0.001);
        EXPECT_EQ(played.puppets[0].planted, wanted.puppets[0].planted);
        EXPECT_LT(length(played.props.at(0).centre - wanted.props[0].centre), 0.001);
        EXPECT_NEAR(played.props[0].turn[1], wanted.props[0].turn[1], 0.001);
        EXPECT_EQ(played.pulls, wanted.pulls);
    }
}

TEST_F(Series, SignalsComeBackExactlyAsOfTheLastStep) {
    record(10, 50);
    staged.runTo(90);
    const Take take = staged.finish();
    EXPECT_EQ(take.signalsAt({125}), signalsOf({120}));
    EXPECT_EQ(take.signalsAt({60}), signalsOf({60}));
    for (const std::int64_t tick : {-6, 59, 306, 9999}) {
        EXPECT_TRUE(take.signalsAt({tick}).readings.empty()) << tick;
    }
}

TEST_F(Series, APuppetFadesBetweenAFrameThatHasItAndOneThatDoesNot) {
    record(20, 30);
    staged.runTo(50);
    const Take take = staged.finish();
    EXPECT_TRUE(take.bodiesAt(toSeconds({114})).puppets.empty());
    EXPECT_NEAR(take.bodiesAt(toSeconds({115})).puppets.at(0).presence, 0.5, 0.01);
    EXPECT_NEAR(take.bodiesAt(toSeconds({181})).puppets.at(0).presence, 0.5, 0.01);
    EXPECT_TRUE(take.bodiesAt(toSeconds({182})).puppets.empty());
}

TEST_F(Series, CanBeReadWhileTheyAreWritten) {
    staged.runTo(20);
    Take take(staged.path);
    EXPECT_TRUE(take.bodiesAt(3).puppets.empty());
    record(21, 45);
    EXPECT_TRUE(take.bodiesAt(3).puppets.empty());
    ASSERT_TRUE(take.refresh());
    EXPECT_EQ(take.bodiesAt(3).puppets.size(), 1U);
    EXPECT_EQ(take.signalsAt(kNever), signalsOf({240}));
}

TEST_F(Series, ASecondFrameOfOneMomentAddsToTheFirst) {
    staged.writer.recordBodies({{}, {{.actor = ActorId(1)}}});
    staged.writer.recordBodies({{}, {{.actor = ActorId(0)}}});
    staged.writer.recordBodies({{}, {{.actor = ActorId(1), .presence = 0.5}}});
    staged.runTo(0);
    const BodyFrame frame = staged.finish().bodiesAt(0);
    ASSERT_EQ(frame.puppets.size(), 2U);
    EXPECT_EQ(frame.puppets[1].presence, 0.5);
}

TEST_F(Series, ABodyAtRestTakesNextToNoRoom) {
    for (int step = 1; step <= 600; ++step) {
        for (const std::int64_t before : {4, 2, 0}) {
            BodyFrame frame = movingAt({60});
            frame.time = kMotionStep * step - Ticks{before};
            staged.runTo(step - 1);
            staged.writer.recordBodies(frame);
        }
    }
    staged.runTo(600);
    staged.finish();
    EXPECT_LT(std::stoi(plainSql(staged.path, "SELECT sum(length(data)) FROM bodies")), 60 * 100);
}

TEST_F(Series, DamageIsReported) {
    record(0, 30);
    staged.finish();
    plainSql(staged.path, "UPDATE signals SET data = substr(data, 1, 20); DELETE FROM actors WHERE id = 1");
    EXPECT_THAT(failureOf([&] { (void)Take(staged.path).signalsAt({60}); }), HasSubstr("damaged"));
    EXPECT_THAT(failureOf([&] { (void)Take(staged.path).bodiesAt(1); }), HasSubstr("damaged"));
}

TEST(SeriesCodec, NoChangedByteLetsOutAnUnknownActor) {
    const std::string bodies = encodeFrames(std::array{movingAt({2}), movingAt({4})}, kOrigin);
    const std::string signals = encodeFrames(std::array{signalsOf({0}), signalsOf({6})}, kOrigin);
    RandomStream random(Seed{1}, keyOf("damage"), {});
    const auto damaged = [&](std::string bytes) {
        bytes[random.below(bytes.size())] = static_cast<char>(random.bits());
        return bytes;
    };
    const auto known = [](const auto& record) { return record.actor.index() < 2; };
    int refused = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::vector<BodyFrame> poses;
        std::vector<SignalFrame> readings;
        refused += decodeFrames(damaged(bodies), kOrigin, 2, poses) ? 0 : 1;
        refused += decodeFrames(damaged(signals), kOrigin, 2, readings) ? 0 : 1;
        EXPECT_TRUE(poses.empty() || std::ranges::all_of(poses.back().puppets, known));
        EXPECT_TRUE(readings.empty() || std::ranges::all_of(readings.back().readings, known));
    }
    EXPECT_GT(refused, 100);
}

} // namespace
} // namespace troupe
