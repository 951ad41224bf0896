#pragma once

#include <array>
#include <cstdint>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QFilterKey;
class QMaterial;
} // namespace Qt3DRender

namespace troupe {

/// The order of drawing. Within the backdrop it runs from front to back, so that no pixel is shaded twice.
enum class DrawPhase : std::uint8_t {
    Casting,
    Solids,
    Grounds,
    Distance,
    Paint,
    Shadows,
    Heat,
    Stains,
    Marks,
    Bodies,
    Vapours,
    Composite
};

/// The two pictures that are kept of the stage. Their shaders differ by whether `FINE` is defined.
enum class Fineness : std::uint8_t { Coarse, Fine };

Qt3DRender::QFilterKey* filterKeyOf(DrawPhase phase, Fineness fineness = Fineness::Coarse);

/// The shader programs of `resources/shaders`, with the state in which each is run.
struct Materials {
    explicit Materials(Qt3DCore::QNode* owner);

    Qt3DRender::QMaterial* solid;
    Qt3DRender::QMaterial* windows;
    Qt3DRender::QMaterial* shopFront;
    /// Indexed by `GroundPattern`.
    std::array<Qt3DRender::QMaterial*, 4> grounds;
    Qt3DRender::QMaterial* land;
    Qt3DRender::QMaterial* sky;
    Qt3DRender::QMaterial* paint;
    Qt3DRender::QMaterial* personShadow;
    Qt3DRender::QMaterial* distantShadow;
    Qt3DRender::QMaterial* mark;
    Qt3DRender::QMaterial* heat;
    Qt3DRender::QMaterial* person;
    Qt3DRender::QMaterial* distantPerson;
    Qt3DRender::QMaterial* puppet;
    Qt3DRender::QMaterial* puppetShadow;
    Qt3DRender::QMaterial* movingSolid;
    Qt3DRender::QMaterial* movingShadow;
    Qt3DRender::QMaterial* stain;
    Qt3DRender::QMaterial* vapour;
    Qt3DRender::QMaterial* composite;
};

} // namespace troupe
