#include "core/exchange/animation/gltf_file.h"

#include "core/base/overloaded.h"
#include "core/base/version.h"
#include "core/exchange/animation/gltf_buffer.h"
#include "core/models/gltf_paint.h"

#include <sstream>

namespace troupe {
namespace {

int numberOf(auto id) {
    return static_cast<int>(id.index());
}

int lastOf(const auto& list) {
    return static_cast<int>(list.size()) - 1;
}

tinygltf::Value valueOf(const GltfExtras& extras) {
    const auto ofText = [](const std::string& text) { return tinygltf::Value(text); };
    const auto ofNumbers = [](const std::vector<double>& numbers) {
        return tinygltf::Value(tinygltf::Value::Array(numbers.begin(), numbers.end()));
    };
    tinygltf::Value::Object object;
    for (const auto& [name, value] : extras) {
        object[name] = std::visit(Overloaded{ofText, ofNumbers}, value);
    }
    return tinygltf::Value(std::move(object));
}

/// tinygltf encodes a picture only on its way to a file, so this stands in for the disk.
std::vector<unsigned char> pngOf(Swatch swatch) {
    tinygltf::Image image;
    image.width = swatch.width;
    image.height = swatch.height;
    image.component = 3;
    image.bits = 8;
    image.pixel_type = TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    image.image = std::move(swatch.pixels);
    std::vector<unsigned char> png;
    tinygltf::FsCallbacks disk{.user_data = &png};
    disk.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>& bytes, void* kept) {
        *static_cast<std::vector<unsigned char>*>(kept) = bytes;
        return true;
    };
    const std::string folder;
    const std::string name = "swatch.png";
    std::string uri;
    tinygltf::WriteImageData(&folder, &name, &image, false, &uri, &disk);
    return png;
}

std::string titleOf(const Coating& coating) {
    std::string name = formatColour(coating.colour);
    if (coating.motif != Motif::None) {
        name.append(" ").append(nameOf(coating.motif));
    }
    if (coating.finish != Finish::Matte) {
        name.append(" ").append(nameOf(coating.finish));
    }
    return coating.opacity < 255 ? name + " wash" : name;
}

std::vector<double>& propertyOf(tinygltf::Node& node, Curve::Kind kind) {
    return kind == Curve::Kind::Translation ? node.translation
                                            : (kind == Curve::Kind::Turn ? node.rotation : node.scale);
}

const char* pathOf(Curve::Kind kind) {
    return kind == Curve::Kind::Translation ? "translation" : (kind == Curve::Kind::Turn ? "rotation" : "scale");
}

} // namespace

GltfFile::GltfFile(const std::string& title) : model_(std::make_unique<tinygltf::Model>()) {
    model_->asset.generator = "Troupe " + std::string(troupeVersion());
    model_->buffers.emplace_back();
    model_->scenes.emplace_back().name = title;
    model_->defaultScene = 0;
}

GltfFile::~GltfFile() = default;

GltfNode GltfFile::addNode(const std::string& name, GltfNode parent, const Placing& placing) {
    tinygltf::Node& node = model_->nodes.emplace_back();
    // tinygltf writes a node that says nothing as null.
    node.name = name.empty() ? "Unnamed" : name;
    const auto& [translation, turn, scale] = placing;
    if (translation != Point3{}) {
        node.translation = {translation.x, translation.y, translation.z};
    }
    if (turn.w != 1) {
        node.rotation = {turn.x, turn.y, turn.z, turn.w};
    }
    if (scale != 1) {
        node.scale = {scale, scale, scale};
    }
    (parent.valid() ? model_->nodes[parent.index()].children : model_->scenes.front().nodes)
        .push_back(lastOf(model_->nodes));
    return GltfNode(model_->nodes.size() - 1);
}

void GltfFile::describe(GltfNode node, const GltfExtras& extras) {
    model_->nodes[node.index()].extras = valueOf(extras);
}

void GltfFile::describeScene(const GltfExtras& extras, const std::string& credit) {
    model_->scenes.front().extras = valueOf(extras);
    model_->asset.copyright = credit;
}

GltfMesh GltfFile::addMesh(const std::string& name, const Patchwork& patchwork, Skinning skinning) {
    if (patchwork.patches.empty()) {
        return {};
    }
    tinygltf::Mesh& mesh = model_->meshes.emplace_back();
    mesh.name = name;
    mesh.primitives.reserve(patchwork.patches.size());
    for (const auto& [coating, patch] : patchwork.patches) {
        mesh.primitives.push_back(addPatch(*model_, patch, coating.motif, skinning == Skinning::Skinned));
        mesh.primitives.back().material = materialFor(coating);
    }
    return GltfMesh(model_->meshes.size() - 1);
}

void GltfFile::setMesh(GltfNode node, GltfMesh mesh) {
    model_->nodes[node.index()].mesh = mesh.valid() ? numberOf(mesh) : -1;
}

