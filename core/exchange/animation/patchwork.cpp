#include "core/exchange/animation/patchwork.h"

#include "core/exchange/animation/axes.h"
#include "core/scenery/mesh/shapes.h"

namespace troupe {

void Patchwork::add(const TriangleMesh& mesh, FunctionRef<std::optional<Converted>(const Vertex&)> convert) {
    struct Home {
        Patch* patch = nullptr;
        std::uint32_t index = 0;
    };
    std::vector<Home> homes(mesh.vertices().size());
    for (std::size_t first = 0; first + 2 < mesh.indices().size(); first += 3) {
        const auto triangle = std::span(mesh.indices()).subspan(first, 3);
        std::array<std::optional<Converted>, 3> corners;
        std::ranges::transform(triangle, corners.begin(),
                               [&](std::uint32_t vertex) { return convert(mesh.vertices()[vertex]); });
        if (!corners[0] || !corners[1] || !corners[2]) {
            continue;
        }
        Patch& patch = patches[corners[0]->coating];
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            Home& home = homes[triangle[corner]];
            if (home.patch != &patch) {
                home = Home{&patch, static_cast<std::uint32_t>(patch.corners.size())};
                patch.corners.push_back(corners[corner]->corner);
            }
            patch.indices.push_back(home.index);
        }
    }
}

Point3 positionOf(const Vertex& vertex) {
    return {vertex.position[0], vertex.position[1], vertex.position[2]};
}

Point3 normalOf(const Vertex& vertex) {
    return {vertex.normal[0], vertex.normal[1], vertex.normal[2]};
}

Coating solidCoating(const Coat& coat, Colour own) {
    // Each facet of foliage has its own brightness, which would make a material for each.
    constexpr double kShades = 10;
    const auto [takesOwn, isGlossy, glows, brightness] = coat.detail;
    return {shaded(takesOwn > 0 ? own : coat.colour, std::round(brightness * kShades) / kShades),
            glows > 0 ? Finish::Glow : (isGlossy > 0 ? Finish::Gloss : Finish::Matte)};
}

Patchwork patchworkOf(const Model& model, Colour own, Point3 pivot) {
    Patchwork patchwork;
    patchwork.add(meshOf(model, Detail::High), [&](const Vertex& vertex) {
        return std::optional(
            Patchwork::Converted{solidCoating(vertex.coat, own), PatchCorner{axes::ofModel(positionOf(vertex) - pivot),
                                                                             axes::ofModel(normalOf(vertex))}});
    });
    return patchwork;
}

} // namespace troupe
