#include "core/body/posing/bones.h"

#include "core/body/posing/poles.h"

namespace troupe {
namespace {

using namespace skeleton;

// As in `person.glsl`.
constexpr double kShoulderOut = 0.19;
constexpr double kNod = 1.52;
constexpr double kLegOut = 0.088;
constexpr double kMiddleOfHead = 1.63;

constexpr Point3 kForward{1, 0, 0};
constexpr Point3 kLeftward{0, 1, 0};

struct BoneShape {
    std::optional<Bone> parent;
    Point3 joint;
    Point3 end;
};

constexpr ByBone<BoneShape> kShapes{{{
    {std::nullopt, {0, 0, kHip}, {0, 0, kHip + 0.1}},
    {Bone::Hips, {0, 0, kHip}, {0, 0, kShoulder}},
    {Bone::Chest, {0, 0, kNod}, {0, 0, kHeight}},
    {Bone::Chest, {0, kShoulderOut, kShoulder}, {0, kArmOut, kElbow}},
    {Bone::LeftUpperArm, {0, kArmOut, kElbow}, {0, kArmOut, kPalm}},
    {Bone::Chest, {0, -kShoulderOut, kShoulder}, {0, -kArmOut, kElbow}},
    {Bone::RightUpperArm, {0, -kArmOut, kElbow}, {0, -kArmOut, kPalm}},
    {Bone::Hips, {0, kLegOut, kHip}, {0, kLegOut, kKnee}},
    {Bone::LeftThigh, {0, kLegOut, kKnee}, {0, kLegOut, kAnkle}},
    {Bone::LeftShin, {0, kLegOut, kAnkle}, {kToe, kLegOut, 0}},
    {Bone::Hips, {0, -kLegOut, kHip}, {0, -kLegOut, kKnee}},
    {Bone::RightThigh, {0, -kLegOut, kKnee}, {0, -kLegOut, kAnkle}},
    {Bone::RightShin, {0, -kLegOut, kAnkle}, {kToe, -kLegOut, 0}},
    {Bone::Hips, {0, 0, kHip}, {0.1, 0, kKnee}},
    {Bone::Hips, {0, 0, kHip}, {-0.1, 0, kKnee}},
}}};

/// The bones and points of one half of the body.
struct Half {
    double sign;
    Bone upperArm, forearm, thigh, shin, foot;
    BodyPart shoulder, elbow, hand, hip, knee, ankle, toe;
};

constexpr std::array kHalves{Half{1, Bone::LeftUpperArm, Bone::LeftForearm, Bone::LeftThigh, Bone::LeftShin,
                                  Bone::LeftFoot, BodyPart::LeftShoulder, BodyPart::LeftElbow, BodyPart::LeftHand,
                                  BodyPart::LeftHip, BodyPart::LeftKnee, BodyPart::LeftFoot, BodyPart::LeftToe},
                             Half{-1, Bone::RightUpperArm, Bone::RightForearm, Bone::RightThigh, Bone::RightShin,
                                  Bone::RightFoot, BodyPart::RightShoulder, BodyPart::RightElbow, BodyPart::RightHand,
                                  BodyPart::RightHip, BodyPart::RightKnee, BodyPart::RightFoot, BodyPart::RightToe}};

/// The top goes forwards, and what hangs goes back.
Rotation pitch(double radians) {
    return Rotation::about(kLeftward, radians);
}

Rotation yaw(double radians) {
    return Rotation::about(kUp, radians);
}

/// The middle of what a joint can do, within its parent.
Rotation midRangeOf(Bone bone) {
    switch (bone) {
    case Bone::LeftForearm:
    case Bone::RightForearm:
    case Bone::LeftUpperArm:
    case Bone::RightUpperArm: return pitch(-1.2);
    case Bone::LeftShin:
    case Bone::RightShin: return pitch(1.2);
    case Bone::LeftThigh:
    case Bone::RightThigh: return pitch(-0.6);
    default: return {};
    }
}

/// The shorter way between two rotations flips as they come half a turn apart. The way past `middle` does not.
Rotation blendedPast(Rotation middle, Rotation from, Rotation to, double share) {
    const auto offsetOf = [&](Rotation turn) {
        const auto [x, y, z, w] = middle.inverse() * turn;
        return unit(Point3{x, y, z}) * std::copysign(middle.radiansTo(turn), w);
    };
    const Point3 offset = mixed(offsetOf(from), offsetOf(to), share);
    return middle * Rotation::about(unit(offset), length(offset));
}

/// Given every other bone's rotation on the stage. The front of a hem goes with whichever thigh leads.
SkeletonPose completed(Point3 root, ByBone<Rotation> onStage) {
    const Rotation left = onStage[Bone::LeftThigh];
    const Rotation right = onStage[Bone::RightThigh];
    const double apart = std::acos(std::clamp(dot(left * kUp, right * kUp), -1.0, 1.0));
    const double parting = std::max(apart / 2 - 0.1, 0.0);
    onStage[Bone::FrontHem] = left.towards(right, 0.5) * pitch(-parting);
    onStage[Bone::BackHem] = left.towards(right, 0.5) * pitch(parting);
    SkeletonPose pose{root, onStage};
    for (const Bone bone : kAllBones) {
        if (const auto parent = parentOf(bone)) {
            pose.rotations[bone] = onStage[*parent].inverse() * onStage[bone];
        }
    }
    return pose;
}

/// The part of `vector` that is at right angles to `axis`, made of unit length.
Point3 across(Point3 vector, Point3 axis) {
    const Point3 rest = vector - axis * dot(vector, axis);
    return length(rest) > 1e-9 ? unit(rest) : Rotation::between(kUp, axis) * kForward;
}

Point3 directionOr(Point3 vector, Point3 otherwise) {
    return length(vector) > 1e-9 ? unit(vector) : otherwise;
}

/// The axis that turns one bone of a limb to the other. The straighter the limb, the less they say, and the more it is
/// the usual one.
Point3 hingeOf(Point3 from, Point3 to, Point3 usual) {
    return cross(unit(from), unit(to)) + usual * (0.6 * std::max(0.0, dot(unit(from), unit(to))));
}

/// Lays the bones along the points one after the other, each from where the last has really ended.
class Fitter {
public:
    Fitter(const PuppetPose& puppet, Build build) : puppet_(puppet), build_(build) {}

