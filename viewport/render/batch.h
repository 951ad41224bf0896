#pragma once

#include "core/scenery/mesh/mesh.h"

#include <Qt3DCore/QEntity>

namespace Qt3DCore {
class QBuffer;
class QGeometryView;
} // namespace Qt3DCore

namespace Qt3DRender {
class QMaterial;
} // namespace Qt3DRender

namespace troupe {

/// The shader inputs that one instance fills, in the order of its members.
struct InstanceFormat {
    /// Four floats each.
    std::vector<const char*> vectors;
    /// Four bytes each.
    std::vector<const char*> colours;
};

/// One draw call: a mesh, drawn once or once for each instance.
class Batch : public Qt3DCore::QEntity {
public:
    Batch(Qt3DCore::QNode* parent, Qt3DRender::QMaterial* material, const InstanceFormat& format = {});

    void setMesh(const TriangleMesh& mesh);
    /// Draws only these triangles of the mesh.
    void setIndices(std::span<const std::uint32_t> indices);

    template <typename Instance>
    void setInstances(const std::vector<Instance>& instances) {
        setInstanceBytes(std::as_bytes(std::span(instances)), instances.size());
    }

private:
    void setInstanceBytes(std::span<const std::byte> bytes, std::size_t count);
    void enableUnlessEmpty();

    Qt3DCore::QGeometryView* view_;
    Qt3DCore::QBuffer* vertices_;
    Qt3DCore::QBuffer* indices_;
    Qt3DCore::QBuffer* instances_;
};

} // namespace troupe
