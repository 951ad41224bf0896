#include "viewport/camera/pointing.h"

#include "core/scenery/bulk.h"
#include "viewport/camera/picking.h"

#include <map>

namespace troupe {
namespace {

constexpr double kDoorHeight = 2.1;
constexpr double kDoorThickness = 0.4;

std::optional<Point> pointOnLevel(const Layout& layout, const Ray& ray, Level level) {
    const double distance = (layout.elevationOf(level).value - ray.start.z) / ray.direction.z;
    return std::isfinite(distance) && distance > 0 ? std::optional(inPlan(ray.at(distance))) : std::nullopt;
}

/// The highest on show that has a floor under the ray.
Level levelUnder(const Cutaway& stage, const Ray& ray) {
    std::optional<Level> highest;
    for (const Ground& ground : stage.layout.grounds) {
        const std::optional<Point> point = pointOnLevel(stage.layout, ray, ground.level);
        if (stage.shows(ground.level) && point && contains(ground.area, *point)) {
            highest = std::max(highest.value_or(ground.level), ground.level);
        }
    }
    return highest.value_or(std::min(stage.top, Level::Ground));
}

Bulk bulkOf(const Layout& layout, const Prop& prop) {
    constexpr double kLeast = 0.3;
    Box plan;
    double height = kLeast;
    if (prop.model.index() < layout.models.size()) {
        for (const ModelPart& part : layout.models[prop.model.index()].parts) {
            plan.include((inPlan(part.centre) - inPlan(part.size) / 2) * prop.scale);
            plan.include((inPlan(part.centre) + inPlan(part.size) / 2) * prop.scale);
            height = std::max(height, (part.centre.z + part.size.z / 2) * prop.scale);
        }
    }
    plan.include({-kLeast / 2, -kLeast / 2});
    plan.include({kLeast / 2, kLeast / 2});
    return {raised(prop.point + rotated(plan.centre(), prop.heading), layout.elevationOf(prop.level).value),
            prop.heading, raised(plan.size(), height), false};
}

/// The nearest prop or door. Empty if the ray meets none.
std::string fittingUnder(const Cutaway& stage, const Ray& ray, Level floor) {
    std::string name;
    double nearest = distanceToBuildings(stage, ray) + 1;
    const auto consider = [&](const StagePiece& piece, const Bulk& bulk) {
        const double distance = distanceThrough(ray, bulk);
        if (stage.shows(piece.level) && piece.level >= floor && distance < nearest) {
            nearest = distance;
            name = piece.name;
        }
    };
    for (const Prop& prop : stage.layout.props) {
        // A set is all round the other props, and would take every click.
        const bool isSet = prop.footprint.empty() && prop.model.index() < stage.layout.models.size() &&
                           !stage.layout.models[prop.model.index()].meshes.empty();
        if (!prop.portable && !isSet) {
            consider(prop, bulkOf(stage.layout, prop));
        }
    }
    for (const Door& door : stage.layout.doors) {
        consider(door, {raised((door.from + door.to) / 2, stage.layout.elevationOf(door.level).value),
                        headingOf(door.to - door.from),
                        {length(door.to - door.from), kDoorThickness, kDoorHeight},
                        false});
    }
    return name;
}

} // namespace

Pointed pointAt(const Cutaway& stage, const Take& take, std::span<const ActorPose> poses, const Projection& view,
                Point pixel) {
    const Ray ray = view.rayThrough(pixel);
    const Level level = levelUnder(stage, ray);
    Pointed pointed{.point = pointOnLevel(stage.layout, ray, level)};
    if (const ActorId actor = pickActor(stage, take, poses, view, pixel); actor.valid()) {
        pointed.names.push_back(take.actors()[actor.index()].name);
    }
    if (std::string fitting = fittingUnder(stage, ray, level); !fitting.empty()) {
        pointed.names.push_back(std::move(fitting));
    }
    std::multimap<double, std::string> places;
    for (const Place& place : stage.layout.places) {
        if (place.level == level && pointed.point && contains(place.area, *pointed.point)) {
            const Point size = boundsOf(place.area).size();
            places.emplace(size.x * size.y, place.name);
        }
    }
    for (const auto& [size, name] : places) {
        pointed.names.push_back(name);
    }
    const auto storey = std::ranges::find(stage.layout.storeys, level, &Storey::level);
    pointed.level = storey == stage.layout.storeys.end() ? std::string() : storey->name;
    return pointed;
}

} // namespace troupe
