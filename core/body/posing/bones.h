#pragma once

#include "core/body/posing/physique.h"
#include "core/body/posing/rotation.h"
#include "core/body/posing/skeleton.h"
#include "core/take/body_records.h"

// At rest a person stands on the origin with their arms hanging and faces +x, with +y on their left and +z up. No bone
// is turned then, so the axes of every bone are those of the stage.

namespace troupe {

/// A parent comes before its children. The last two carry only the hem of a skirt.
enum class Bone : std::uint8_t {
    Hips,
    Chest,
    Head,
    LeftUpperArm,
    LeftForearm,
    RightUpperArm,
    RightForearm,
    LeftThigh,
    LeftShin,
    LeftFoot,
    RightThigh,
    RightShin,
    RightFoot,
    FrontHem,
    BackHem
};

inline constexpr std::size_t kBones = 15;

constexpr std::array<std::string_view, kBones> namesOf(Bone /*tag*/) {
    return {"Hips",          "Chest",        "Head",      "LeftUpperArm", "LeftForearm",
            "RightUpperArm", "RightForearm", "LeftThigh", "LeftShin",     "LeftFoot",
            "RightThigh",    "RightShin",    "RightFoot", "FrontHem",     "BackHem"};
}

/// One value for each bone.
template <typename Value>
struct ByBone : std::array<Value, kBones> {
    using std::array<Value, kBones>::operator[];

    constexpr const Value& operator[](Bone bone) const { return (*this)[static_cast<std::size_t>(bone)]; }
    constexpr Value& operator[](Bone bone) { return (*this)[static_cast<std::size_t>(bone)]; }
};

inline constexpr std::array<Bone, kBones> kAllBones = [] {
    std::array<Bone, kBones> bones{};
    for (std::size_t index = 0; index < kBones; ++index) {
        bones[index] = static_cast<Bone>(index);
    }
    return bones;
}();

/// Nothing for the hips, which are the root.
std::optional<Bone> parentOf(Bone bone);
/// The point that the bone turns about, at rest.
Point3 restJointOf(Bone bone, Build build);
/// The same from its parent's, or for the hips from between the feet.
Point3 restOffsetOf(Bone bone, Build build);
/// From its joint to its far end at rest, such as the palm, the tip of the sole or the top of the head.
Point3 restTipOf(Bone bone, Build build);

/// A whole body at one moment.
struct SkeletonPose {
    /// The joint of the hips, in stage coordinates.
    Point3 root;
    /// Each within its parent, and that of the hips on the stage.
    ByBone<Rotation> rotations;
};

/// One bone on the stage.
struct PlacedBone {
    Point3 joint;
    Rotation rotation;
};

using PlacedBones = ByBone<PlacedBone>;

PlacedBones placeBones(const SkeletonPose& pose, Build build);
/// Where those bones have the points of a puppet, and its gaze.
PuppetPose pointsOf(const PlacedBones& bones, Build build);

/// The bones in a posture, for one who stands on `feet`.
SkeletonPose skeletonIn(const skeleton::Posture& posture, Build build, Point3 feet, Radians heading);
/// The bones laid along a puppet's points. They keep their own lengths.
SkeletonPose skeletonFittedTo(const PuppetPose& puppet, Build build);
SkeletonPose blended(const SkeletonPose& from, const SkeletonPose& to, double share);

} // namespace troupe
