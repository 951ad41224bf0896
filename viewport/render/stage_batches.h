#pragma once

#include "core/base/function_ref.h"
#include "core/scenery/scenery.h"
#include "viewport/render/batch.h"
#include "viewport/render/materials.h"
#include "viewport/render/sun.h"

namespace troupe {

/// Where `solid.vert` puts one copy of a mesh.
struct SolidInstance {
    Floats4 placement{0, 0, 1, 0};
    Floats4 attitude{1, 1, 0, 0};
    Floats4 underfoot{};
    Floats4 spin{0, 0, 0, 1};
    /// Its colour, and how far it is charred.
    std::array<std::uint8_t, 4> tint{};

    /// The point counts from the layout's origin.
    static SolidInstance at(Point3 point, Radians heading, double scale, Colour colour);
    static InstanceFormat format() { return {{"placement", "attitude", "underfoot", "spin"}, {"tint"}}; }
};

/// The draw calls for all of a layout that never moves. Deleting it takes them out of the scene.
class StageBatches : public Qt3DCore::QEntity {
public:
    StageBatches(Qt3DCore::QNode* parent, const Materials& materials, const Cutaway& stage, const Scenery& scenery);

    /// Keeps what is in view, the nearest first, in the detail that its size in the picture calls for.
    void chooseFor(const Projection& view, Fineness fineness);
    /// Keeps what lies in the window of the shadow map, for what is out of view may still cast a shadow into it.
    void chooseCasters(const Projection& view, const SunView& sun, const Box& window);

private:
    struct Structure {
        Batch* batch;
        std::vector<std::uint32_t> indices;
        std::vector<MeshPiece> pieces;
        /// It casts no shadow, and its pieces must keep their order.
        bool flat = false;
    };

    struct PropCopy {
        Sphere bounds;
        SolidInstance instance;
    };

    struct PropKind {
        /// Indexed by `Detail`.
        std::array<Batch*, 3> batches{};
        std::vector<PropCopy> copies;
    };

    /// How much of the stage is wanted: `keenness` multiplies sizes in the picture.
    struct Choice {
        const Projection& view;
        double keenness;
        FunctionRef<bool(const Sphere&)> wants;
        bool flatsToo;
    };

    void addStructure(Qt3DRender::QMaterial* material, const PiecewiseMesh& mesh);
    void addFlat(Qt3DRender::QMaterial* material, const PiecewiseMesh& mesh);
    void addProps(Qt3DRender::QMaterial* material, const Cutaway& stage);
    static void choose(const Structure& structure, const Choice& choice);
    static void choose(PropKind& kind, const Choice& choice);
    void choose(const Choice& choice);

    std::vector<Structure> structures_;
    std::vector<PropKind> propKinds_;
};

/// From -1 to 1 in x and y.
TriangleMesh unitSquare(const Coat& coat = {});

} // namespace troupe
