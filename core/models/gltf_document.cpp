#include "core/models/gltf_document.h"

#include "core/base/files.h"
#include "core/base/text_encoding.h"
#include "core/models/gltf.h"
#include "core/models/messages.h"

#include <algorithm>
#include <cstring>

namespace troupe {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kGlbHeaderSize = 20;

/// The files beside a `.gltf`.
struct SideFiles {
    std::optional<fs::path> folder;
    std::string lastMissed;

    /// Empty unless it is a file within the folder.
    [[nodiscard]] fs::path find(std::string uri) const {
        std::ranges::replace(uri, '\\', '/');
        const fs::path relative = fs::path(uri).lexically_normal();
        std::error_code ignored;
        const bool isWithin = folder && !relative.empty() && relative.is_relative() && *relative.begin() != "..";
        if (!isWithin || !fs::is_regular_file(*folder / relative, ignored)) {
            return {};
        }
        // A link that came with the model could lead to any file.
        const fs::path real = fs::canonical(*folder / relative, ignored);
        const fs::path way = real.lexically_relative(fs::canonical(*folder / ".", ignored));
        return way.empty() || *way.begin() == ".." ? fs::path() : *folder / relative;
    }

    tinygltf::FsCallbacks callbacks() {
        const auto exists = [](const std::string& uri, void* self) {
            auto& files = *static_cast<SideFiles*>(self);
            const bool found = !files.find(uri).empty();
            files.lastMissed = found ? "" : fs::path(uri).lexically_normal().string();
            return found;
        };
        const auto read = [](std::vector<unsigned char>* out, std::string* /*error*/, const std::string& uri,
                             void* self) {
            const std::string bytes = readFile(static_cast<SideFiles*>(self)->find(uri));
            out->assign(bytes.begin(), bytes.end());
            return true;
        };
        return {exists, [](const std::string& uri, void* /*self*/) { return uri; }, read, nullptr, this};
    }
};

/// Only base colours are decoded, and only once they are needed. tinygltf has not checked the range of a buffer view.
bool keepEncoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/, int /*width*/,
                 int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    if (image->bufferView < 0) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

template <typename Number>
Number numberAt(const void* bytes) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return number;
}

template <typename Number>
double wholeAt(const unsigned char* bytes, bool normalised) {
    const auto number = static_cast<double>(numberAt<Number>(bytes));
    return normalised ? std::max(number / std::numeric_limits<Number>::max(), -1.0) : number;
}

double componentAt(const unsigned char* bytes, int type, bool normalised) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return wholeAt<std::int8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return wholeAt<std::uint8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return wholeAt<std::int16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return wholeAt<std::uint16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return wholeAt<std::uint32_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return numberAt<float>(bytes);
    default: return std::numeric_limits<double>::quiet_NaN();
    }
}

/// tinygltf copies `extras` and extensions by recursion. A model itself is nested less than ten deep.
constexpr int kDeepestJson = 100;

bool isNestedTooDeeply(std::string_view json) {
    int depth = 0;
    bool isInText = false;
    for (std::size_t at = 0; at < json.size() && depth <= kDeepestJson; ++at) {
        const char letter = json[at];
        if (letter == '\\') {
            ++at;
        } else if (letter == '"') {
            isInText = !isInText;
        } else if (!isInText) {
            depth += (letter == '[' || letter == '{' ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0);
        }
    }
    return depth > kDeepestJson;
}

/// Nothing if the header of a `.glb` is in order.
std::optional<Message> faultOfHeader(std::string_view bytes) {
    if (bytes.size() < kGlbHeaderSize || numberAt<std::uint32_t>(&bytes[8]) > bytes.size()) {
        return messages::kModelCutShort();
    }
    return numberAt<std::uint32_t>(&bytes[4]) == 1 ? std::optional(messages::kModelTooOld()) : std::nullopt;
}

/// tinygltf answers most faults with false and a cause, but throws at some, such as a buffer of no length.
bool hasLoaded(std::string& error, const auto& load) {
    try {
        return load();
    } catch (const std::logic_error&) {
        error = "a buffer is empty, or a length is out of range";
        return false;
    }
}

} // namespace

