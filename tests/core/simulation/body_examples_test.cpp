#include "core/scenario/bundle.h"
#include "tests/core/simulation/body_rehearsal.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace troupe {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

BodyRehearsal rehearseExample(const std::string& name, const RunOptions& options = {}, int threads = 1) {
    return rehearseBodies(bundledExample(name).value().text, options, threads);
}

/// Of the lower foot, above where it stands.
double heightOfJump(const std::string& speed) {
    RunOptions options;
    options.settings = {{"stealth_speed", speed}};
    const BodyRehearsal run = rehearseExample("stealth", options);
    EXPECT_THAT(run.run.said(), ElementsAre("Boo!", "#$%!", "Ha ha!")) << speed;
    const auto feet = [](const PuppetPose& pose) {
        return std::min(pose[BodyPart::LeftFoot].z, pose[BodyPart::RightFoot].z);
    };
    const std::map<Ticks, PuppetPose> poses = run.posesOf("Lefty");
    double highest = 0;
    for (const auto& [time, pose] : poses) {
        highest = std::max(highest, feet(pose) - feet(poses.begin()->second));
    }
    return highest;
}

TEST(Stealth, LeftyJumpsHigherAfterAQuietApproachThanANoisyOne) {
    const double quiet = heightOfJump("0.3 m/s");
    const double middling = heightOfJump("0.8 m/s");
    const double noisy = heightOfJump("2 m/s");
    EXPECT_GT(quiet, middling + 0.1);
    EXPECT_GT(middling, noisy + 0.05);
    EXPECT_GT(noisy, 0.03);
}

TEST(Stealth, ThreeMotorsPilotFredFromTheKeyboard) {
    RunOptions options;
    for (const auto& [key, from, until] :
         {std::tuple{"left", 0.1, 0.7}, {"up", 1.0, 3.0}, {"right", 4.0, 5.2}, {"up", 6.0, 10.0}}) {
        options.inputs.keys.push_back({fromSeconds(from), "Fred", key, true});
        options.inputs.keys.push_back({fromSeconds(until), "Fred", key, false});
    }
    const BodyRehearsal run = rehearseExample("stealth", options);
    const std::vector<Placement>& track = run.run.track("Fred");
    EXPECT_NEAR(track[38].position.point.y, 2, 0.4);
    EXPECT_NEAR(toDegrees(track[38].heading), 90, 8);
    EXPECT_NEAR(track.back().position.point.y, -2, 0.5);
    EXPECT_THAT(run.run.said(), IsEmpty());
}

TEST(Football, SevenPlayersScoreGoalsOnEverySeed) {
    std::set<std::string> results;
    for (const Seed seed : {Seed{1}, Seed{2}, Seed{3}}) {
        const BodyRehearsal run = rehearseExample("football", {.seed = seed});
        EXPECT_THAT(run.run.problems, IsEmpty());
        EXPECT_EQ(std::ranges::count(run.run.actors, BodyKind::Person, &ActorRecord::body), 7);
        const std::vector<Event> goals = run.run.find(EventKind::Named, "Scores");
        ASSERT_GE(goals.size(), 2);
        EXPECT_EQ(std::stoi(run.run.metric("Match", "reds")) + std::stoi(run.run.metric("Match", "blues")),
                  goals.size());
        results.insert(std::to_string(goals[1].time.value));
    }
    EXPECT_EQ(results.size(), 3);
}

TEST(Football, BodiesAndSignalsAreTheSameOnAnyNumberOfThreads) {
    const BodyRehearsal alone = rehearseExample("football", {.duration = fromSeconds(30)}, 1);
    const BodyRehearsal shared = rehearseExample("football", {.duration = fromSeconds(30)}, 4);
    EXPECT_GT(alone.bodies.size(), 600);
    EXPECT_TRUE(alone.bodies == shared.bodies);
    EXPECT_TRUE(alone.signals == shared.signals);
}

} // namespace
} // namespace troupe
