#include "core/embedding/witness.h"

#include <algorithm>

namespace troupe {

void Witness::beginStep() {
    for (const Sighting& sighting : events_) {
        if (sighting.event.kind == EventKind::Leave) {
            present_.erase(sighting.event.actor);
        }
    }
    events_.clear();
    problems_.clear();
}

std::vector<Event> Witness::running(ActorId actor) const {
    std::vector<Event> starts;
    if (const auto found = present_.find(actor); found != present_.end()) {
        for (const auto& [id, activity] : found->second.activities) {
            if (!activity.suspended) {
                starts.push_back(activity.start);
            }
        }
    }
    return starts;
}

const PuppetPose* Witness::puppet(ActorId actor, Ticks time) const {
    const auto found = std::ranges::find(bodies_.puppets, actor, &PuppetPose::actor);
    return bodies_.time == time && found != bodies_.puppets.end() ? &*found : nullptr;
}

void Witness::recordEvent(const Event& event) {
    const auto actor = present_.find(event.actor);
    events_.push_back({event, actor == present_.end() ? std::string() : actor->second.name});
    if (actor == present_.end() || !event.activity.valid()) {
        return;
    }
    std::map<ActivityId, UnderWay>& activities = actor->second.activities;
    if (event.kind == EventKind::Start) {
        activities[event.activity] = UnderWay{event};
    } else if (event.kind == EventKind::End || event.kind == EventKind::Fail) {
        activities.erase(event.activity);
    } else if (const auto activity = activities.find(event.activity);
               activity != activities.end() && (event.kind == EventKind::Suspend || event.kind == EventKind::Resume)) {
        activity->second.suspended = event.kind == EventKind::Suspend;
    }
}

} // namespace troupe
