#include "core/simulation/measures/gauges.h"
#include "core/world/truth.h"

#include <algorithm>

namespace troupe {
namespace {

ThingId queueLeadingTo(const World& world, ThingId point) {
    const ThingId line = std::get<ThingId>(world.metric(point, world.program->core.line));
    return world.present(line) ? line : point;
}

/// One who finds no queue is served without ever being seen in it. Somebody else may claim the point for other work.
bool cameToBeServed(const World& world, ThingId person, ThingId point) {
    const auto isQueueing = [](const Step& step) { return std::holds_alternative<steps::Queue>(step.what); };
    const auto isService = [&](const Performance& performance) {
        return std::ranges::count(performance.claims, point) > 0 &&
               std::ranges::any_of((*world.program)[performance.action].steps, isQueueing);
    };
    return std::ranges::any_of(world.minds[person.slot].intents, [&](const Intent& intent) {
        return std::ranges::any_of(intent.performances, isService);
    });
}

} // namespace

GaugeReading QueueGauge::read(const MeasureStep& step) {
    if (step.isFresh || step.isWholeSecond()) {
        findQueues(step);
    }
    if (step.isFresh) {
        for (auto& [actor, waiter] : waiters_) {
            waiter.thing = thingOfActor(step.world, actor);
        }
    }
    noteService(step);
    noteWaiting(step);
    return {
        static_cast<double>(std::ranges::count_if(waiters_, [](const auto& each) { return each.second.isIncluded; }))};
}

void QueueGauge::findQueues(const MeasureStep& step) {
    const World& world = step.world;
    const RoleId servicePoint = world.program->core.servicePoint;
    queues_ = step.thingsIn(step.measure.queues);
    for (ThingId& each : queues_) {
        each = world.program->isA(world[each].role, servicePoint) ? queueLeadingTo(world, each) : each;
    }
    std::ranges::sort(queues_);
    queues_.erase(std::unique(queues_.begin(), queues_.end()), queues_.end());
    points_.clear();
    Truth(world).forEach(servicePoint, [&](ThingId point) {
        if (std::ranges::binary_search(queues_, queueLeadingTo(world, point))) {
            points_.push_back(point);
        }
        return true;
    });
}

void QueueGauge::noteService(const MeasureStep& step) {
    const World& world = step.world;
    // Those who are found at a point when the measure begins were called before it, unless the run begins with it.
    const bool calledEarlier = step.isFirst && world.now > -world.program->header.warmUp;
    spare_.clear();
    for (const ThingId point : points_) {
        for (const ThingId person : world[point].claimants) {
            const ActorId actor = world[person].actor;
            const bool isKnown = std::ranges::count(atPoints_, actor) + std::ranges::count(spare_, actor) > 0;
            spare_.push_back(actor);
            if (isKnown || calledEarlier || !cameToBeServed(world, person, point)) {
                continue;
            }
            const auto waiter = waiters_.extract(actor);
            if (waiter ? waiter.mapped().isIncluded : step.includes(person)) {
                step.observeTimeSince(actor, waiter ? waiter.mapped().since : world.now);
            }
        }
    }
    std::swap(atPoints_, spare_);
}

/// One who changes between two of the measured queues goes on waiting.
void QueueGauge::noteWaiting(const MeasureStep& step) {
    const World& world = step.world;
    std::erase_if(waiters_, [&](const auto& each) {
        const auto& [actor, waiter] = each;
        const bool waits =
            world.present(waiter.thing) && std::ranges::binary_search(queues_, world.minds[waiter.thing.slot].queue);
        if (!waits && waiter.isIncluded) {
            step.fallShort(actor);
        }
        return !waits;
    });
    for (const ThingId owner : queues_) {
        const auto queue = world.queues.find(owner);
        if (queue == world.queues.end()) {
            continue;
        }
        for (const ThingId person : queue->second.waiting) {
            if (world.present(person) && !waiters_.contains(world[person].actor)) {
                waiters_.emplace(world[person].actor, Waiter{person, world.now, step.includes(person)});
            }
        }
    }
}

void QueueGauge::close(const MeasureStep& step, GaugeReading& /*reading*/) const {
    for (const auto& [actor, waiter] : waiters_) {
        if (waiter.isIncluded) {
            step.fallShort(actor);
        }
    }
}

} // namespace troupe
