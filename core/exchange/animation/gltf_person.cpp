#include "core/exchange/animation/gltf_person.h"

#include "core/exchange/animation/axes.h"
#include "core/exchange/animation/rig.h"
#include "core/scenery/body_mesh.h"

namespace troupe {
namespace {

/// Of a mesh with its skin, and the nodes of a rig.
constexpr std::size_t kBytesOfABody = 70'000;

Hems hemsOf(const Appearance& appearance) {
    const Outfit outfit = appearance.outfit;
    return outfit == Outfit::Skirt || outfit == Outfit::Dress || outfit == Outfit::Coat ? Hems::With : Hems::Without;
}

/// Makes meshes of the parts of the one body mesh that a person has.
struct Tailor {
    /// Those that need just the features that `wants` says yes to, in the T-pose. A bag is in its own frame.
    [[nodiscard]] Patchwork cut(FunctionRef<bool(std::uint32_t)> wants) const {
        Patchwork patchwork;
        patchwork.add(body, [&](const Vertex& vertex) -> std::optional<Patchwork::Converted> {
            const std::optional<Colour> colour = colourOn(appearance, vertex.coat, features, physique.accessory);
            if (!colour || !wants(static_cast<std::uint32_t>(vertex.coat.detail[3]))) {
                return std::nullopt;
            }
            const auto [position, bone, weight] = skinOf(vertex, physique.build);
            if (static_cast<std::uint32_t>(vertex.coat.detail[3]) == kBagFeature) {
                return Patchwork::Converted{
                    Coating{*colour}, PatchCorner{.position = axes::ofModel(position - handleOfBag(physique.build)),
                                                  .normal = axes::ofModel(normalOf(vertex))}};
            }
            const auto joint = std::ranges::find(rig, bone, &RigJoint::bone) - rig.begin();
            return Patchwork::Converted{Coating{*colour},
                                        PatchCorner{.position = pointInRig(bone, position, physique.build),
                                                    .normal = directionInRig(bone, normalOf(vertex)),
                                                    .joint = static_cast<std::uint8_t>(joint),
                                                    .weight = weight}};
        });
        return patchwork;
    }

    const TriangleMesh& body;
    const Appearance& appearance;
    const Physique& physique;
    const Rig& rig;
    std::uint32_t features;
};

/// A thing that is held or worn goes with one joint. Moves its mesh into that one's frame, and returns which it is.
std::size_t hangOnJoint(Patchwork& thing, const Rig& rig) {
    const std::size_t joint = thing.patches.begin()->second.corners.front().joint;
    for (auto& [coating, patch] : thing.patches) {
        for (PatchCorner& corner : patch.corners) {
            corner.position = corner.position - rig[joint].position;
        }
    }
    return joint;
}

} // namespace

void GltfPerson::watch(double time, const ActorPose& pose, const SkeletonPose& skeleton) {
    const Rotation back = Rotation::about(kUp, -pose.heading.value);
    hips_.add(time, axes::ofModel(back * (skeleton.root - raised(pose.position.point, pose.elevation.value))));
    if (actor_.appearance.accessory == Accessory::Bag) {
        const Build build = buildOf(actor_.appearance);
        const auto [handle, turn] = placeBag(placeBones(skeleton, build), build);
        bag_.add(time, axes::ofModel(back * (handle - raised(pose.position.point, pose.elevation.value))));
        bagTurn_.add(time, axes::ofModel(back * turn));
    }
    const bool hasHems = hemsOf(actor_.appearance) == Hems::With;
    for (const Bone bone : kAllBones) {
        if (hasHems || (bone != Bone::FrontHem && bone != Bone::BackHem)) {
            turns_[static_cast<std::size_t>(bone)].add(
                time, bone == Bone::Hips ? axes::ofModel(back * skeleton.rotations[bone]) : turnOf(bone, skeleton));
        }
    }
    const std::uint32_t features = featuresOf(actor_.appearance, pose.gesture, pose.posture);
    if (features_.empty() || features_.back().second != features) {
        features_.emplace_back(time, features);
    }
}

std::size_t GltfPerson::sizeInBytes() const {
    std::size_t bytes = kBytesOfABody + hips_.sizeInBytes() + bag_.sizeInBytes() + bagTurn_.sizeInBytes();
    for (const Curve& turn : turns_) {
        bytes += turn.sizeInBytes();
    }
    return bytes;
}

std::pair<std::uint32_t, std::uint32_t> GltfPerson::featuresEverAndAlways() const {
    std::uint32_t ever = 0;
    std::uint32_t always = UINT32_MAX;
    for (const auto& [time, features] : features_) {
        ever |= features;
        always &= features;
    }
    return {ever, always};
}

Curve GltfPerson::showingOf(std::uint32_t feature) const {
    Curve showing(Curve::Kind::Showing);
    for (const auto& [time, features] : features_) {
        showing.show(time, (features & feature) != 0);
    }
    return showing;
}

void GltfPerson::write(GltfFile& file, GltfNode root, const TriangleMesh& body) const {
    const Physique physique = physiqueOf(actor_);
    const Rig rig = rigOf(physique.build, hemsOf(actor_.appearance));
    const std::string prefix = actor_.name + ":";
    std::vector<std::pair<GltfNode, Point3>> joints;
    joints.reserve(rig.size());
    for (const RigJoint& joint : rig) {
        const GltfNode node =
            file.addNode(std::string(prefix).append(joint.name), joints.empty() ? root : joints[joint.parent].first,
                         {offsetOf(rig, joints.size())});
        joints.emplace_back(node, joint.position);
        if (joint.bone) {
            file.animate(node, turns_[static_cast<std::size_t>(*joint.bone)]);
        }
    }
    file.animate(joints.front().first, hips_);

    const std::pair features = featuresEverAndAlways();
    const std::uint32_t passing = features.first & (~features.second | kBagFeature);
    const Tailor tailor{body, actor_.appearance, physique, rig, features.first};
    // The format wants a skinned mesh at the top of the scene, since only its joints move it.
    const GltfNode skin = file.addNode(prefix + "Body");
    file.setMesh(skin,
                 file.addMesh(actor_.name, tailor.cut([&](std::uint32_t needs) { return (needs & passing) == 0; }),
                              GltfFile::Skinning::Skinned));
    file.setSkin(skin, joints);

    int count = 0;
    for (std::uint32_t left = passing; left != 0; left &= left - 1) {
        const std::uint32_t feature = left & -left;
        if (Patchwork thing = tailor.cut([&](std::uint32_t needs) { return needs == feature; });
            !thing.patches.empty()) {
            const std::string name = std::string(prefix).append("Item ").append(std::to_string(++count));
            const GltfNode node =
                file.addNode(name, feature == kBagFeature ? root : joints[hangOnJoint(thing, rig)].first);
            if (feature == kBagFeature) {
                file.animate(node, bag_);
                file.animate(node, bagTurn_);
            }
            file.setMesh(node, file.addMesh(name, thing));
            file.animate(node, showingOf(feature));
        }
    }
}

} // namespace troupe
