#include "core/base/enum_names.h"
#include "core/body/posing/skeleton_pose.h"
#include "core/scenario/bundle.h"
#include "core/simulation/production.h"
#include "core/take/take_writer.h"
#include "tests/support/scratch_folder.h"

#include <gtest/gtest.h>

#include <map>

namespace troupe {
namespace {

constexpr int kPicturesASecond = 120;

struct Worst {
    double value = 0;
    std::string where;
};

/// The most that anything changes from one picture to the next: in degrees, and in metres as seen from the hips.
struct Jolts {
    Worst turn;
    Worst move;
    int compared = 0;

    void compare(const PlacedBones& from, const PlacedBones& to, const ActorRecord& actor, double seconds) {
        const auto note = [&](Worst& worst, double value, std::string_view what) {
            if (!(value <= worst.value)) {
                worst = {value,
                         (testing::Message() << actor.name << ", " << what << ", " << seconds << " s").GetString()};
            }
        };
        for (const Bone bone : kAllBones) {
            note(turn, from[bone].rotation.radiansTo(to[bone].rotation) * 180 / kPi, nameOf(bone));
        }
        const PuppetPose before = pointsOf(from, buildOf(actor.appearance));
        const PuppetPose after = pointsOf(to, buildOf(actor.appearance));
        const Point3 travel = after[BodyPart::Pelvis] - before[BodyPart::Pelvis];
        for (std::size_t part = 0; part < kBodyParts; ++part) {
            note(move, length(after.parts[part] - before.parts[part] - travel), nameOf(static_cast<BodyPart>(part)));
        }
        ++compared;
    }
};

/// Of everybody while they are simulated at all, and for a moment before and after.
Jolts joltsIn(const Take& take) {
    Jolts jolts;
    std::map<ActorId, PlacedBones> last;
    for (int picture = 0; picture < kPicturesASecond * toSeconds(take.recordedUntil()); ++picture) {
        const double seconds = static_cast<double>(picture) / kPicturesASecond;
        const Poser poser(take, seconds, {});
        std::map<ActorId, PlacedBones> now;
        for (const double near : {std::max(0.0, seconds - 0.1), seconds + 0.1}) {
            for (const PuppetPose& puppet : take.bodiesAt(near).puppets) {
                const std::optional<ActorPose> pose = take.poseOf(puppet.actor, seconds);
                if (pose && !now.contains(puppet.actor)) {
                    now[puppet.actor] = placeBones(poser.skeletonOf(*pose, pose->elevation.value),
                                                   buildOf(take.actors()[puppet.actor.index()].appearance));
                }
            }
        }
        for (const auto& [actor, bones] : now) {
            if (last.contains(actor)) {
                jolts.compare(last.at(actor), bones, take.actors()[actor.index()], seconds);
            }
        }
        last = std::move(now);
    }
    return jolts;
}

void expectSmooth(const std::string& script) {
    const Production production = prepare({"test.trp", script}, {});
    ASSERT_TRUE(production.ready());
    const ScratchFolder folder;
    TakeWriter writer(folder / "run.take", *production.header);
    run(production, writer);
    writer.finish();
    const Jolts jolts = joltsIn(Take(folder / "run.take"));
    EXPECT_GT(jolts.compared, 10 * kPicturesASecond);
    EXPECT_LT(jolts.turn.value, 20) << jolts.turn.where;
    EXPECT_LT(jolts.move.value, 0.12) << jolts.move.where;
}

TEST(SmoothBodies, NothingFlicksInTheExamples) {
    for (const std::string name : {"football", "stealth", "station"}) {
        SCOPED_TRACE(name);
        expectSmooth(bundledExample(name).value().text);
    }
}

TEST(SmoothBodies, NothingFlicksInTheLibrarysActions) {
    expectSmooth(R"(scenario "S" { lasts 45 s }  use library.bodies
        ground Floor { area rectangle((-10, -10), (10, 10)) }
        role Ball: Prop { footprint 22 cm across  loose weighing 0.43 kg bouncing 60% and rolls }
        prop Toy: Ball at (5, 1)
        actor Bob: Pedestrian at (0, 0)
        actor Ann: Pedestrian at (-4, 0) {
          routine Hug(Bob) then HoldHands((3, 0), Bob) then Lift(Toy) then HandOver(Toy, Bob) then Stagger then FallDown then Handshake(Bob)
        })");
}

} // namespace
} // namespace troupe
