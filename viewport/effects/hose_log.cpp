#include "viewport/effects/hose_log.h"

#include "core/scenery/mesh/outlines.h"

namespace troupe {
namespace {

bool spraysAt(const Take& take, ActorId actor, Ticks time) {
    // Between two steps, where rounding cannot give the gesture of the one before.
    const double seconds = std::min(toSeconds(time) + toSeconds(kMotionStep) / 2, toSeconds(take.recordedUntil()));
    const auto pose = time >= Ticks{} ? take.poseOf(actor, seconds) : std::nullopt;
    return pose && pose->gesture == Gesture::Spray;
}

/// A point for every stride or so of the way by which the actor came, on foot and on the one level.
std::vector<Point3> trailOf(const Take& take, ActorId actor, Ticks until) {
    constexpr std::size_t kMostPoints = 20;
    constexpr double kSpacing = 1.2;
    constexpr double kSecondsBack = 40;
    std::vector<Point3> trail;
    for (Ticks time = until; time >= std::max(Ticks{}, until - fromSeconds(kSecondsBack)); time -= kMotionStep) {
        const auto pose = take.poseOf(actor, toSeconds(time));
        if (!pose || trail.size() == kMostPoints) {
            break;
        }
        const Point3 point = raised(pose->position.point, pose->elevation.value);
        if (trail.empty() || length(point - trail.back()) > kSpacing) {
            if (take.carrierOf(actor, time).valid()) {
                break;
            }
            trail.push_back(point);
        }
    }
    return trail;
}

std::optional<Bulk> bulkOfProp(const Layout& layout, const std::string& name) {
    const auto prop = std::ranges::find(layout.props, name, &Prop::name);
    if (prop == layout.props.end()) {
        return std::nullopt;
    }
    const ModelReach reach = prop->model.valid() ? reachOf(layout.models[prop->model.index()]) : ModelReach{0.5, 0.5};
    return Bulk{raised(prop->point, layout.elevationOf(prop->level).value), prop->heading,
                Point3{reach.radius, reach.radius, reach.height} * prop->scale, false};
}

} // namespace

std::vector<HoseLog::Aim> HoseLog::aimsOf(const Take& take, ActorId actor) {
    std::vector<Aim> aims;
    for (const Activity& activity : take.activitiesOf(actor)) {
        const std::string& name = activity.start.target;
        if (name.empty()) {
            continue;
        }
        const auto named = std::ranges::find(take.actors(), name, &ActorRecord::name);
        const ActorId target = named != take.actors().end() && named->id != actor ? named->id : ActorId{};
        const auto prop = target.valid() ? std::nullopt : bulkOfProp(take.header().layoutAt(activity.start.time), name);
        for (const TimeSpan& span : activity.spans) {
            aims.push_back({span, target, prop});
        }
    }
    return aims;
}

void HoseLog::followSpell(Holder& holder, const Take& take, ActorId actor, Ticks step) {
    for (Ticks begin = step;; begin -= kMotionStep) {
        if (holder.spell && holder.spell->begin <= begin && begin <= holder.spell->end) {
            holder.spell->end = std::max(holder.spell->end, step);
            return;
        }
        if (!spraysAt(take, actor, begin - kMotionStep)) {
            holder.spell = {begin, step};
            holder.trail = trailOf(take, actor, begin);
            return;
        }
    }
}

Hose HoseLog::hoseOf(const Take& take, const ActorPose& pose, double seconds) {
    const auto [entry, isNew] = holders_.try_emplace(pose.actor);
    Holder& holder = entry->second;
    if (isNew) {
        holder.aims = aimsOf(take, pose.actor);
    }
    const Ticks time = fromSeconds(seconds);
    const Ticks step = kMotionStep * static_cast<std::int64_t>(seconds / toSeconds(kMotionStep));
    followSpell(holder, take, pose.actor, step);
    Ticks end = step + kMotionStep;
    while (toSeconds(end) < seconds + kLongestFlight && spraysAt(take, pose.actor, end)) {
        end += kMotionStep;
    }
    Hose hose{.holder = pose,
              .record = &take.actors()[pose.actor.index()],
              .seconds = seconds,
              .since = seconds - toSeconds(holder.spell->begin),
              .left = toSeconds(end) - seconds,
              .trail = holder.trail};
    for (auto aim = holder.aims.rbegin(); aim != holder.aims.rend() && !hose.target; ++aim) {
        if (aim->span.begin <= time && time <= aim->span.end) {
            const auto target = aim->actor.valid() ? take.poseOf(aim->actor, seconds) : std::nullopt;
            hose.target = target ? bulkOf(take, *target) : aim->prop;
        }
    }
    return hose;
}

} // namespace troupe
