#include "viewport/people/puppet_meshes.h"

#include "core/scenery/body_mesh.h"

namespace troupe {
namespace {

/// What `puppet.glsl` takes for the patch under the feet, in place of a height.
constexpr float kOnGround = -1;

struct Sitter {
    const Appearance& appearance;
    Physique physique;
    std::uint32_t features = 0;
    PlacedBones bones;
    /// On the surface under the hips.
    Point3 foot;
    /// The height of that surface at the origin, and its slope.
    Point3 plane;
    double enlargement = 1;
    /// From 1 on the ground to 0 well clear of it.
    double contact = 1;
};

Point3 pointOf(const std::array<float, 3>& numbers) {
    return {numbers[0], numbers[1], numbers[2]};
}

std::uint32_t addVertex(TriangleMesh& mesh, const Vertex& vertex, Colour colour, const Sitter& sitter) {
    const Build build = sitter.physique.build;
    const auto [x, y, z] = sitter.plane;
    if (isOfContactPatch(vertex)) {
        return mesh.addVertex(
            sitter.foot + pointOf(vertex.position) * (build.tall * sitter.enlargement), kUp,
            {colour, static_cast<std::uint8_t>(vertex.coat.alpha * sitter.contact), floats(kOnGround, x, y, z)});
    }
    const SkinnedVertex skinned = skinOf(vertex, build);
    const bool hangs = static_cast<std::uint32_t>(vertex.coat.detail[3]) == kBagFeature;
    const PlacedBone bone = hangs ? placeBag(sitter.bones, build) : sitter.bones[skinned.bone];
    const Point3 pivot = hangs ? handleOfBag(build) : restJointOf(skinned.bone, build);
    // Only the chest shares vertices with the hips, and the two turn about the same point.
    const Rotation turn =
        skinned.weight < 1 ? sitter.bones[Bone::Hips].rotation.towards(bone.rotation, skinned.weight) : bone.rotation;
    const Point3 point = bone.joint + turn * (skinned.position - pivot);
    return mesh.addVertex(mixed(sitter.foot, point, sitter.enlargement), turn * pointOf(vertex.normal),
                          {colour, 255, floats(vertex.position[2], x, y, z)});
}

void addBent(TriangleMesh& mesh, const TriangleMesh& atRest, const Sitter& sitter) {
    std::vector<std::optional<std::uint32_t>> added;
    added.reserve(atRest.vertices().size());
    for (const Vertex& vertex : atRest.vertices()) {
        const auto colour = colourOn(sitter.appearance, vertex.coat, sitter.features, sitter.physique.accessory);
        added.push_back(colour ? std::optional(addVertex(mesh, vertex, *colour, sitter)) : std::nullopt);
    }
    const std::vector<std::uint32_t>& indices = atRest.indices();
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) { return added[indices[first + index]].value_or(0); };
        if (added[indices[first]]) {
            mesh.addTriangle(corner(0), corner(1), corner(2));
        }
    }
}

} // namespace

void PuppetMeshes::clear(Point origin) {
    origin_ = origin;
    bodies_ = shadows_ = TriangleMesh(origin);
}

void PuppetMeshes::add(const ActorRecord& actor, const ActorPose& pose, const SkeletonPose& skeleton,
                       const Underfoot& surface, Detail detail, double enlargement) {
    // The plainest mesh has no arms or knees, which are what a simulated body is watched for.
    static const std::array kBodies{bodyMesh(Detail::Medium), bodyMesh(Detail::High)};
    static const std::array kShadows{bodyShadowMesh(Detail::Medium), bodyShadowMesh(Detail::High)};
    const Physique physique = physiqueOf(actor);
    const PlacedBones bones = placeBones(skeleton, physique.build);
    const double lowest = std::min({bones[Bone::LeftFoot].joint.z, bones[Bone::RightFoot].joint.z, skeleton.root.z});
    const Sitter sitter{
        actor.appearance,
        physique,
        featuresOf(actor.appearance, pose.gesture, pose.posture),
        bones,
        raised(inPlan(skeleton.root), surface.height),
        {surface.height - dot(surface.slope, pose.position.point - origin_), surface.slope.x, surface.slope.y},
        enlargement,
        1 - eased(0.2, 0.7, lowest - surface.height)};
    const std::size_t fineness = detail == Detail::High ? 1 : 0;
    addBent(bodies_, kBodies[fineness], sitter);
    addBent(shadows_, kShadows[fineness], sitter);
}

} // namespace troupe
