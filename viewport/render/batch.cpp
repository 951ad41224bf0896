#include "viewport/render/batch.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QGeometryView>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

namespace troupe {
namespace {

using Qt3DCore::QAttribute;

void fill(Qt3DCore::QBuffer* buffer, std::span<const std::byte> bytes) {
    buffer->setData(QByteArray(reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size())));
}

void describeVertices(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer) {
    const auto add = [&](const char* name, QAttribute::VertexBaseType type, uint size, uint offset) {
        geometry->addAttribute(new QAttribute(buffer, QLatin1String(name), type, size, 0, offset, sizeof(Vertex)));
    };
    add("position", QAttribute::Float, 3, offsetof(Vertex, position));
    add("normal", QAttribute::Float, 3, offsetof(Vertex, normal));
    add("colour", QAttribute::UnsignedByte, 4, offsetof(Vertex, coat.colour));
    add("detail", QAttribute::Float, 4, offsetof(Vertex, coat.detail));
}

void describeInstances(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer, const InstanceFormat& format) {
    const auto stride = static_cast<uint>(sizeof(Floats4) * format.vectors.size() + 4 * format.colours.size());
    uint offset = 0;
    const auto add = [&](const std::vector<const char*>& names, QAttribute::VertexBaseType type, uint bytes) {
        for (const char* name : names) {
            auto* attribute = new QAttribute(buffer, QLatin1String(name), type, 4, 0, offset, stride);
            attribute->setDivisor(1);
            geometry->addAttribute(attribute);
            offset += bytes;
        }
    };
    add(format.vectors, QAttribute::Float, sizeof(Floats4));
    add(format.colours, QAttribute::UnsignedByte, 4);
}

} // namespace

Batch::Batch(Qt3DCore::QNode* parent, Qt3DRender::QMaterial* material, const InstanceFormat& format)
    : QEntity(parent),
      view_(new Qt3DCore::QGeometryView(this)),
      vertices_(new Qt3DCore::QBuffer(this)),
      indices_(new Qt3DCore::QBuffer(this)),
      instances_(new Qt3DCore::QBuffer(this)) {
    auto* geometry = new Qt3DCore::QGeometry(this);
    describeVertices(geometry, vertices_);
    describeInstances(geometry, instances_, format);
    auto* indexAttribute = new QAttribute(indices_, QAttribute::UnsignedInt, 1, 0);
    indexAttribute->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indexAttribute);

    view_->setGeometry(geometry);
    view_->setInstanceCount(format.vectors.empty() ? 1 : 0);
    auto* renderer = new Qt3DRender::QGeometryRenderer(this);
    renderer->setView(view_);
    // Unless the bounds are given, Qt 3D works them out after every change. They serve only to have the frame graph
    // draw batches in the order in which they were made, which is that of their ids.
    const auto distance = static_cast<float>(id().id());
    renderer->setMinPoint({-1, -1, -distance - 1});
    renderer->setMaxPoint({1, 1, -distance + 1});
    addComponent(renderer);
    addComponent(material);
    enableUnlessEmpty();
}

void Batch::setMesh(const TriangleMesh& mesh) {
    if (mesh.vertices().empty() && view_->vertexCount() == 0) {
        return;
    }
    fill(vertices_, std::as_bytes(std::span(mesh.vertices())));
    setIndices(mesh.indices());
}

void Batch::setIndices(std::span<const std::uint32_t> indices) {
    fill(indices_, std::as_bytes(indices));
    view_->setVertexCount(static_cast<int>(indices.size()));
    enableUnlessEmpty();
}

void Batch::setInstanceBytes(std::span<const std::byte> bytes, std::size_t count) {
    if (count == 0 && view_->instanceCount() == 0) {
        return;
    }
    fill(instances_, bytes);
    view_->setInstanceCount(static_cast<int>(count));
    enableUnlessEmpty();
}

void Batch::enableUnlessEmpty() {
    setEnabled(view_->vertexCount() > 0 && view_->instanceCount() > 0);
}

} // namespace troupe
