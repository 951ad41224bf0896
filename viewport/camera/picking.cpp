#include "viewport/camera/picking.h"

#include "core/scenery/bulk.h"
#include "core/scenery/mesh/outlines.h"

#include <tuple>

namespace troupe {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kForgivenPixels = 7;

double distanceToSide(const Ray& ray, Point from, Point to, double height) {
    const Point side = to - from;
    const Point offset = from - inPlan(ray.start);
    const double slant = cross(inPlan(ray.direction), side);
    if (slant == 0) {
        return kInfinity;
    }
    const double distance = cross(offset, side) / slant;
    const double share = cross(offset, inPlan(ray.direction)) / slant;
    // Only from outside: the inner faces are not drawn.
    const bool hit = slant < 0 && distance > 0 && share >= 0 && share <= 1 && ray.at(distance).z < height &&
                     ray.at(distance).z > -0.3;
    return hit ? distance : kInfinity;
}

/// Errs on the side of yes.
bool passesOver(const Ray& ray, const Box& box) {
    return std::abs(cross(unit(inPlan(ray.direction)), box.centre() - inPlan(ray.start))) <= length(box.size()) / 2;
}

double distanceToBuilding(const Building& building, const Ray& ray) {
    double nearest = kInfinity;
    const double height = building.height.value;
    if (ray.start.z > height && ray.direction.z < 0) {
        const double toRoof = (height - ray.start.z) / ray.direction.z;
        nearest = contains(building.area, inPlan(ray.at(toRoof))) ? toRoof : kInfinity;
    }
    for (const Ring& ring : ringsOf(building.area)) {
        forEachSide(ring,
                    [&](Point from, Point to) { nearest = std::min(nearest, distanceToSide(ray, from, to, height)); });
    }
    return nearest;
}

/// The distance from the ray to the upright line through the body.
double missOf(const Ray& ray, Point3 feet, double height) {
    const Point across = inPlan(ray.direction);
    const double passing = dot(inPlan(feet - ray.start), across) / std::max(dot(across, across), 1e-9);
    const Point3 spine = feet + kUp * std::clamp(ray.at(passing).z - feet.z, 0.1 * height, 0.9 * height);
    return length(cross(spine - ray.start, ray.direction));
}

} // namespace

double distanceThrough(const Ray& ray, const Bulk& bulk) {
    const auto local = [&](Point3 vector) { return raised(rotated(inPlan(vector), -bulk.heading), vector.z); };
    const Point3 start = local(ray.start - bulk.middle());
    const Point3 way = local(ray.direction);
    double entering = 0;
    double leaving = kInfinity;
    for (const auto axis : {&Point3::x, &Point3::y, &Point3::z}) {
        const double half = std::copysign(bulk.size.*axis / 2, way.*axis);
        entering = std::max(entering, (-half - start.*axis) / way.*axis);
        leaving = std::min(leaving, (half - start.*axis) / way.*axis);
    }
    return entering <= leaving ? leaving : kInfinity;
}

double distanceToBuildings(const Cutaway& stage, const Ray& ray) {
    double nearest = stage.distanceToFloors(ray);
    for (const Building& building : stage.layout.buildings) {
        if (stage.shows(building.level) && passesOver(ray, boundsOf(building.area))) {
            const Point3 start = ray.start - kUp * stage.layout.elevationOf(building.level).value;
            nearest = std::min(nearest, distanceToBuilding(building, {start, ray.direction}));
        }
    }
    return nearest;
}

bool hiddenByBuildings(const Cutaway& stage, const Projection& view, Point3 point) {
    const Point3 sight = point - view.eye();
    return distanceToBuildings(stage, {view.eye(), unit(sight)}) < length(sight);
}

Camera clearOfBuildings(const Cutaway& stage, Camera camera) {
    const double free = distanceToBuildings(stage, {camera.focus, camera.forward() * -1});
    camera.range = std::min(camera.range, Metres{std::max(1.0, free - 0.5)});
    return camera;
}

ActorId mostCentralActor(std::span<const ActorPose> poses, const Projection& view) {
    const auto found = std::ranges::min_element(poses, {}, [&](const ActorPose& pose) {
        const Point3 feet = raised(pose.position.point, pose.elevation.value);
        return std::tuple{!view.sees({feet, 0}), length(feet - view.camera().focus)};
    });
    return found == poses.end() ? ActorId{} : found->actor;
}

ActorId pickActor(const Cutaway& stage, const Take& take, std::span<const ActorPose> poses, const Projection& view,
                  Point pixel, const BodyFrame& bodies) {
    const Ray ray = view.rayThrough(pixel);
    const double furthest = distanceToBuildings(stage, ray);
    ActorId picked;
    std::tuple best{kForgivenPixels, kInfinity};
    for (const ActorPose& pose : poses) {
        const Bulk bulk = bulkOf(take, pose, bodies);
        const double through = bulk.upright ? kInfinity : distanceThrough(ray, bulk);
        const double distance = through < kInfinity ? through : dot(bulk.middle() - ray.start, ray.direction);
        if (distance < 0 || distance > furthest + bulk.size.z / 2) {
            continue;
        }
        const double miss =
            through < kInfinity
                ? 0
                : std::max(0.0, missOf(ray, bulk.base, bulk.size.z) - (bulk.upright ? 0.6 * bulk.size.y : 0));
        const std::tuple rank{miss * view.scaleAt(bulk.base), distance};
        if (rank < best) {
            best = rank;
            picked = pose.actor;
        }
    }
    return picked;
}

} // namespace troupe
