#pragma once

#include "core/body/posing/bones.h"
#include "core/scenery/mesh/shapes.h"
#include "core/scenery/relief.h"

namespace troupe {

/// The simulated people of one picture, bent and painted here rather than in a shader: they are few, and their bones
/// would not fit among the inputs of an instance. `puppet.glsl` says what the vertices hold.
class PuppetMeshes {
public:
    void clear(Point origin);
    void add(const ActorRecord& actor, const ActorPose& pose, const SkeletonPose& skeleton, const Underfoot& surface,
             Detail detail, double enlargement);

    [[nodiscard]] const TriangleMesh& bodies() const { return bodies_; }
    [[nodiscard]] const TriangleMesh& shadows() const { return shadows_; }

private:
    Point origin_;
    TriangleMesh bodies_;
    TriangleMesh shadows_;
};

} // namespace troupe
