#pragma once

#include "core/exchange/animation/animation_export.h"
#include "core/exchange/animation/curve.h"
#include "core/exchange/animation/patchwork.h"

#include <memory>
#include <variant>

namespace tinygltf {
class Model;
}

namespace troupe {

using GltfNode = Id<struct GltfNodeTag>;
using GltfMesh = Id<struct GltfMeshTag>;

/// Within the parent, in the axes of the file.
struct Placing {
    Point3 translation;
    Rotation turn;
    double scale = 1;
};

/// Other packages show these as custom properties.
using GltfExtras = std::map<std::string, std::variant<std::string, std::vector<double>>>;

/// A glTF scene with one animation, as it is put together.
class GltfFile {
public:
    explicit GltfFile(const std::string& title);
    ~GltfFile();

    /// Without a parent, it goes into the scene.
    GltfNode addNode(const std::string& name, GltfNode parent = {}, const Placing& placing = {});
    void describe(GltfNode node, const GltfExtras& extras);
    void describeScene(const GltfExtras& extras, const std::string& credit);

    enum class Skinning : std::uint8_t { Rigid, Skinned };
    /// Not valid if there are no triangles.
    GltfMesh addMesh(const std::string& name, const Patchwork& patchwork, Skinning skinning = Skinning::Rigid);
    /// Does nothing with a mesh that is not valid.
    void setMesh(GltfNode node, GltfMesh mesh);
    /// Each joint with where the mesh has it. The first is the root.
    void setSkin(GltfNode node, const std::vector<std::pair<GltfNode, Point3>>& joints);
    /// The camera looks along -z.
    void setLens(GltfNode node, Metres focalLength);

    /// A node that does not move needs no channel, so this also puts it where the curve begins.
    void move(GltfNode node, const Curve& curve);
    /// Leaves the node at rest for programs that do not play the animation.
    void animate(GltfNode node, const Curve& curve);

    /// Roughly.
    [[nodiscard]] std::size_t sizeInBytes() const;
    [[nodiscard]] std::string write(GltfForm form) const;

private:
    int materialFor(const Coating& coating);
    int addTexture(const Coating& coating, const std::string& name);

    std::unique_ptr<tinygltf::Model> model_;
    std::map<Coating, int> materials_;
};

} // namespace troupe
