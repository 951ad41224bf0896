#include "core/exchange/model/model_import.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/tiny_model.h"

#include <bit>

namespace troupe::fuzz {
namespace {

std::string bytesOf(auto value) {
    const auto bytes = std::bit_cast<std::array<char, sizeof value>>(value);
    return {bytes.begin(), bytes.end()};
}

/// Nearly every mutation of a `.glb` spoils its lengths, so an input can give the two chunks instead.
std::string glbOf(std::string json, std::string buffer) {
    json.resize((json.size() + 3) / 4 * 4, ' ');
    buffer.resize((buffer.size() + 3) / 4 * 4);
    const auto word = [](std::size_t number) { return bytesOf(static_cast<std::uint32_t>(number)); };
    const std::string chunks =
        word(json.size()) + "JSON" + json + word(buffer.size()) + std::string("BIN\0", 4) + buffer;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

Seeds seeds() {
    const std::string corners = bytesOf(std::array<float, 12>{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 1});
    const std::string indices = bytesOf(std::array<std::uint16_t, 4>{0, 1, 2, 3});
    const std::string picture = "P6 1 1 255 \x80\x40\x20";
    return {cartGlb(), shedGlb(),
            R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
"nodes":[{"children":[1],"translation":[1,0,0],"rotation":[0,0,0,1],"scale":[1,2,1]},
 {"mesh":0,"matrix":[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"COLOR_0":0,"TEXCOORD_0":0},"indices":1,"mode":5,"material":0}]}],
"materials":[{"doubleSided":true,"alphaMode":"BLEND",
 "pbrMetallicRoughness":{"baseColorFactor":[1,0.5,0,1],"baseColorTexture":{"index":0,"texCoord":0}}}],
"textures":[{"source":0}],"images":[{"bufferView":2,"mimeType":"image/png"}],
"accessors":[{"bufferView":0,"byteOffset":0,"componentType":5126,"count":4,"type":"VEC3",
  "sparse":{"count":1,"indices":{"bufferView":1,"componentType":5123},"values":{"bufferView":0}}},
 {"bufferView":1,"componentType":5123,"count":4,"type":"SCALAR","normalized":false}],
"bufferViews":[{"buffer":0,"byteLength":48,"byteStride":12},{"buffer":0,"byteOffset":48,"byteLength":8},
 {"buffer":0,"byteOffset":56,"byteLength":14}],
"buffers":[{"byteLength":70}]})" +
                std::string(kNextFile) + corners + indices + picture,
            R"({"asset":{"version":"2.0"},"nodes":[{"mesh":0}],"scenes":[{"nodes":[0]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
"accessors":[{"bufferView":0,"componentType":5121,"count":3,"type":"VEC3"}],
"bufferViews":[{"buffer":0,"byteLength":9}],
"buffers":[{"byteLength":9,"uri":"data:application/octet-stream;base64,AAAAAQAAAAEB"}]})"};
}

bool read(std::string_view bytes) {
    const auto [json, buffer] = splitAt(kNextFile, bytes);
    const std::shared_ptr<const Meshes> meshes =
        readHeldModel("fuzzed.glb", buffer.empty() ? std::string(json) : glbOf(std::string(json), std::string(buffer)));
    const ModelChoices choices{.use = bytes.size() % 2 == 0 ? ModelUse::Set : ModelUse::Prop,
                               .name = "Fuzzed",
                               .scale = guessScale(*meshes),
                               .obstacles = true,
                               .roofless = true};
    const FittedModel model = fitModel("fuzzed.glb", *meshes, choices);
    requireScript(spellModel(model, choices, "models/fuzzed.glb", {}).text);
    require(succeeds([&] { readHeldModel("held.glb", writeGlb(model.held)); }), "what a project keeps can be read");
    return true;
}

} // namespace

const Fuzzer kModel{"model", seeds, read};

} // namespace troupe::fuzz
