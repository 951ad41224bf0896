#include "core/exchange/animation/rig.h"

#include "core/exchange/animation/axes.h"

namespace troupe {
namespace {

/// Takes the bone from rest to the T-pose.
Rotation raising(Bone bone) {
    const bool left = bone == Bone::LeftUpperArm || bone == Bone::LeftForearm;
    const bool right = bone == Bone::RightUpperArm || bone == Bone::RightForearm;
    return left || right ? Rotation::about({1, 0, 0}, left ? kPi / 2 : -kPi / 2) : Rotation{};
}

class RigBuilder {
public:
    explicit RigBuilder(Build build) : build_(build) {}

    std::size_t add(std::string_view name, std::size_t parent, Bone bone) {
        rig.push_back({name, parent, bone, along(bone, 0)});
        return rig.size() - 1;
    }

    std::size_t addFixed(std::string_view name, std::size_t parent, Point3 position, std::optional<Point3> end = {}) {
        rig.push_back({name, parent, std::nullopt, position, end});
        return rig.size() - 1;
    }

    void addLast(std::string_view name, std::size_t parent, Bone bone) {
        add(name, parent, bone);
        rig.back().end = along(bone, 1);
    }

    void addArm(const std::array<std::string_view, 4>& names, std::size_t spine, Bone upper, Bone lower) {
        constexpr double kCollar = 0.2;
        constexpr double kWrist = 0.82;
        const std::size_t collar = addFixed(names[0], spine, mixed(along(Bone::Chest, 1), along(upper, 0), kCollar));
        addFixed(names[3], add(names[2], add(names[1], collar, upper), lower), along(lower, kWrist), along(lower, 1));
    }

    void addLeg(const std::array<std::string_view, 4>& names, Bone thigh, Bone shin, Bone foot) {
        constexpr double kBall = 0.7;
        addFixed(names[3], add(names[2], add(names[1], add(names[0], 0, thigh), shin), foot), along(foot, kBall),
                 along(foot, 1));
    }

    [[nodiscard]] Point3 along(Bone bone, double share) const {
        return pointInRig(bone, restJointOf(bone, build_) + restTipOf(bone, build_) * share, build_);
    }

    Rig rig;

private:
    Build build_;
};

} // namespace

Rig rigOf(Build build, Hems hems) {
    RigBuilder builder(build);
    const std::size_t hips = builder.add("Hips", 0, Bone::Hips);
    const std::size_t spine = builder.add("Spine", hips, Bone::Chest);
    builder.addLast("Head", builder.addFixed("Neck", spine, builder.along(Bone::Chest, 1)), Bone::Head);
    builder.addArm({"LeftShoulder", "LeftArm", "LeftForeArm", "LeftHand"}, spine, Bone::LeftUpperArm,
                   Bone::LeftForearm);
    builder.addArm({"RightShoulder", "RightArm", "RightForeArm", "RightHand"}, spine, Bone::RightUpperArm,
                   Bone::RightForearm);
    builder.addLeg({"LeftUpLeg", "LeftLeg", "LeftFoot", "LeftToeBase"}, Bone::LeftThigh, Bone::LeftShin,
                   Bone::LeftFoot);
    builder.addLeg({"RightUpLeg", "RightLeg", "RightFoot", "RightToeBase"}, Bone::RightThigh, Bone::RightShin,
                   Bone::RightFoot);
    if (hems == Hems::With) {
        builder.addLast("FrontHem", hips, Bone::FrontHem);
        builder.addLast("BackHem", hips, Bone::BackHem);
    }
    return std::move(builder.rig);
}

Point3 offsetOf(const Rig& rig, std::size_t joint) {
    return rig[joint].position - (joint == 0 ? Point3{} : rig[rig[joint].parent].position);
}

Rotation turnOf(Bone bone, const SkeletonPose& pose) {
    return axes::ofModel(raising(parentOf(bone).value_or(bone)) * pose.rotations[bone] * raising(bone).inverse());
}

Point3 pointInRig(Bone bone, Point3 point, Build build) {
    const bool isLeft = bone == Bone::LeftUpperArm || bone == Bone::LeftForearm;
    const Point3 shoulder = restJointOf(isLeft ? Bone::LeftUpperArm : Bone::RightUpperArm, build);
    return axes::ofModel(shoulder + raising(bone) * (point - shoulder));
}

Point3 directionInRig(Bone bone, Point3 direction) {
    return axes::ofModel(raising(bone) * direction);
}

} // namespace troupe