GltfDocument::GltfDocument(std::string name, std::string_view bytes, const std::optional<fs::path>& folder)
    : name_(std::move(name)) {
    SideFiles sideFiles{folder};
    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks(sideFiles.callbacks());
    parser.SetImageLoader(keepEncoded, nullptr);
    std::string error;
    std::string warning;
    const auto requireShallow = [&](std::string_view json) {
        if (isNestedTooDeeply(json)) {
            throw Failure({name_}, messages::kModelNestedTooDeeply(kDeepestJson));
        }
    };
    bool isRead = false;
    if (bytes.starts_with("glTF")) {
        if (const std::optional<Message> fault = faultOfHeader(bytes)) {
            throw Failure({name_}, *fault);
        }
        requireShallow(bytes.substr(kGlbHeaderSize, numberAt<std::uint32_t>(&bytes[12])));
        // tinygltf lets the last chunk claim the eight bytes of its own heading, and then reads them past the end.
        std::vector<unsigned char> padded(bytes.size() + 8);
        std::ranges::copy(bytes, padded.begin());
        isRead = hasLoaded(error, [&] {
            return parser.LoadBinaryFromMemory(&content_, &error, &warning, padded.data(),
                                               static_cast<unsigned>(bytes.size()));
        });
    } else {
        const std::string text = decodeText(bytes).text;
        if (text.find("\"asset\"") == std::string::npos && !text.starts_with('{')) {
            throw Failure({name_}, messages::kModelNotGltf());
        }
        requireShallow(text);
        isRead = hasLoaded(error, [&] {
            return parser.LoadASCIIFromString(&content_, &error, &warning, text.data(),
                                              static_cast<unsigned>(text.size()), "");
        });
    }
    refuseWhatCannotBeRead();
    if (!isRead) {
        constexpr std::size_t kLongestCause = 200;
        throw Failure({name_}, error.starts_with("File not found")
                                   ? messages::kModelLacksFile(sideFiles.lastMissed)
                                   : messages::kModelUnreadable(
                                         decodeText(error.substr(0, std::min(error.find('\n'), kLongestCause))).text));
    }
}

void GltfDocument::refuseWhatCannotBeRead() const {
    if (content_.asset.version.starts_with('1')) {
        throw Failure({name_}, messages::kModelTooOld());
    }
    for (const std::string& extension : content_.extensionsRequired) {
        if (extension == "KHR_draco_mesh_compression" || extension.ends_with("_meshopt_compression")) {
            throw Failure({name_},
                          messages::kModelCompressed(extension.starts_with("KHR_draco") ? "Draco" : "meshopt"));
        }
    }
}

std::vector<double> GltfDocument::numbers(int accessor, std::size_t width) const {
    const tinygltf::Accessor& source = entry(content_.accessors, "accessors", accessor);
    const int components = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(source.type));
    if (components < static_cast<int>(width)) {
        failAt("accessors", accessor);
    }
    if (source.count > 3 * kMostTrianglesRead) {
        throw Failure({name_}, messages::kModelTooLarge(kMostTrianglesRead));
    }
    Run run{
        source.bufferView, source.byteOffset, source.count, source.componentType, static_cast<std::size_t>(components),
        source.normalized};
    std::vector<double> values = run.bufferView < 0 ? std::vector<double>(run.count * width) : numbers(run, width);
    if (const auto& sparse = source.sparse; sparse.isSparse) {
        run.bufferView = sparse.values.bufferView;
        run.offset = static_cast<std::size_t>(sparse.values.byteOffset);
        run.count = static_cast<std::size_t>(sparse.count);
        const std::vector<double> changed = numbers(run, width);
        const std::vector<double> places =
            numbers({sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), run.count,
                     sparse.indices.componentType},
                    1);
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (!(places[index] >= 0 && places[index] < static_cast<double>(source.count))) {
                failAt("accessors", accessor);
            }
            std::copy_n(&changed[index * width], width, &values[static_cast<std::size_t>(places[index]) * width]);
        }
    }
    if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) {
        failAt("accessors", accessor);
    }
    return values;
}

std::vector<double> GltfDocument::numbers(const Run& run, std::size_t width) const {
    const std::span<const unsigned char> bytes = bytesOf(run.bufferView);
    const int size = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(run.componentType));
    const std::size_t elementSize = static_cast<std::size_t>(size) * run.components;
    const std::size_t stride =
        std::max(entry(content_.bufferViews, "bufferViews", run.bufferView).byteStride, elementSize);
    if (size <= 0 || run.offset > bytes.size() || run.count > bytes.size() ||
        (run.count > 0 && (run.count - 1) * stride + elementSize > bytes.size() - run.offset)) {
        failAt("bufferViews", run.bufferView);
    }
    std::vector<double> values(run.count * width);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::size_t offset = run.offset + index / width * stride + index % width * static_cast<std::size_t>(size);
        values[index] = componentAt(&bytes[offset], run.componentType, run.normalised);
    }
    return values;
}

std::span<const unsigned char> GltfDocument::bytesOf(int bufferView) const {
    const tinygltf::BufferView& view = entry(content_.bufferViews, "bufferViews", bufferView);
    const std::vector<unsigned char>& bytes = entry(content_.buffers, "buffers", view.buffer).data;
    if (view.byteOffset > bytes.size() || view.byteLength > bytes.size() - view.byteOffset) {
        failAt("bufferViews", bufferView);
    }
    return std::span(bytes).subspan(view.byteOffset, view.byteLength);
}

void GltfDocument::failAt(const char* list, int index) const {
    throw Failure({name_}, messages::kModelDamaged(list, index));
}

} // namespace troupe
