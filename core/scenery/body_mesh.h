#pragma once

#include "core/body/posing/bones.h"
#include "core/scenery/mesh/shapes.h"

namespace troupe {

inline constexpr Colour kHelmetColour = rgb(0xffd21f);
/// The one feature that goes with no bone. `person.glsl` has it too.
inline constexpr std::uint32_t kBagFeature = 1U << 7U;

/// One mesh serves everybody: it holds every hairstyle, garment and accessory, and the shader folds away those that
/// a person lacks. The details of a vertex are its bone, its side, its paint and the features that it belongs to.
TriangleMesh bodyMesh(Detail detail);
/// What casts the shadow of a body of that detail. It is plainer, and has a soft patch under the feet.
TriangleMesh bodyShadowMesh(Detail detail);

/// Which of the optional parts and paints the person has, a bit for each. A gesture may put something in their hands,
/// and they put down what would be in its way.
std::uint32_t featuresOf(const Appearance& appearance, Gesture gesture = Gesture::None,
                         Gesture posture = Gesture::None);
/// What `person.vert` paints a vertex of the mesh. Nothing if the person lacks that part.
std::optional<Colour> colourOn(const Appearance& appearance, const Coat& coat);
/// The same for one who has just these features, and accessories of that colour.
std::optional<Colour> colourOn(const Appearance& appearance, const Coat& coat, std::uint32_t features,
                               Colour accessory);

/// A vertex of the mesh on one person at rest, and what moves it.
struct SkinnedVertex {
    Point3 position;
    Bone bone = Bone::Hips;
    /// The hips have the rest of the weight.
    double weight = 1;
};

SkinnedVertex skinOf(const Vertex& vertex, Build build);
/// Where a bag is held, at rest.
Point3 handleOfBag(Build build);
/// Where that point is now, and how the bag is turned about it: it hangs, however the arm is held.
PlacedBone placeBag(const PlacedBones& bones, Build build);
/// Whether the vertex of a shadow's mesh stays on the ground.
bool isOfContactPatch(const Vertex& vertex);

} // namespace troupe
