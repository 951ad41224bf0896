#include "core/scenery/mesh/shapes.h"
#include "tests/support/tiny_model.h"

#include <gtest/gtest.h>

namespace troupe {
namespace {

TEST(Meshes, AreDrawnInPlaceOfTheirBulkAndNotBelowTheGround) {
    const Model model{
        "Post", {{Shape::Ball, {0, 0, 1}, {2, 2, 2}}}, {boxMesh({0, 0, -1}, {1, 1, 2}, Colour{10, 20, 30})}};
    for (const Detail detail : kDetails) {
        const TriangleMesh mesh = meshOf(model, detail);
        EXPECT_EQ(mesh.indices().size(), 3U * 10);
        for (const Vertex& vertex : mesh.vertices()) {
            EXPECT_GE(vertex.position[2], 0);
            EXPECT_EQ(vertex.coat.colour, (Colour{10, 20, 30}));
        }
    }
}

} // namespace
} // namespace troupe