    SkeletonPose fit() {
        fitTrunk();
        for (const Half& half : kHalves) {
            fitArm(half);
            fitLeg(half);
            fitFoot(half);
        }
        return completed(joints_[Bone::Hips], onStage_);
    }

private:
    void attach(Bone bone) {
        const Bone parent = parentOf(bone).value_or(bone);
        joints_[bone] = joints_[parent] + onStage_[parent] * restOffsetOf(bone, build_);
    }

    [[nodiscard]] Rotation aimed(Bone bone, Rotation from, Point3 way) const {
        return Rotation::between(from * restTipOf(bone, build_), way) * from;
    }

    void fitTrunk() {
        const Point3 root = mixed(puppet_[BodyPart::LeftHip], puppet_[BodyPart::RightHip], 0.5);
        const Point3 spine = directionOr(puppet_[BodyPart::Chest] - root, kUp);
        const Point3 hips = directionOr(puppet_[BodyPart::LeftHip] - puppet_[BodyPart::RightHip], kLeftward);
        const Point3 shoulders = across(puppet_[BodyPart::LeftShoulder] - puppet_[BodyPart::RightShoulder], spine);
        joints_[Bone::Hips] = joints_[Bone::Chest] = root;
        onStage_[Bone::Hips] = Rotation::ofAxes(cross(hips, across(spine, hips)), across(spine, hips));
        onStage_[Bone::Chest] = Rotation::ofAxes(cross(shoulders, spine), spine);
        const Point3 gaze = directionOr(puppet_.gaze, cross(shoulders, spine));
        const Point3 neck = directionOr(puppet_[BodyPart::Head] - puppet_[BodyPart::Chest], spine);
        // The shoulders say which way is up for one who looks along their own neck.
        onStage_[Bone::Head] =
            Rotation::ofAxes(gaze, across(neck + cross(gaze, shoulders) * (0.3 * std::abs(dot(gaze, neck))), gaze));
    }

    /// From the joint of a limb's upper bone, in the axes of that bone's parent.
    [[nodiscard]] Point3 lineOf(Bone upper, Point3 end) const {
        return onStage_[parentOf(upper).value_or(upper)].inverse() * directionOr(end - joints_[upper], kUp * -1);
    }

    void fitArm(const Half& half) {
        attach(half.upperArm);
        const Point3 line = lineOf(half.upperArm, puppet_[half.hand]);
        const Point3 usual = onStage_[Bone::Chest] * cross(line, elbowPole(half.sign, line));
        const Point3 upper = puppet_[half.elbow] - puppet_[half.shoulder];
        const Point3 lower = puppet_[half.hand] - puppet_[half.elbow];
        fitLimb(half.upperArm, half.forearm, puppet_[half.elbow], puppet_[half.hand], hingeOf(lower, upper, usual));
    }

    void fitLeg(const Half& half) {
        attach(half.thigh);
        const Point3 line = lineOf(half.thigh, puppet_[half.ankle]);
        const Point3 usual = onStage_[Bone::Hips] * cross(poleCarried(kForward, kUp * -1, line), line);
        const Point3 upper = puppet_[half.knee] - puppet_[half.hip];
        const Point3 lower = puppet_[half.ankle] - puppet_[half.knee];
        fitLimb(half.thigh, half.shin, puppet_[half.knee], puppet_[half.ankle], hingeOf(upper, lower, usual));
    }

    /// Both bones have their left along the hinge, so neither rolls against the other however tightly they fold.
    void fitLimb(Bone upper, Bone lower, Point3 middle, Point3 end, Point3 hinge) {
        const auto lay = [&](Bone bone, Point3 tip) {
            const Point3 up = directionOr(joints_[bone] - tip, kUp);
            onStage_[bone] = aimed(bone, Rotation::ofAxes(cross(across(hinge, up), up), up), up * -1);
        };
        lay(upper, middle);
        attach(lower);
        lay(lower, end);
    }

