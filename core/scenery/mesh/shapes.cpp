#include "core/scenery/mesh/shapes.h"

#include "core/base/random.h"
#include "core/models/meshes.h"
#include "core/scenery/mesh/outlines.h"

#include <Eigen/Geometry>

namespace troupe {
namespace {

/// A face of a shape that fills the cube from -0.5 to 0.5.
struct Facet {
    std::vector<Point3> corners;
    bool striped = false;
    double brightness = 1;
};

using Facets = std::vector<Facet>;

/// Joins level rings of equally many corners, from the bottom up, and closes both ends.
Facets stacked(const std::vector<std::vector<Point3>>& rings) {
    Facets facets;
    const std::size_t sides = rings.front().size();
    for (std::size_t ring = 1; ring < rings.size(); ++ring) {
        for (std::size_t side = 0; side < sides; ++side) {
            const std::size_t next = (side + 1) % sides;
            facets.push_back(
                {{rings[ring - 1][side], rings[ring - 1][next], rings[ring][next], rings[ring][side]}, side % 2 == 1});
        }
    }
    facets.push_back({{rings.front().rbegin(), rings.front().rend()}});
    facets.push_back({rings.back()});
    return facets;
}

/// A solid of revolution, from a profile of radius and height.
Facets lathed(const std::vector<ProfilePoint>& profile, int sides) {
    std::vector<std::vector<Point3>> rings;
    for (const auto [radius, height] : profile) {
        rings.emplace_back();
        for (const Point corner : circleRing({}, radius, sides)) {
            rings.back().push_back(raised(corner, height));
        }
    }
    return stacked(rings);
}

std::vector<Point3> levelRectangle(Point half, double height) {
    return {{half.x, -half.y, height}, {half.x, half.y, height}, {-half.x, half.y, height}, {-half.x, -half.y, height}};
}

/// Level bands, which alternate in colour.
Facets bandedBox(int bands) {
    std::vector<std::vector<Point3>> rings;
    for (int edge = 0; edge <= bands; ++edge) {
        rings.push_back(levelRectangle({0.5, 0.5}, static_cast<double>(edge) / bands - 0.5));
    }
    Facets facets = stacked(rings);
    for (std::size_t index = 0; index < facets.size(); ++index) {
        facets[index].striped = index + 2 < facets.size() && index / 4 % 2 == 1;
    }
    return facets;
}

/// Its edges are cut off, to catch the light.
Facets bevelledBox(Point3 size) {
    const double cut = std::min(0.09, 0.22 * std::min({size.x, size.y, size.z}));
    const Point3 share{cut / size.x, cut / size.y, cut / size.z};
    const auto octagon = [&](double inset, double height) {
        const Point outer = Point{0.5, 0.5} - inPlan(share) * inset;
        const Point inner = outer - inPlan(share) * (1.5 - inset);
        return std::vector<Point3>{{outer.x, -inner.y, height},  {outer.x, inner.y, height},
                                   {inner.x, outer.y, height},   {-inner.x, outer.y, height},
                                   {-outer.x, inner.y, height},  {-outer.x, -inner.y, height},
                                   {-inner.x, -outer.y, height}, {inner.x, -outer.y, height}};
    };
    return stacked({octagon(1, -0.5), octagon(0, share.z - 0.5), octagon(0, 0.5 - share.z), octagon(1, 0.5)});
}

Facets ball(int sides) {
    std::vector<ProfilePoint> profile;
    const int bands = sides / 2;
    for (int edge = 0; edge <= bands; ++edge) {
        const Point point = direction({kPi * edge / bands - kPi / 2}) * 0.5;
        profile.push_back({point.x, point.y});
    }
    return lathed(profile, sides);
}

Facets icosahedron() {
    const auto corner = [](int index) {
        return raised(direction({kPi * index / 5}) * (2 / std::sqrt(5.0)), (index % 2 == 0 ? 1 : -1) / std::sqrt(5.0));
    };
    Facets facets;
    for (int top = 0; top < 10; top += 2) {
        facets.push_back({{corner(top), corner(top + 2), kUp}});
        facets.push_back({{corner(top), corner(top + 1), corner(top + 2)}});
        facets.push_back({{corner(top + 1), corner(top + 3), corner(top + 2)}});
        facets.push_back({{corner(top + 3), corner(top + 1), kUp * -1}});
    }
    return facets;
}

Facets quartered(const Facets& triangles) {
    Facets facets;
    for (const Facet& triangle : triangles) {
        const auto middle = [&](int side) {
            return unit(triangle.corners[side % 3] + triangle.corners[(side + 1) % 3]);
        };
        for (int corner = 0; corner < 3; ++corner) {
            facets.push_back({{triangle.corners[corner], middle(corner), middle(corner + 2)}});
        }
        facets.push_back({{middle(0), middle(1), middle(2)}});
    }
    return facets;
}

/// A lumpy ball, lighter on top. Each part has its own lumps, which stay put as the detail changes.
Facets foliage(const ModelPart& part, Detail detail) {
    const double widest = std::max({part.size.x, part.size.y, part.size.z});
    const bool plain = detail == Detail::Low || (detail == Detail::Medium && widest < 1.5) || widest < 0.6;
    Facets facets = plain ? icosahedron() : quartered(icosahedron());
    const double phase = dot(part.centre, {7.1, 3.7, 5.3});
    RandomStream random(Seed{}, Key{}, keyOf("foliage"));
    for (Facet& facet : facets) {
        facet.brightness = random.uniform(0.96, 1.04) + 0.05 * (facet.corners[0].z + facet.corners[1].z);
        for (Point3& corner : facet.corners) {
            const double lump = std::sin(dot(corner, {9, 5, 7}) + phase) + std::sin(dot(corner, {-4, 11, 6}) - phase);
            corner = corner * ((plain ? 0.56 : 0.51) + 0.02 * lump);
        }
    }
    return facets;
}

int sidesOf(const ModelPart& part, Detail detail) {
    if (part.stripes) {
        return 12;
    }
    const double width = std::max(part.size.x, part.size.y);
    const double most = 4 + 14 * std::sqrt(width);
    const std::array shares{0.35, 0.6, 1.0};
    return 2 * std::clamp(static_cast<int>(most * shares[static_cast<std::size_t>(detail)] / 2), 2, 24);
}

Facets facetsOf(const ModelPart& part, Detail detail) {
    switch (part.shape) {
    case Shape::Cylinder: return lathed({{0.5, -0.5}, {0.5, 0.5}}, sidesOf(part, detail));
    case Shape::Cone: return lathed({{0.5, -0.5}, {0, 0.5}}, sidesOf(part, detail));
    case Shape::Ball: return ball(sidesOf(part, detail));
    case Shape::Foliage: return foliage(part, detail);
    case Shape::Box: break;
    }
    const bool thick = std::min({part.size.x, part.size.y, part.size.z}) > 0.05;
    if (part.finish == Finish::Gloss && thick && detail != Detail::Low && !part.stripes) {
        return bevelledBox(part.size);
    }
    return bandedBox(part.stripes ? 5 : 1);
}

Eigen::Affine3d placementOf(const ModelPart& part) {
    return Eigen::Translation3d(part.centre.x, part.centre.y, part.centre.z) *
           Eigen::AngleAxisd(part.turn[2].value, Eigen::Vector3d::UnitZ()) *
           Eigen::AngleAxisd(part.turn[1].value, Eigen::Vector3d::UnitY()) *
           Eigen::AngleAxisd(part.turn[0].value, Eigen::Vector3d::UnitX()) *
           Eigen::Scaling(std::abs(part.size.x), std::abs(part.size.y), std::abs(part.size.z));
}

/// From further away, a model with many triangles is drawn on a coarser grid.
TriangleMesh meshOf(const Meshes& meshes, Detail detail) {
    constexpr std::size_t kFewTriangles = 5000;
    constexpr double kBuried = -0.02;
    const bool isWhole = detail == Detail::High || triangleCount(meshes) <= kFewTriangles;
    const Meshes coarse = isWhole ? Meshes() : coarsened(meshes, detail == Detail::Low ? 0.12 : 0.04);
    TriangleMesh result;
    for (const ModelMesh& mesh : isWhole ? meshes : coarse) {
        for (std::size_t first = 0; first + 2 < mesh.corners.size(); first += 3) {
            std::array face{mesh.corners[first], mesh.corners[first + 1], mesh.corners[first + 2]};
            if (std::ranges::max(face, {}, &Point3::z).z > kBuried) {
                std::ranges::for_each(face, [](Point3& corner) { corner.z = std::max(corner.z, 0.0); });
                result.addFace(face, solidCoat(mesh.colour));
            }
        }
    }
    return result;
}

} // namespace

Coat solidCoat(std::optional<Colour> colour, Finish finish) {
    return {colour.value_or(rgb(0xffffff)), 255,
            floats(colour ? 0 : 1, finish == Finish::Gloss ? 1 : 0, finish == Finish::Glow ? 1 : 0, 1)};
}

void addPart(TriangleMesh& mesh, const ModelPart& part, Detail detail) {
    const Eigen::Affine3d placement = placementOf(part);
    for (Facet& facet : facetsOf(part, detail)) {
        for (Point3& corner : facet.corners) {
            const Eigen::Vector3d placed = placement * Eigen::Vector3d(corner.x, corner.y, corner.z);
            // The ground is drawn behind every solid, so it would not hide what reaches below it.
            corner = {placed.x(), placed.y(), std::max(placed.z(), 0.0)};
        }
        Coat coat = solidCoat(facet.striped && part.stripes ? part.stripes : part.colour, part.finish);
        coat.detail[3] = static_cast<float>(facet.brightness);
        mesh.addFace(facet.corners, coat);
    }
}

TriangleMesh meshOf(const Model& model, Detail detail) {
    if (!model.meshes.empty()) {
        return meshOf(model.meshes, detail);
    }
    const ModelReach reach = reachOf(model);
    const double smallest = detail == Detail::Low ? 0.12 * std::max(reach.radius, reach.height) : 0;
    TriangleMesh mesh;
    for (const ModelPart& part : model.parts) {
        if (length(part.size) >= smallest) {
            addPart(mesh, part, detail);
        }
    }
    return mesh;
}

} // namespace troupe
