#include "core/base/enum_names.h"
#include "core/body/posing/gait.h"
#include "core/body/posing/skeleton_pose.h"
#include "tests/support/staged_take.h"

#include <gtest/gtest.h>

namespace troupe {
namespace {

PuppetPose pointsIn(const SkeletonPose& pose, Build build = {}) {
    return pointsOf(placeBones(pose, build), build);
}

double widestGap(const PuppetPose& first, const PuppetPose& second) {
    double gap = 0;
    for (std::size_t part = 0; part < kBodyParts; ++part) {
        gap = std::max(gap, length(first.parts[part] - second.parts[part]));
    }
    return gap;
}

SkeletonPose making(Gesture gesture, double share = 1, Build build = {}, Point3 feet = {}) {
    skeleton::Posture posture = postureOf({});
    addGesture(posture, gesture, share, {});
    return skeletonIn(posture, build, feet, {0.7});
}

std::vector<Gesture> everyGesture() {
    std::vector<Gesture> gestures(namesOf(Gesture{}).size());
    std::ranges::generate(gestures, [next = 0]() mutable { return static_cast<Gesture>(next++); });
    return gestures;
}

TEST(Posing, BonesFittedToTheirOwnPointsComeBackInEveryGesture) {
    for (const Build build : {Build{}, Build{0.6, 0.7}, Build{1.1, 1.02}}) {
        for (const Gesture gesture : everyGesture()) {
            const SkeletonPose posed = making(gesture, 1, build, {5e5, 4e6, 3});
            const SkeletonPose fitted = skeletonFittedTo(pointsIn(posed, build), build);
            EXPECT_LT(widestGap(pointsIn(posed, build), pointsIn(fitted, build)), 0.02) << nameOf(gesture);
            for (const Bone bone : {Bone::Hips, Bone::Chest, Bone::LeftThigh, Bone::RightFoot}) {
                EXPECT_LT(posed.rotations[bone].radiansTo(fitted.rotations[bone]), 0.05)
                    << nameOf(gesture) << nameOf(bone);
            }
        }
    }
}

TEST(Posing, NoFittedBoneFlipsOnTheWayIntoAnyGesture) {
    for (const Gesture gesture : everyGesture()) {
        SkeletonPose last = skeletonFittedTo(pointsIn(making(gesture, 0)), {});
        for (int step = 1; step <= 100; ++step) {
            const SkeletonPose next = skeletonFittedTo(pointsIn(making(gesture, step / 100.0)), {});
            for (const Bone bone : kAllBones) {
                ASSERT_LT(last.rotations[bone].radiansTo(next.rotations[bone]), 0.25)
                    << nameOf(gesture) << nameOf(bone);
            }
            last = next;
        }
    }
}

TEST(Posing, AFittedElbowIsAHingeHoweverTightlyItFoldsAndHoweverFarBackItIs) {
    for (const double upper : {-1.9, -1.0, 0.0, 1.5, 2.8}) {
        for (const double fold : {1.2, 2.0, 2.6}) {
            skeleton::Posture posture;
            posture.arms[0] = {upper, upper + fold, 0.5};
            const SkeletonPose fitted = skeletonFittedTo(pointsIn(skeletonIn(posture, {}, {}, {})), {});
            EXPECT_LT(fitted.rotations[Bone::LeftForearm].radiansTo(Rotation::about({0, 1, 0}, -fold)), 0.35)
                << upper << " " << fold;
        }
    }
}

TEST(Posing, ABlendDoesNotFlipAsTwoElbowsComeHalfATurnApart) {
    const auto bent = [](double radians) {
        SkeletonPose pose{};
        pose.rotations[Bone::LeftForearm] = Rotation::about({0, 1, 0}, radians);
        return pose;
    };
    EXPECT_LT(widestGap(pointsIn(blended(bent(-1.5), bent(1.6), 0.5)), pointsIn(blended(bent(-1.5), bent(1.7), 0.5))),
              0.02);
}

TEST(Posing, APuppetWhosePointsAllCoincideStillHasBones) {
    EXPECT_LT(widestGap(pointsIn(skeletonFittedTo({.gaze = {}}, {})), {}), 2);
}

TEST(Posing, AStooperReachesTheGroundAnOfferIsHeldOutAndACheerIsOverhead) {
    EXPECT_LT(pointsIn(making(Gesture::Stoop))[BodyPart::RightHand].z, 0.25);
    EXPECT_NEAR(pointsIn(making(Gesture::Stoop))[BodyPart::LeftToe].z, 0, 0.01);
    EXPECT_GT(length(inPlan(pointsIn(making(Gesture::Offer))[BodyPart::RightHand])), 0.5);
    const PuppetPose cheer = pointsIn(making(Gesture::Cheer));
    EXPECT_GT(std::min(cheer[BodyPart::LeftHand].z, cheer[BodyPart::RightHand].z), cheer[BodyPart::Head].z + 0.1);
}

/// The furthest that any point of the only actor moves from one picture to the next, at 240 pictures a second.
double widestJump(const Take& take) {
    double widest = 0;
    std::optional<PuppetPose> last;
    std::vector<ActorPose> poses;
    for (int picture = 0; picture <= 4 * 240; ++picture) {
        take.posesAt(picture / 240.0, poses);
        const PuppetPose now = pointsIn(Poser(take, picture / 240.0, poses).skeletonOf(poses.at(0), 0), buildOf({}));
        widest = std::max(widest, widestGap(last.value_or(now), now));
        last = now;
    }
    return widest;
}

TEST(Posing, NoPartJumpsAsABodyPassesFromPosedToSimulatedAndBack) {
    StagedTake staged({"Ann"});
    PuppetPose puppet = pointsIn(making(Gesture::Surrender, 1, buildOf({}), {0.2, 0, 0}), buildOf({}));
    puppet.actor = ActorId(0);
    for (Ticks time; time <= Ticks{240}; time += kPoseInterval) {
        puppet.presence = std::min({1.0, 2 * (toSeconds(time) - 1), 2 * (3 - toSeconds(time))});
        if (puppet.presence > 0) {
            staged.writer.recordBodies({time, {puppet}});
        }
        staged.runTo(static_cast<int>(time.value / kMotionStep.value),
                     [](int /*step*/) { return StagedTake::Frame{{ActorId(0)}}; });
    }
    const Take take = staged.finish();
    EXPECT_LT(widestJump(take), 0.02);
    const std::array poses{*take.poseOf(ActorId(0), 2)};
    EXPECT_LT(widestGap(pointsIn(Poser(take, 2, poses).skeletonOf(poses[0], 0), buildOf({})), puppet), 0.01);
}

TEST(Posing, ABodySitsDownAndLiesBackSlowlyWithoutTurning) {
    StagedTake staged({"Ann"});
    const auto standing = [](int /*step*/) { return StagedTake::Frame{{ActorId(0)}}; };
    staged.runTo(4, standing);
    staged.writer.recordChange(fromSeconds(0.5), ActorId(0), Gesture::Sit);
    staged.runTo(21, standing);
    staged.writer.recordChange(fromSeconds(2.2), ActorId(0), Gesture::Lie);
    staged.runTo(40, standing);
    EXPECT_LT(widestJump(staged.finish()), 0.02);
    for (const Gesture gesture : {Gesture::Sit, Gesture::Lie}) {
        for (int tenths = 1; tenths <= 10; ++tenths) {
            const PuppetPose pose = pointsIn(making(gesture, tenths / 10.0));
            EXPECT_NEAR(pose[BodyPart::LeftFoot].z, 0.1, 0.06) << tenths;
            EXPECT_GT(dot(inPlan(pose[BodyPart::LeftFoot]), direction({0.7})), -0.01) << tenths;
        }
    }
}

TEST(Posing, NoPartJumpsAsARiderGetsOnAndOff) {
    StagedTake staged({"Ann"});
    staged.runTo(40, [](int step) {
        const bool rides = step >= 10 && step < 25;
        return StagedTake::Frame{{ActorId(0), {}, {rides ? 0.9 : 0}, {}, rides ? Gesture::Cycle : Gesture::None}};
    });
    EXPECT_LT(widestJump(staged.finish()), 0.02);
}

TEST(Posing, NoPartJumpsAsAWalkerStartsAndStopsDead) {
    StagedTake staged({"Ann"});
    staged.runTo(40,
                 [](int step) { return StagedTake::Frame{{ActorId(0), {{0.14 * std::clamp(step - 10, 0, 13), 0}}}}; });
    EXPECT_LT(widestJump(staged.finish()), 0.03);
}

TEST(Posing, NoPartJumpsAsOneGestureGivesWayToAnother) {
    StagedTake staged({"Ann"});
    int step = 0;
    for (const Gesture gesture : {Gesture::None, Gesture::Stoop, Gesture::Offer, Gesture::None}) {
        staged.writer.recordChange(kMotionStep * (step + 1), ActorId(0), gesture);
        staged.runTo(step += 10, [](int /*step*/) { return StagedTake::Frame{{ActorId(0)}}; });
    }
    EXPECT_LT(widestJump(staged.finish()), 0.03);
}

} // namespace
} // namespace troupe
