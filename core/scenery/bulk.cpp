#include "core/scenery/bulk.h"

#include "core/scenery/mesh/outlines.h"

namespace troupe {

const Model* modelOf(const Take& take, ActorId actor) {
    const ActorRecord& record = take.actors()[actor.index()];
    const std::vector<Model>& models = take.header().layoutAt(record.since).models;
    const bool hasOne = record.body != BodyKind::Person && record.model.index() < models.size();
    return hasOne && !models[record.model.index()].parts.empty() ? &models[record.model.index()] : nullptr;
}

Ring Bulk::outline(double margin) const {
    const Point half = direction(heading) * (size.x / 2 + margin);
    return stripRing(inPlan(base) - half, inPlan(base) + half, size.y + 2 * margin);
}

Bulk bulkOf(const Take& take, const ActorPose& pose) {
    const ActorRecord& record = take.actors()[pose.actor.index()];
    const double width = record.appearance.width.value;
    const double height = record.appearance.height.value;
    const Point3 base = raised(pose.position.point, pose.elevation.value);
    if (record.body != BodyKind::Person) {
        constexpr double kLeast = 0.35;
        const Model* model = modelOf(take, pose.actor);
        const double top =
            model != nullptr ? reachOf(*model).height * record.scale : std::clamp(0.8 * width, kLeast, 3.0);
        return {base, pose.heading, {std::max(record.length.value, kLeast), std::max(width, kLeast), top}, false};
    }
    if (pose.gesture == Gesture::Lie || isProstrate(pose.gesture)) {
        return {base, pose.heading, {height, 1.4 * width, 0.2 * height}, false};
    }
    const bool seated = pose.posture == Gesture::Sit || pose.gesture == Gesture::Sit ||
                        pose.gesture == Gesture::Cycle || pose.gesture == Gesture::Kneel ||
                        pose.gesture == Gesture::Examine;
    return {base, pose.heading, {width, width, seated ? 0.53 * height : height}};
}

} // namespace troupe
