#include "core/simulation/warm_up.h"

#include "core/mind/diagrams/diagram_source.h"
#include "core/simulation/actor_record.h"

#include <ranges>

namespace troupe {

void WarmUp::recordEvent(const Event& event) {
    if (event.kind == EventKind::Start) {
        underWay_[event.activity] = event;
    } else if (event.kind == EventKind::End || event.kind == EventKind::Fail) {
        underWay_.erase(event.activity);
    }
}

void WarmUp::handOver(World& world, Recorder& recorder) {
    std::vector<ThingId> actors;
    for (std::uint32_t slot = 0; slot < world.things.size(); ++slot) {
        if (world.things[slot].actor.valid()) {
            actors.push_back(world.idAt(slot));
        }
    }
    world.actorCount = 0;
    world.activityCount = 0;
    for (const ThingId actor : actors) {
        recordEntrance(world, actor, recorder);
    }
    for (const ThingId actor : actors) {
        recordCarrier(world, actor, recorder);
        Mind& mind = world.minds[actor.slot];
        mind.derived.clear();
        if (mind.gesture != Gesture::None) {
            recorder.recordChange(world.now, world[actor].actor, mind.gesture);
        }
        handOverActivities(world, actor, recorder);
        recordDiagrams(world, recorder, actor);
    }
    for (const auto& [door, open] : doors_) {
        recorder.recordDoor(world.now, door, open);
    }
    for (const Diagnostic& problem : problems_) {
        recorder.recordProblem(world.now, {}, problem);
    }
    *this = {};
}

void WarmUp::handOverActivities(World& world, ThingId actor, Recorder& recorder) {
    for (Intent& intent : world.minds[actor.slot].intents) {
        std::vector<Event> starts;
        for (Performance& performance : intent.performances | std::views::drop(1)) {
            Event start = underWay_.at(performance.activity);
            start.time = world.now;
            start.actor = world[actor].actor;
            start.activity = performance.activity = ActivityId(world.activityCount++);
            start.parent = starts.empty() ? ActivityId() : starts.back().activity;
            recorder.recordEvent(starts.emplace_back(std::move(start)));
        }
        for (const Event& start : std::views::reverse(starts)) {
            if (intent.suspendedAt) {
                recorder.recordEvent({start.time,
                                      start.actor,
                                      EventKind::Suspend,
                                      start.action,
                                      start.target,
                                      start.source,
                                      {},
                                      start.activity});
            }
        }
    }
}

} // namespace troupe
