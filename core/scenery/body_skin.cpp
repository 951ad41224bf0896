#include "core/scenery/body_coat.h"

// How the body's mesh hangs on the bones.

namespace troupe {

using body_coat::Segment;
using skeleton::kHip;

Point3 handleOfBag(Build build) {
    return restJointOf(Bone::LeftForearm, build) + restTipOf(Bone::LeftForearm, build);
}

PlacedBone placeBag(const PlacedBones& bones, Build build) {
    const auto& [elbow, forearm] = bones[Bone::LeftForearm];
    const Rotation hips = bones[Bone::Hips].rotation;
    return {elbow + forearm * restTipOf(Bone::LeftForearm, build), Rotation::between(hips * kUp, kUp) * hips};
}

bool isOfContactPatch(const Vertex& vertex) {
    return static_cast<Segment>(vertex.coat.detail[0]) == Segment::Ground;
}

SkinnedVertex skinOf(const Vertex& vertex, Build build) {
    const auto segment = static_cast<Segment>(vertex.coat.detail[0]);
    const auto sided = [&](Bone left, Bone right) { return vertex.coat.detail[1] > 0 ? left : right; };
    const Point3 point{vertex.position[0], vertex.position[1], vertex.position[2]};
    SkinnedVertex skinned{build.scaled(point)};
    switch (segment) {
    case Segment::Ground:
    case Segment::Hips: break;
    case Segment::Thigh: skinned.bone = sided(Bone::LeftThigh, Bone::RightThigh); break;
    case Segment::Shin: skinned.bone = sided(Bone::LeftShin, Bone::RightShin); break;
    case Segment::Foot: skinned.bone = sided(Bone::LeftFoot, Bone::RightFoot); break;
    case Segment::UpperArm: skinned.bone = sided(Bone::LeftUpperArm, Bone::RightUpperArm); break;
    case Segment::Forearm: skinned.bone = sided(Bone::LeftForearm, Bone::RightForearm); break;
    case Segment::Skirt:
        skinned.bone = point.z >= kHip ? Bone::Hips : point.x > 0 ? Bone::FrontHem : Bone::BackHem;
        break;
    case Segment::Chest:
        skinned.bone = Bone::Chest;
        skinned.weight = vertex.coat.detail[3] == 0 ? eased(1.0, 1.3, point.z) : 1;
        break;
    case Segment::Head: {
        // A child's head is large for its body.
        const Point3 neck = restJointOf(Bone::Head, {});
        skinned.bone = Bone::Head;
        skinned.position = mixed(neck, point, 1 / std::sqrt(std::min(build.tall, 1.0))) * build.tall;
    }
    }
    return skinned;
}

} // namespace troupe
