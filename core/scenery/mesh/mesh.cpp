#include "core/scenery/mesh/mesh.h"

#include "core/scenery/mesh/outlines.h"
#include "core/stage/roads/polyline.h"

namespace troupe {
namespace {

std::uint8_t toChannel(double value) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0, 255.0)));
}

std::array<float, 3> narrowed(Point3 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

} // namespace

Colour blended(Colour from, Colour to, double share) {
    return {toChannel(mixed<double>(from.red, to.red, share)), toChannel(mixed<double>(from.green, to.green, share)),
            toChannel(mixed<double>(from.blue, to.blue, share))};
}

Colour shaded(Colour colour, double factor) {
    return blended({}, colour, factor);
}

Sphere TriangleMesh::boundsFrom(std::size_t firstIndex) const {
    Box plan;
    Box heights;
    for (const std::uint32_t index : std::span(indices_).subspan(firstIndex)) {
        const auto& [x, y, z] = vertices_[index].position;
        plan.include(origin_ + Point{x, y});
        heights.include({z, 0});
    }
    if (plan.empty()) {
        return {};
    }
    return {raised(plan.centre(), heights.centre().x), length(raised(plan.size(), heights.size().x)) / 2};
}

std::uint32_t TriangleMesh::addVertex(Point3 position, Point3 normal, const Coat& coat) {
    vertices_.push_back({narrowed(position - raised(origin_, -elevation_)), narrowed(normal), coat});
    return static_cast<std::uint32_t>(vertices_.size() - 1);
}

void TriangleMesh::addTriangle(std::uint32_t first, std::uint32_t second, std::uint32_t third) {
    indices_.insert(indices_.end(), {first, second, third});
}

void TriangleMesh::addFace(std::span<const Point3> corners, const Coat& coat) {
    Point3 normal;
    for (std::size_t corner = 2; corner < corners.size(); ++corner) {
        normal = normal + cross(corners[corner - 1] - corners[0], corners[corner] - corners[0]);
    }
    if (length(normal) < 1e-12) {
        return;
    }
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    for (std::uint32_t corner = 0; corner < corners.size(); ++corner) {
        addVertex(corners[corner], unit(normal), coat);
        if (corner >= 2) {
            addTriangle(first, first + corner - 1, first + corner);
        }
    }
}

void TriangleMesh::addFace(std::initializer_list<Point3> corners, const Coat& coat) {
    addFace(std::span(corners.begin(), corners.size()), coat);
}

void TriangleMesh::addFlat(const Ring& ring, double height, const Coat& coat) {
    std::vector<Point3> corners;
    corners.reserve(ring.size());
    for (const Point corner : ring) {
        corners.push_back(raised(corner, height));
    }
    addFace(corners, coat);
}

void TriangleMesh::addPrism(const Ring& ring, double bottom, double top, const Coat& coat) {
    addSweep(ring, true, {{0, bottom}, {0, top}}, coat);
    addFlat(ring, top, coat);
}

void TriangleMesh::addSweep(const std::vector<Point>& line, bool closed, std::initializer_list<ProfilePoint> profile,
                            const Coat& coat) {
    const std::vector<Point> mitres = mitresOf(line, closed);
    const auto corner = [&](std::size_t index, const ProfilePoint& point) {
        return raised(line[index % line.size()] + mitres[index % line.size()] * point.out, point.height);
    };
    for (std::size_t index = 0; index + (closed ? 0 : 1) < line.size(); ++index) {
        for (const ProfilePoint* next = profile.begin() + 1; next < profile.end(); ++next) {
            const ProfilePoint& last = *(next - 1);
            addFace({corner(index, last), corner(index + 1, last), corner(index + 1, *next), corner(index, *next)},
                    coat);
        }
    }
}

void TriangleMesh::addSlopingSweep(const std::vector<Point3>& line, std::initializer_list<ProfilePoint> profile,
                                   const Coat& coat) {
    const std::vector<Point> mitres = mitresOf(inPlan(line), false);
    const auto corner = [&](std::size_t index, const ProfilePoint& point) {
        return raised(inPlan(line[index]) + mitres[index] * point.out, std::max(line[index].z + point.height, 0.0));
    };
    for (std::size_t index = 0; index + 1 < line.size(); ++index) {
        for (const ProfilePoint* next = profile.begin() + 1; next < profile.end(); ++next) {
            const ProfilePoint& last = *(next - 1);
            addFace({corner(index, last), corner(index + 1, last), corner(index + 1, *next), corner(index, *next)},
                    coat);
        }
    }
}

void TriangleMesh::addBar(Point3 from, Point3 to, double thickness, const Coat& coat) {
    const double half = thickness / 2;
    addSlopingSweep({from, to}, {{half, -half}, {half, half}, {-half, half}, {-half, -half}, {half, -half}}, coat);
}

} // namespace troupe
