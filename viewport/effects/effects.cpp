#include "viewport/effects/effects.h"

#include "core/scenery/mesh/shapes.h"

namespace troupe {

double Effects::sootOn(ActorId actor) const {
    const auto found = soot.find(actor);
    return found != soot.end() ? found->second : 0;
}

RandomStream chancesOf(Key owner, std::string_view kind, std::int64_t particle) {
    return RandomStream(Seed{static_cast<std::uint64_t>(particle)}, owner, keyOf(kind));
}

void addTube(TriangleMesh& mesh, const Tube& tube) {
    constexpr std::uint32_t kSides = 6;
    const std::vector<Point3>& line = tube.line;
    const Coat coat = solidCoat(tube.colour, Finish::Matte);
    const auto first = static_cast<std::uint32_t>(mesh.vertices().size());
    Point3 across{0.6, 0.8, 0};
    for (std::uint32_t row = 0; row < line.size(); ++row) {
        const Point3 along = unit(line[std::min<std::size_t>(row + 1, line.size() - 1)] - line[row == 0 ? 0 : row - 1]);
        // Each ring starts from the last one's bearing, or the tube would twist where it hangs upright.
        across = unit(across - along * dot(across, along));
        for (std::uint32_t side = 0; side < kSides; ++side) {
            const Point around = direction({2 * kPi * side / kSides});
            const Point3 normal = across * around.x + cross(along, across) * around.y;
            const std::uint32_t here = mesh.addVertex(line[row] + normal * tube.radius, normal, coat);
            const std::uint32_t next = first + row * kSides + (side + 1) % kSides;
            if (row > 0) {
                mesh.addTriangle(here - kSides, next - kSides, here);
                mesh.addTriangle(next - kSides, next, here);
            }
        }
    }
}

} // namespace troupe
