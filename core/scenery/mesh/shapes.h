#pragma once

#include "core/scenery/mesh/mesh.h"
#include "core/stage/layout.h"

namespace troupe {

/// How many triangles go into a shape, which depends on how large it is in the picture.
enum class Detail : std::uint8_t { Low, Medium, High };

inline constexpr std::array kDetails{Detail::Low, Detail::Medium, Detail::High};

/// For `solid.vert`. Without a colour, the surface takes that of the prop.
Coat solidCoat(std::optional<Colour> colour, Finish finish = Finish::Matte);

void addPart(TriangleMesh& mesh, const ModelPart& part, Detail detail);
/// At low detail, the smallest parts are left out. The part of a model with meshes is only its bulk, and is not drawn.
TriangleMesh meshOf(const Model& model, Detail detail);

} // namespace troupe
