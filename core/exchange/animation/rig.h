#pragma once

#include "core/body/posing/bones.h"

#include <vector>

// The skeleton as other packages expect one: in a T-pose, with the names of motion capture, and with the neck, collar
// bones, hands and toes that their retargeting looks for. Everything here is in the axes of the files.

namespace troupe {

struct RigJoint {
    std::string_view name;
    /// Its place in the rig. The hips have their own.
    std::size_t parent = 0;
    /// Nothing for a joint that never turns.
    std::optional<Bone> bone;
    /// In the T-pose, from between the feet.
    Point3 position;
    /// Of one without children: where it ends.
    std::optional<Point3> end;
};

/// Depth first, from the hips.
using Rig = std::vector<RigJoint>;

enum class Hems : std::uint8_t { Without, With };

Rig rigOf(Build build, Hems hems);
/// From its parent in the T-pose, or for the hips from between the feet.
Point3 offsetOf(const Rig& rig, std::size_t joint);

/// From the T-pose and within its parent. Not for the hips, which are placed on the stage.
Rotation turnOf(Bone bone, const SkeletonPose& pose);

/// Where the T-pose has a point and a direction of a bone, given as they are on the body at rest.
Point3 pointInRig(Bone bone, Point3 point, Build build);
Point3 directionInRig(Bone bone, Point3 direction);

} // namespace troupe
