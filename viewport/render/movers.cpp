#include "viewport/render/movers.h"

#include "core/body/posing/skeleton_pose.h"
#include "core/scenery/bulk.h"

#include <map>

namespace troupe {
namespace {

/// Puts a loose prop where its simulation has it, turned about its middle.
void tumble(SolidInstance& instance, const PropPose& prop, Point origin) {
    const auto [x, y, z, w] = prop.turn;
    const Point3 base = prop.centre - Rotation{x, y, z, w} * kUp * prop.rise.value - raised(origin, 0);
    instance.placement = floats(base.x, base.y, std::hypot(instance.placement[2], instance.placement[3]), 0);
    instance.attitude = floats(instance.attitude[0], instance.attitude[1], base.z);
    instance.underfoot = floats(instance.underfoot[0]);
    instance.spin = floats(x, y, z, w);
}

} // namespace

MoverBatches::MoverBatches(Qt3DCore::QNode* parent, const Materials& materials, Point origin)
    : QEntity(parent), materials_(materials), origin_(origin) {}

MoverBatches::Kind& MoverBatches::kindOf(const Model& model) {
    if (const auto found = std::ranges::find(kinds_, model, &Kind::model); found != kinds_.end()) {
        return *found;
    }
    Kind& kind = kinds_.emplace_back(Kind{model});
    for (const Detail detail : kDetails) {
        Copies& copies = kind.copies[static_cast<std::size_t>(detail)];
        copies.bodies = new Batch(this, materials_.movingSolid, SolidInstance::format());
        copies.shadows = new Batch(this, materials_.movingShadow, SolidInstance::format());
        copies.bodies->setMesh(meshOf(model, detail));
        copies.shadows->setMesh(meshOf(model, detail == Detail::High ? Detail::Medium : Detail::Low));
    }
    return kind;
}

bool MoverBatches::show(const Take& take, std::span<const ActorPose> movers, const BodyFrame& bodies,
                        const Projection& view, const Relief& relief, const Effects& effects) {
    // For a role with no parts. It is stretched to the actor's size.
    const Model block{{}, {{Shape::Box, {0, 0, 0.5}, {1, 1, 1}}}};
    const std::size_t before = kinds_.size();
    // Comparing the meshes of a model is too slow to do for each of its copies.
    std::map<const Model*, std::size_t> kindOfModel;
    for (const ActorPose& pose : movers) {
        const ActorRecord& record = take.actors()[pose.actor.index()];
        const Model* model = modelOf(take, pose.actor);
        const auto [known, isNew] = kindOfModel.try_emplace(model);
        if (isNew) {
            const Kind* found = &kindOf(model != nullptr ? *model : block);
            known->second = static_cast<std::size_t>(found - kinds_.data());
        }
        Kind& kind = kinds_[known->second];
        const Bulk bulk = bulkOf(take, pose, bodies);
        const Point3 size = bulk.size;
        // Wide enough for the shadow of one that is just out of view.
        if (!view.sees({bulk.middle(), length(size) + size.z})) {
            continue;
        }
        // In the mouth of a tunnel it stays on the ground, which would not hide what sank into it.
        const Underfoot surface = relief.under(pose);
        const bool fallen = pose.gesture == Gesture::Fall;
        const double elevation = std::max(pose.elevation.value, surface.height) + (fallen ? size.y / 4 : 0);
        SolidInstance instance = SolidInstance::at(raised(pose.position.point - origin_, elevation), pose.heading,
                                                   model != nullptr ? record.scale : size.z, record.colour);
        const Point stretch = model != nullptr ? Point{1, 1} : inPlan(size) / size.z;
        instance.attitude = floats(stretch.x, stretch.y, elevation, fallen ? 1.45 : 0);
        instance.underfoot = floats(surface.height, surface.slope.x, surface.slope.y);
        if (const PropPose* loose = propIn(bodies, pose.actor)) {
            tumble(instance, *loose, origin_);
        }
        instance.tint[3] = static_cast<std::uint8_t>(255 * effects.sootOn(pose.actor));
        const double scale = view.scaleAt(bulk.middle() - view.forward() * (size.x / 2));
        const Detail detail = scale > 20 ? Detail::High : scale > 7 ? Detail::Medium : Detail::Low;
        kind.copies[static_cast<std::size_t>(detail)].instances.push_back(instance);
    }
    for (Kind& kind : kinds_) {
        for (Copies& copies : kind.copies) {
            copies.bodies->setInstances(copies.instances);
            copies.shadows->setInstances(copies.instances);
            copies.instances.clear();
        }
    }
    return kinds_.size() > before;
}

} // namespace troupe
