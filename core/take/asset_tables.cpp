#include "core/take/asset_tables.h"

#include "core/take/compression.h"

#include <cstring>

namespace troupe {
namespace {

using StoredCorner = std::array<float, 3>;

std::string packed(const std::vector<Point3>& corners) {
    std::string bytes(corners.size() * sizeof(StoredCorner), 0);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const auto& [x, y, z] = corners[index];
        const StoredCorner stored{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
        std::memcpy(&bytes[index * sizeof stored], stored.data(), sizeof stored);
    }
    return compress(bytes);
}

std::optional<std::vector<Point3>> unpacked(std::string_view frame) {
    const std::optional<std::string> bytes = decompress(frame);
    if (!bytes || bytes->size() % (3 * sizeof(StoredCorner)) != 0) {
        return std::nullopt;
    }
    std::vector<Point3> corners(bytes->size() / sizeof(StoredCorner));
    for (std::size_t index = 0; index < corners.size(); ++index) {
        StoredCorner stored;
        std::memcpy(stored.data(), &(*bytes)[index * sizeof stored], sizeof stored);
        corners[index] = {stored[0], stored[1], stored[2]};
    }
    return corners;
}

auto& modelsOf(auto& header, std::size_t layout) {
    return (layout == 0 ? header.layout : header.swaps[layout - 1].layout).models;
}

} // namespace

void writeAssets(Database& database, const TakeHeader& header) {
    for (const auto& [name, bytes] : header.assets) {
        database.execute("INSERT INTO assets VALUES (?, ?)", name, Blob{bytes});
    }
    for (std::size_t layout = 0; layout <= header.swaps.size(); ++layout) {
        const std::vector<Model>& models = modelsOf(header, layout);
        for (std::size_t model = 0; model < models.size(); ++model) {
            for (const ModelMesh& mesh : models[model].meshes) {
                database.execute("INSERT INTO meshes VALUES (NULL, ?, ?, ?, ?)", layout, model,
                                 mesh.colour ? formatColour(*mesh.colour) : "", Blob{packed(mesh.corners)});
            }
        }
    }
}

void readAssets(Database& database, TakeHeader& header) {
    for (Rows row = database.query("SELECT name, data FROM assets"); row.next();) {
        header.assets.insert({row.text(), row.text()});
    }
    for (Rows row = database.query("SELECT layout, model, colour, corners FROM meshes ORDER BY id"); row.next();) {
        const auto layout = static_cast<std::size_t>(row.integer());
        const auto model = static_cast<std::size_t>(row.integer());
        if (layout > header.swaps.size() || model >= modelsOf(header, layout).size()) {
            database.failAsDamaged();
        }
        const std::optional<Colour> colour = parseColour(row.text());
        modelsOf(header, layout)[model].meshes.push_back({database.sound(unpacked(row.bytes())), colour});
    }
}

void dropAssets(Database& database) {
    database.execute("DELETE FROM assets");
    database.execute("DELETE FROM meshes");
}

} // namespace troupe