    /// Under an upright body the sole is level from side to side, however the shin slopes.
    void fitFoot(const Half& half) {
        const Point3 way = puppet_[half.toe] - puppet_[half.ankle];
        const Rotation foot = aimed(half.foot, onStage_[half.shin], way);
        const Point3 side = foot * kLeftward;
        const Point3 level = cross(kUp, unit(way));
        const double share = eased(0.2, 0.8, (onStage_[half.shin] * kUp).z) * eased(0, 0.85, dot(level, side));
        onStage_[half.foot] = foot.towards(Rotation::between(side, level) * foot, share);
    }

    const PuppetPose& puppet_;
    Build build_;
    ByBone<Point3> joints_{};
    ByBone<Rotation> onStage_{};
};

} // namespace

std::optional<Bone> parentOf(Bone bone) {
    return kShapes[bone].parent;
}

Point3 restJointOf(Bone bone, Build build) {
    return build.scaled(kShapes[bone].joint);
}

Point3 restOffsetOf(Bone bone, Build build) {
    const auto parent = parentOf(bone);
    return restJointOf(bone, build) - (parent ? restJointOf(*parent, build) : Point3{});
}

Point3 restTipOf(Bone bone, Build build) {
    return build.scaled(kShapes[bone].end - kShapes[bone].joint);
}

PlacedBones placeBones(const SkeletonPose& pose, Build build) {
    PlacedBones placed{};
    for (const Bone bone : kAllBones) {
        placed[bone] = PlacedBone{pose.root, pose.rotations[bone]};
        if (const auto parent = parentOf(bone)) {
            const auto [joint, rotation] = placed[*parent];
            placed[bone] = PlacedBone{joint + rotation * restOffsetOf(bone, build), rotation * pose.rotations[bone]};
        }
    }
    return placed;
}

PuppetPose pointsOf(const PlacedBones& bones, Build build) {
    const auto tip = [&](Bone bone) { return bones[bone].joint + bones[bone].rotation * restTipOf(bone, build); };
    const PlacedBone& head = bones[Bone::Head];
    PuppetPose points{.gaze = head.rotation * kForward};
    points[BodyPart::Pelvis] = bones[Bone::Hips].joint;
    points[BodyPart::Chest] = tip(Bone::Chest);
    points[BodyPart::Head] = head.joint + head.rotation * kUp * ((kMiddleOfHead - kNod) * build.tall);
    for (const Half& half : kHalves) {
        points[half.shoulder] = bones[half.upperArm].joint;
        points[half.elbow] = bones[half.forearm].joint;
        points[half.hand] = tip(half.forearm);
        points[half.hip] = bones[half.thigh].joint;
        points[half.knee] = bones[half.shin].joint;
        points[half.ankle] = bones[half.foot].joint;
        points[half.toe] = tip(half.foot);
    }
    return points;
}

SkeletonPose skeletonIn(const Posture& posture, Build build, Point3 feet, Radians heading) {
    const Rotation whole = pitch(posture.topple);
    // `person.glsl` widens a body after it has bent it, which draws out to the side an arm that points that way.
    const auto widened = [&](Rotation limb) { return Rotation::between(limb * kUp, build.scaled(limb * kUp)) * limb; };
    ByBone<Rotation> turns{};
    turns[Bone::Hips] = whole * pitch(posture.lean);
    turns[Bone::Chest] = turns[Bone::Hips] * yaw(posture.twist);
    turns[Bone::Head] = turns[Bone::Hips] * yaw(posture.gaze) * pitch(posture.nod);
    for (std::size_t side = 0; side < kHalves.size(); ++side) {
        const Half& half = kHalves[side];
        const Arm& arm = posture.arms[side];
        const Rotation shoulder =
            turns[Bone::Chest] * yaw(-half.sign * arm.swivel) * Rotation::about(kForward, half.sign * arm.spread);
        turns[half.upperArm] = widened(shoulder * pitch(-arm.upper));
        turns[half.forearm] = widened(shoulder * pitch(-arm.fore));
        turns[half.thigh] = whole * pitch(-posture.legs[side].thigh);
        turns[half.shin] = whole * pitch(-posture.legs[side].shin);
        turns[half.foot] = whole * pitch(-posture.legs[side].foot);
    }
    SkeletonPose pose = completed(feet + kUp * ((kHip + posture.rise) * build.tall), turns);
    pose.rotations[Bone::Hips] = yaw(heading.value + posture.turn) * pose.rotations[Bone::Hips];
    return pose;
}

SkeletonPose skeletonFittedTo(const PuppetPose& puppet, Build build) {
    return Fitter(puppet, build).fit();
}

SkeletonPose blended(const SkeletonPose& from, const SkeletonPose& to, double share) {
    SkeletonPose pose{mixed(from.root, to.root, share), {}};
    for (const Bone bone : kAllBones) {
        pose.rotations[bone] = parentOf(bone)
                                   ? blendedPast(midRangeOf(bone), from.rotations[bone], to.rotations[bone], share)
                                   : from.rotations[bone].towards(to.rotations[bone], share);
    }
    return pose;
}

} // namespace troupe
