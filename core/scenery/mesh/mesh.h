#pragma once

#include "core/base/colour.h"
#include "core/base/space.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace troupe {

/// A colour from its hexadecimal form, as in 0xd9cdbb.
constexpr Colour rgb(std::uint32_t digits) {
    return {static_cast<std::uint8_t>(digits >> 16U), static_cast<std::uint8_t>(digits >> 8U),
            static_cast<std::uint8_t>(digits)};
}

Colour blended(Colour from, Colour to, double share);
/// Darker below 1, lighter above.
Colour shaded(Colour colour, double factor);

using Floats4 = std::array<float, 4>;

constexpr Floats4 floats(double first, double second = 0, double third = 0, double fourth = 0) {
    return {static_cast<float>(first), static_cast<float>(second), static_cast<float>(third),
            static_cast<float>(fourth)};
}

/// What a surface is covered with. Each vertex shader says what it reads from `alpha` and `detail`.
struct Coat {
    Colour colour;
    std::uint8_t alpha = 255;
    Floats4 detail{};
};

struct Vertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    Coat coat;
};

/// One point of the cross-section that `TriangleMesh::addSweep` draws along a line.
struct ProfilePoint {
    /// To the right of the line.
    double out = 0;
    double height = 0;
};

/// Triangles that face the side from which their corners run anticlockwise.
class TriangleMesh {
public:
    /// The origin is subtracted from every point before it is narrowed.
    explicit TriangleMesh(Point origin = {}) : origin_(origin) {}

    [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }
    [[nodiscard]] const std::vector<std::uint32_t>& indices() const { return indices_; }
    /// Of the triangles from one index to the end, in stage coordinates.
    [[nodiscard]] Sphere boundsFrom(std::size_t firstIndex) const;

    /// Lifts all that is added from now on.
    void setElevation(double elevation) { elevation_ = elevation; }

    std::uint32_t addVertex(Point3 position, Point3 normal, const Coat& coat);
    void addTriangle(std::uint32_t first, std::uint32_t second, std::uint32_t third);
    /// Flat and convex.
    void addFace(std::span<const Point3> corners, const Coat& coat);
    void addFace(std::initializer_list<Point3> corners, const Coat& coat);
    /// A level face from a convex ring that runs anticlockwise.
    void addFlat(const Ring& ring, double height, const Coat& coat);
    /// The sides and top of a convex ring that runs anticlockwise.
    void addPrism(const Ring& ring, double bottom, double top, const Coat& coat);
    /// Faces look to the right where the profile rises, and up where it moves to the left.
    void addSweep(const std::vector<Point>& line, bool closed, std::initializer_list<ProfilePoint> profile,
                  const Coat& coat);
    /// The same along a line that rises and falls. The profile is squashed where it would reach below zero.
    void addSlopingSweep(const std::vector<Point3>& line, std::initializer_list<ProfilePoint> profile,
                         const Coat& coat);
    /// A square bar, in any direction but upright.
    void addBar(Point3 from, Point3 to, double thickness, const Coat& coat);

private:
    Point origin_;
    double elevation_ = 0;
    std::vector<Vertex> vertices_;
    std::vector<std::uint32_t> indices_;
};

} // namespace troupe
