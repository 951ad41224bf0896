#include "core/exchange/animation/gltf_buffer.h"

#include <cstring>

namespace troupe {
namespace {

constexpr int kVertices = TINYGLTF_TARGET_ARRAY_BUFFER;

std::size_t widthOf(int type) {
    return static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(type)));
}

template <typename Number>
int addAccessor(tinygltf::Model& file, std::span<const Number> numbers, int componentType, int type, int target) {
    tinygltf::Accessor& accessor = file.accessors.emplace_back();
    accessor.bufferView = addBufferView(file, std::as_bytes(numbers), target);
    accessor.componentType = componentType;
    accessor.type = type;
    accessor.count = numbers.size() / widthOf(type);
    return static_cast<int>(file.accessors.size()) - 1;
}

/// What `read` gives for each corner, one after the other.
template <typename Number>
std::vector<Number> gathered(const Patch& patch, auto read) {
    std::vector<Number> numbers;
    for (const PatchCorner& corner : patch.corners) {
        for (const auto number : read(corner)) {
            numbers.push_back(static_cast<Number>(number));
        }
    }
    return numbers;
}

std::array<double, 3> partsOf(Point3 point) {
    return {point.x, point.y, point.z};
}

int addIndices(tinygltf::Model& file, const Patch& patch) {
    constexpr int kIndices = TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER;
    if (patch.corners.size() >= UINT16_MAX) {
        return addAccessor<std::uint32_t>(file, patch.indices, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT,
                                          TINYGLTF_TYPE_SCALAR, kIndices);
    }
    const std::vector<std::uint16_t> narrow(patch.indices.begin(), patch.indices.end());
    return addAccessor<std::uint16_t>(file, narrow, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, TINYGLTF_TYPE_SCALAR,
                                      kIndices);
}

/// A joint may be named only once with a weight, and never without one, unless it is the first.
void addInfluences(tinygltf::Model& file, const Patch& patch, tinygltf::Primitive& primitive) {
    const auto isShared = [](const PatchCorner& corner) { return corner.joint != 0 && corner.weight > 1e-3; };
    const auto joints = gathered<std::uint8_t>(
        patch, [&](const PatchCorner& corner) { return std::array{isShared(corner) ? corner.joint : 0, 0, 0, 0}; });
    const auto weights = gathered<float>(patch, [&](const PatchCorner& corner) {
        const float own = isShared(corner) ? static_cast<float>(corner.weight) : 1;
        return std::array{own, 1 - own, 0.0F, 0.0F};
    });
    primitive.attributes["JOINTS_0"] =
        addAccessor<std::uint8_t>(file, joints, TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, TINYGLTF_TYPE_VEC4, kVertices);
    primitive.attributes["WEIGHTS_0"] = addFloats(file, weights, TINYGLTF_TYPE_VEC4, kVertices);
}

} // namespace

int addBufferView(tinygltf::Model& file, std::span<const std::byte> bytes, int target) {
    constexpr std::size_t kAlignment = 4;
    std::vector<unsigned char>& data = file.buffers.front().data;
    tinygltf::BufferView& view = file.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    data.resize(data.size() + (bytes.size() + kAlignment - 1) / kAlignment * kAlignment);
    std::memcpy(&data[view.byteOffset], bytes.data(), bytes.size());
    return static_cast<int>(file.bufferViews.size()) - 1;
}

int addFloats(tinygltf::Model& file, std::span<const float> numbers, int type, int target) {
    return addAccessor(file, numbers, TINYGLTF_COMPONENT_TYPE_FLOAT, type, target);
}

int addBoundedFloats(tinygltf::Model& file, std::span<const float> numbers, int type, int target) {
    const int index = addFloats(file, numbers, type, target);
    tinygltf::Accessor& accessor = file.accessors.back();
    accessor.minValues.assign(widthOf(type), HUGE_VAL);
    accessor.maxValues.assign(widthOf(type), -HUGE_VAL);
    for (std::size_t place = 0; place < numbers.size(); ++place) {
        const std::size_t part = place % accessor.minValues.size();
        accessor.minValues[part] = std::min<double>(accessor.minValues[part], numbers[place]);
        accessor.maxValues[part] = std::max<double>(accessor.maxValues[part], numbers[place]);
    }
    return index;
}

tinygltf::Primitive addPatch(tinygltf::Model& file, const Patch& patch, Motif motif, bool isSkinned) {
    const auto positions = gathered<float>(patch, [](const PatchCorner& corner) { return partsOf(corner.position); });
    // A triangle with no area has no direction, and the format insists on one.
    const auto normals = gathered<float>(patch, [](const PatchCorner& corner) {
        return partsOf(length(corner.normal) > 1e-9 ? unit(corner.normal) : Point3{0, 1, 0});
    });
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = addIndices(file, patch);
    primitive.attributes["POSITION"] = addBoundedFloats(file, positions, TINYGLTF_TYPE_VEC3, kVertices);
    primitive.attributes["NORMAL"] = addFloats(file, normals, TINYGLTF_TYPE_VEC3, kVertices);
    if (motif != Motif::None) {
        const auto places = gathered<float>(patch, [cells = cellsIn(motif)](const PatchCorner& corner) {
            return std::array{corner.inMotif.x / cells.x, -corner.inMotif.y / cells.y};
        });
        primitive.attributes["TEXCOORD_0"] = addFloats(file, places, TINYGLTF_TYPE_VEC2, kVertices);
    }
    if (isSkinned) {
        addInfluences(file, patch, primitive);
    }
    return primitive;
}

} // namespace troupe
