#pragma once

#include "core/body/posing/bones.h"
#include "core/exchange/animation/gltf_file.h"

namespace troupe {

/// The bones of one person over time, and what they wear and hold.
class GltfPerson {
public:
    /// The record must outlive this.
    explicit GltfPerson(const ActorRecord& actor) : actor_(actor) {}

    void watch(double time, const ActorPose& pose, const SkeletonPose& skeleton);
    [[nodiscard]] std::size_t sizeInBytes() const;
    /// `root` is the node that follows the track. `body` is `bodyMesh`.
    void write(GltfFile& file, GltfNode root, const TriangleMesh& body) const;

private:
    /// Every feature that the person ever has, and those that they never lack.
    [[nodiscard]] std::pair<std::uint32_t, std::uint32_t> featuresEverAndAlways() const;
    [[nodiscard]] Curve showingOf(std::uint32_t feature) const;

    const ActorRecord& actor_;
    /// Within the root.
    Curve hips_{Curve::Kind::Translation};
    Curve bag_{Curve::Kind::Translation};
    Curve bagTurn_{Curve::Kind::Turn};
    std::vector<Curve> turns_ = std::vector<Curve>(kBones, Curve(Curve::Kind::Turn));
    /// With the time from which they hold.
    std::vector<std::pair<double, std::uint32_t>> features_;
};

} // namespace troupe
