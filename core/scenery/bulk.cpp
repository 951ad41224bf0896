#include "core/scenery/bulk.h"

#include "core/body/posing/skeleton_pose.h"
#include "core/scenery/mesh/outlines.h"

namespace troupe {
namespace {

Bulk bulkOf(const PuppetPose& puppet, const Appearance& appearance, Radians heading) {
    const double flesh = 0.07 * appearance.height.value;
    const Point3 spine = puppet[BodyPart::Chest] - puppet[BodyPart::Pelvis];
    const bool upright = spine.z > 0.5 * length(spine);
    heading = upright ? heading : headingOf(inPlan(spine));
    Box plan;
    double bottom = puppet[BodyPart::Head].z;
    double top = bottom;
    for (const Point3& part : puppet.parts) {
        plan.include(rotated(inPlan(part), -heading));
        bottom = std::min(bottom, part.z);
        top = std::max(top, part.z);
    }
    const double width = appearance.width.value;
    const Point centre = upright ? inPlan(puppet[BodyPart::Pelvis] + spine * 0.5) : rotated(plan.centre(), heading);
    const Point size = upright ? Point{width, width} : plan.size() + Point{2 * flesh, flesh};
    return {raised(centre, bottom), heading, raised(size, top + flesh - bottom), upright};
}

} // namespace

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

Bulk bulkOf(const Take& take, const ActorPose& pose, const BodyFrame& bodies) {
    Bulk bulk = bulkOf(take, pose);
    if (const PropPose* prop = propIn(bodies, pose.actor)) {
        bulk.base = prop->centre - kUp * prop->rise.value;
    } else if (const PuppetPose* puppet = puppetIn(bodies, pose.actor)) {
        const Bulk simulated = bulkOf(*puppet, take.actors()[pose.actor.index()].appearance, pose.heading);
        const Bulk& larger = puppet->presence > 0.5 ? simulated : bulk;
        return {mixed(bulk.base, simulated.base, puppet->presence), larger.heading,
                mixed(bulk.size, simulated.size, puppet->presence), larger.upright};
    }
    return bulk;
}

} // namespace troupe
