#pragma once

#include "core/exchange/animation/gltf_file.h"
#include "core/exchange/animation/shooting.h"

namespace troupe {

/// Something in a glTF scene that changes. It watches every frame, and then writes itself.
class GltfPart {
public:
    virtual ~GltfPart() = default;

    virtual void watch(const ShotFrame& frame) = 0;
    /// Roughly, of what it has yet to write.
    [[nodiscard]] virtual std::size_t sizeInBytes() const = 0;
    virtual void write() = 0;
};

/// Writes what never moves at once, and goes on to watch the doors and the traffic lights.
std::unique_ptr<GltfPart> stagePart(const Shooting& shooting, std::size_t version, GltfFile& file);
std::unique_ptr<GltfPart> actorsPart(const Shooting& shooting, GltfFile& file);
std::unique_ptr<GltfPart> camerasPart(const Shooting& shooting, GltfFile& file);

/// The grounds, buildings, walls, streets and fixed props.
void addScenery(const Shooting& shooting, const StageVersion& stage, GltfFile& file, GltfNode parent);

/// Makes one mesh for all the props and vehicles that look alike.
class ModelMeshes {
public:
    explicit ModelMeshes(GltfFile& file) : file_(file) {}

    /// The model must outlive this. The mesh has its origin so far above the model's base.
    GltfMesh meshFor(const Model& model, Colour own, double rise = 0);

private:
    GltfFile& file_;
    std::map<std::tuple<const Model*, std::string, double>, GltfMesh> meshes_;
};

} // namespace troupe
