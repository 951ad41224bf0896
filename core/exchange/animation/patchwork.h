#pragma once

#include "core/base/function_ref.h"
#include "core/scenery/mesh/mesh.h"
#include "core/stage/layout.h"

#include <map>

namespace troupe {

/// What the viewport's shaders draw, and a file must have as a picture that repeats.
enum class Motif : std::uint8_t { None, Slabs, StaggeredSlabs, Zebra, Windows, Shutters, OfficeWindows, ShopFront };

constexpr std::array<std::string_view, 8> namesOf(Motif /*tag*/) {
    return {"plain", "slabs", "paving", "zebra", "windows", "shutters", "office windows", "shop front"};
}

/// One material.
struct Coating {
    Colour colour;
    Finish finish = Finish::Matte;
    Motif motif = Motif::None;
    std::uint8_t opacity = 255;

    [[nodiscard]] auto tied() const { return std::tie(colour.red, colour.green, colour.blue, finish, motif, opacity); }
    friend bool operator<(const Coating& left, const Coating& right) { return left.tied() < right.tied(); }
};

/// In the axes of the file.
struct PatchCorner {
    Point3 position;
    Point3 normal;
    /// In cells of the motif, rightwards and upwards.
    Point inMotif;
    /// Of a skinned mesh: the joint that moves it, and by what share. The first joint has the rest.
    std::uint8_t joint = 0;
    double weight = 1;
};

struct Patch {
    std::vector<PatchCorner> corners;
    std::vector<std::uint32_t> indices;
};

/// A mesh, sorted by material.
struct Patchwork {
    struct Converted {
        Coating coating;
        PatchCorner corner;
    };

    /// Leaves out the triangles whose corners `convert` gives nothing for.
    void add(const TriangleMesh& mesh, FunctionRef<std::optional<Converted>(const Vertex&)> convert);

    std::map<Coating, Patch> patches;
};

Point3 positionOf(const Vertex& vertex);
Point3 normalOf(const Vertex& vertex);
/// For a vertex with a `solidCoat`, on a prop of that colour.
Coating solidCoating(const Coat& coat, Colour own = {});
/// With the point `pivot` of the model at the origin.
Patchwork patchworkOf(const Model& model, Colour own, Point3 pivot = {});

/// Rows from the top, with three bytes of sRGB for each pixel.
struct Swatch {
    int width = 0;
    int height = 0;
    std::vector<unsigned char> pixels;
};

/// How many slabs, stripes or bays one repeat has, across and up.
Point cellsIn(Motif motif);
/// One repeat of the coating's motif, in its colour.
Swatch swatchOf(const Coating& coating);

} // namespace troupe