void GltfFile::setSkin(GltfNode node, const std::vector<std::pair<GltfNode, Point3>>& joints) {
    tinygltf::Skin& skin = model_->skins.emplace_back();
    skin.name = model_->nodes[node.index()].name;
    skin.skeleton = numberOf(joints.front().first);
    skin.joints.reserve(joints.size());
    std::vector<float> matrices;
    for (const auto& [joint, position] : joints) {
        skin.joints.push_back(numberOf(joint));
        for (const Floats4& column :
             {floats(1), floats(0, 1), floats(0, 0, 1), floats(-position.x, -position.y, -position.z, 1)}) {
            matrices.insert(matrices.end(), column.begin(), column.end());
        }
    }
    skin.inverseBindMatrices = addFloats(*model_, matrices, TINYGLTF_TYPE_MAT4);
    model_->nodes[node.index()].skin = lastOf(model_->skins);
}

void GltfFile::setLens(GltfNode node, Metres focalLength) {
    constexpr double kAspect = 16.0 / 9;
    constexpr double kFrameHeight = 0.036 / kAspect;
    tinygltf::Camera& camera = model_->cameras.emplace_back();
    camera.name = model_->nodes[node.index()].name;
    camera.type = "perspective";
    camera.perspective.aspectRatio = kAspect;
    camera.perspective.yfov = 2 * std::atan(kFrameHeight / 2 / focalLength.value);
    camera.perspective.znear = 0.2;
    camera.perspective.zfar = 5000;
    model_->nodes[node.index()].camera = lastOf(model_->cameras);
}

void GltfFile::move(GltfNode node, const Curve& curve) {
    if (curve.times().empty()) {
        return;
    }
    const auto first = std::span(curve.values()).first(curve.width());
    propertyOf(model_->nodes[node.index()], curve.kind()).assign(first.begin(), first.end());
    if (!curve.isConstant()) {
        animate(node, curve);
    }
}

void GltfFile::animate(GltfNode node, const Curve& curve) {
    const bool alwaysShows = curve.kind() == Curve::Kind::Showing && curve.values() == std::vector<float>(3, 1);
    if (curve.times().empty() || alwaysShows) {
        return;
    }
    if (model_->animations.empty()) {
        model_->animations.emplace_back().name = "Take";
    }
    tinygltf::Animation& animation = model_->animations.front();
    tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
    sampler.input = addBoundedFloats(*model_, curve.times(), TINYGLTF_TYPE_SCALAR);
    sampler.output = addFloats(*model_, curve.values(), curve.width() == 4 ? TINYGLTF_TYPE_VEC4 : TINYGLTF_TYPE_VEC3);
    sampler.interpolation = curve.kind() == Curve::Kind::Showing ? "STEP" : "LINEAR";
    tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
    channel.sampler = lastOf(animation.samplers);
    channel.target_node = numberOf(node);
    channel.target_path = pathOf(curve.kind());
}

std::size_t GltfFile::sizeInBytes() const {
    constexpr std::size_t kBytesOfAnEntry = 200;
    return model_->buffers.front().data.size() + (model_->accessors.size() + model_->nodes.size()) * kBytesOfAnEntry;
}

std::string GltfFile::write(GltfForm form) const {
    std::ostringstream bytes;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(model_.get(), bytes, false, form == GltfForm::Binary);
    return std::move(bytes).str();
}

int GltfFile::materialFor(const Coating& coating) {
    const auto [known, isNew] = materials_.try_emplace(coating, static_cast<int>(model_->materials.size()));
    if (!isNew) {
        return known->second;
    }
    tinygltf::Material& material = model_->materials.emplace_back();
    material.name = titleOf(coating);
    tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
    surface.metallicFactor = 0;
    surface.roughnessFactor = coating.finish == Finish::Gloss ? 0.25 : 0.9;
    const auto [red, green, blue] = coating.colour;
    if (coating.motif == Motif::None) {
        surface.baseColorFactor = {linearOf(red), linearOf(green), linearOf(blue), coating.opacity / 255.0};
    } else {
        surface.baseColorTexture.index = addTexture(coating, material.name);
    }
    if (coating.finish == Finish::Glow) {
        material.emissiveFactor = {linearOf(red), linearOf(green), linearOf(blue)};
    }
    material.alphaMode = coating.opacity < 255 ? "BLEND" : "OPAQUE";
    return known->second;
}

int GltfFile::addTexture(const Coating& coating, const std::string& name) {
    const std::vector<unsigned char> png = pngOf(swatchOf(coating));
    tinygltf::Image& image = model_->images.emplace_back();
    image.name = name;
    image.mimeType = "image/png";
    image.bufferView = addBufferView(*model_, std::as_bytes(std::span(png)));
    model_->textures.emplace_back().source = lastOf(model_->images);
    return lastOf(model_->textures);
}

} // namespace troupe
