#include "core/simulation/replay.h"

#include "core/mind/performer.h"
#include "core/simulation/replay_messages.h"
#include "core/simulation/stand_ins.h"
#include "core/take/body_records.h"
#include "core/world/bodies.h"
#include "core/world/claims.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace troupe {
namespace {

/// Long enough that a live actor does not set off for a seat that a kept one is about to take, and short enough that
/// it can still have one that is wanted only later.
constexpr Ticks kBookAhead{20 * kTicksPerSecond};

/// In order of the ids of the earlier take.
std::vector<ActorPose> keptPoses(const World& world) {
    std::vector<ActorPose> poses;
    world.program->keeping.take->posesAt(world.now, poses);
    return poses;
}

const ActorPose* poseAmong(const std::vector<ActorPose>& poses, const World& world, Key key) {
    const ActorId kept = world.program->keeping.keptAs(key);
    const auto pose = std::ranges::lower_bound(poses, kept, {}, &ActorPose::actor);
    return pose != poses.end() && pose->actor == kept ? &*pose : nullptr;
}

ThingId foundAgain(const World& world, ThingId id, Key key) {
    if (id == kNobody || (world.present(id) && world[id].key == key)) {
        return id;
    }
    const auto thing = std::ranges::find(world.things, key, &Thing::key);
    return thing == world.things.end() ? kNobody : world.idAt(static_cast<std::uint32_t>(thing - world.things.begin()));
}

/// Leaves the records of those who are kept, under the ids that they have in this run.
template <typename Record>
void renumber(std::vector<Record>& records, const World& world, const auto& thingFor) {
    for (Record& record : records) {
        const ThingId thing = thingFor(record.actor);
        record.actor = thing == kNobody ? ActorId() : world[thing].actor;
    }
    std::erase_if(records, [](const Record& record) { return !record.actor.valid(); });
    std::ranges::stable_sort(records, {}, &Record::actor);
}

/// Those of the step that ends now.
void replayBodies(const World& world, Recorder& recorder, const auto& thingFor) {
    const KeptTake& take = *world.program->keeping.take;
    const Ticks first = std::max(Ticks{}, world.now - kMotionStep + kPoseInterval);
    for (Ticks time = first; time <= std::min(world.now, take.end()); time += kPoseInterval) {
        BodyFrame frame = take.bodiesAt(time);
        renumber(frame.puppets, world, thingFor);
        renumber(frame.props, world, thingFor);
        renumber(frame.pulls, world, thingFor);
        if (!frame.puppets.empty() || !frame.props.empty()) {
            recorder.recordBodies(frame);
        }
    }
}

/// Lets the live see what a kept actor is doing.
void showActivities(World& world, ThingId actor, const std::map<ActivityId, Event>& underWay) {
    std::vector<ActionId>& shown = world.minds[actor.slot].replayed;
    shown.clear();
    for (const Event& event : underWay | std::views::values) {
        const ActionId action = actionNamed(*world.program, event.action);
        if (event.kind != EventKind::Suspend && action.valid()) {
            shown.push_back(action);
        }
    }
}

} // namespace

void Replay::cancelBookings(World& world, const auto& isOver) {
    std::erase_if(bookings_, [&](const auto& entry) {
        const auto& [activity, booking] = entry;
        const bool over = isOver(activity, booking);
        if (over) {
            releaseClaims(world, booking.actor, {&booking.thing, 1});
        }
        return over;
    });
}

void Replay::takeCharge(World& world, Recorder& recorder) {
    const Keeping& keeping = world.program->keeping;
    if (keeping.take == nullptr && standIns_.empty()) {
        return;
    }
    std::map<Key, StandIn> earlier = std::exchange(standIns_, {});
    for (std::uint32_t slot = 0; slot < world.things.size(); ++slot) {
        const ThingId thing = world.idAt(slot);
        if (!world[thing].actor.valid()) {
            continue;
        }
        auto known = earlier.extract(world[thing].key);
        if (known) {
            known.mapped().thing = thing;
        }
        if (known && world.isKept(thing)) {
            // A swap makes new minds.
            if (world.minds[slot].replayed.empty()) {
                showActivities(world, thing, known.mapped().underWay);
            }
            standIns_.insert(std::move(known));
        } else if (known) {
            handBack(world, known.mapped(), recorder);
        } else if (world.isKept(thing)) {
            while (!world.minds[slot].intents.empty()) {
                Performer(world, recorder, thing).abandon(messages::kKeptTakesOver());
            }
            standIns_[world[thing].key].thing = thing;
            audit_.checkEntrance(world, thing, keeping.take->stayOf(keeping.keptAs(world[thing].key)).begin, recorder);
        }
    }
    for (Booking& booking : bookings_ | std::views::values) {
        booking.actor = foundAgain(world, booking.actor, booking.actorKey);
        booking.thing = foundAgain(world, booking.thing, booking.thingKey);
    }
    cancelBookings(world, [&](ActivityId /*activity*/, const Booking& booking) {
        return !world.present(booking.actor) || !world.isKept(booking.actor);
    });
}

void Replay::handBack(World& world, const StandIn& standIn, Recorder& recorder) {
    for (const Event& start : standIn.underWay | std::views::values | std::views::reverse) {
        recorder.recordEvent({world.now, start.actor, EventKind::Fail, start.action, start.target, start.source,
                              messages::kKeptNoLonger(), start.activity});
    }
    world.minds[standIn.thing.slot].replayed.clear();
    if (const WalkerId walker = world[standIn.thing].walker; walker.valid()) {
        world.crowd.stop(walker);
    }
    if ((*world.program)[world[standIn.thing].casting].kind == ThingKind::Actor) {
        world.minds[standIn.thing.slot].memory.routineBegun = false;
        world.wake(standIn.thing, world.now);
    }
    if (const auto& take = world.program->keeping.take; take != nullptr && world.now > take->end()) {
        audit_.report(world, kNobody, "", messages::kKeptTakeEnds(take->name(), take->end()), recorder);
    }
}

void Replay::move(World& world) {
    if (standIns_.empty()) {
        return;
    }
    const std::vector<ActorPose> poses = keptPoses(world);
    for (const auto& [key, standIn] : standIns_) {
        followPose(world, standIn.thing, poseAmong(poses, world, key));
    }
}

Ticks Replay::nextTime(const World& world) const {
    if (standIns_.empty()) {
        return kNever;
    }
    const TimeSpan rest{playedUntil_ + Ticks{1}, kNever};
    const auto firstOf = [](const auto& records) { return records.empty() ? kNever : records.front().time; };
    const KeptTake& take = *world.program->keeping.take;
    return std::min(firstOf(take.events(rest)), firstOf(take.changes(rest)));
}

Replay::StandIn* Replay::standInFor(const World& world, ActorId kept) {
    const auto found =
        kept.valid() ? standIns_.find(world.program->keeping.take->actors()[kept.index()].key) : standIns_.end();
    return found == standIns_.end() || !world.present(found->second.thing) ? nullptr : &found->second;
}

void Replay::play(World& world, Recorder& recorder) {
    if (standIns_.empty() || playedUntil_ >= world.now) {
        return;
    }
    const KeptTake& take = *world.program->keeping.take;
    const TimeSpan span{std::exchange(playedUntil_, world.now) + Ticks{1}, world.now};
    for (const auto& [time, kept, change] : take.changes(span)) {
        const StandIn* standIn = standInFor(world, kept);
        if (const auto* metric = std::get_if<MetricChange>(&change); standIn != nullptr && metric != nullptr) {
            applyMetric(world, standIn->thing, *metric, recorder);
        } else if (standIn != nullptr) {
            const StandIn* carrier = standInFor(world, std::get<CarrierChange>(change).carrier);
            applyCarrier(world, standIn->thing, carrier == nullptr ? kNobody : carrier->thing, recorder);
        }
    }
    for (const Event& recorded : take.events(span)) {
        if (StandIn* standIn = standInFor(world, recorded.actor)) {
            playEvent(world, *standIn, recorded, recorder);
        }
    }
}

void Replay::playEvent(World& world, StandIn& standIn, const Event& recorded, Recorder& recorder) {
    const ThingId actor = standIn.thing;
    Event event = recorded;
    event.actor = world[actor].actor;
    event.activity = {};
    switch (recorded.kind) {
    case EventKind::Enter:
    case EventKind::Touch: break; // The engine records these for the kept as for anybody.
    case EventKind::Leave:
        if (!world.minds[actor.slot].leaving) {
            Performer(world, recorder, actor).leave(std::move(event));
        }
        break;
    case EventKind::Named:
        if (!announceAgain(world, actor, recorded, recorder)) {
            audit_.report(world, actor, event.action, messages::kKeptUndeclared(world.nameOf(actor), event.action),
                          recorder);
        }
        break;
    case EventKind::Say:
    case EventKind::Stuck: recorder.recordEvent(event); break;
    default: playActivity(world, standIn, recorded, recorder);
    }
}

void Replay::playActivity(World& world, StandIn& standIn, const Event& recorded, Recorder& recorder) {
    const auto renumbered = [&](ActivityId activity) {
        const auto found = standIn.underWay.find(activity);
        return found == standIn.underWay.end() ? ActivityId() : found->second.activity;
    };
    const bool starts = recorded.kind == EventKind::Start;
    Event event = recorded;
    event.actor = world[standIn.thing].actor;
    event.activity = starts ? ActivityId(world.activityCount++) : renumbered(recorded.activity);
    event.parent = renumbered(recorded.parent);
    if (!event.activity.valid()) {
        return; // It started before the actor was kept.
    }
    recorder.recordEvent(event);
    if (starts) {
        standIn.underWay[recorded.activity] = std::move(event);
        book(world, recorded);
        for (auto [each, end] = bookings_.equal_range(recorded.activity); each != end; ++each) {
            audit_.checkClaim(world, standIn.thing, recorded, each->second.thing, recorder);
        }
    } else if (recorded.kind == EventKind::End || recorded.kind == EventKind::Fail) {
        standIn.underWay.erase(recorded.activity);
        cancelBookings(world,
                       [&](ActivityId activity, const Booking& /*booking*/) { return activity == recorded.activity; });
    } else {
        standIn.underWay[recorded.activity].kind = recorded.kind;
    }
    showActivities(world, standIn.thing, standIn.underWay);
}

void Replay::book(World& world, const Event& start) {
    const StandIn* standIn = start.kind == EventKind::Start ? standInFor(world, start.actor) : nullptr;
    if (standIn == nullptr || bookings_.contains(start.activity)) {
        return;
    }
    for (const std::string& name : claimsOf(*world.program, start)) {
        // A claim that was refused fails at once, and the thing was never the actor's.
        const auto isRefusal = [&](const Event& event) {
            return event.kind == EventKind::Fail && event.activity == start.activity;
        };
        const ThingId thing = thingNamed(world, name);
        if (thing != kNobody &&
            std::ranges::none_of(world.program->keeping.take->events({start.time, start.time}), isRefusal)) {
            world.things[thing.slot].claimants.push_back(standIn->thing);
            bookings_.insert({start.activity, {standIn->thing, thing, world[standIn->thing].key, world[thing].key}});
        }
    }
}

void Replay::bookAhead(World& world) {
    if (standIns_.empty()) {
        return;
    }
    const Ticks from = std::max(std::exchange(bookedUntil_, world.now + kBookAhead), playedUntil_) + Ticks{1};
    for (const Event& event : world.program->keeping.take->events({from, bookedUntil_})) {
        book(world, event);
    }
}

/// After the live have had their turn at this moment, so that its cues have been given.
void Replay::checkStep(World& world, Recorder& recorder) {
    for (const Event& event : world.program->keeping.take->events({world.now - kMotionStep + Ticks{1}, world.now})) {
        audit_.noteRecorded(event);
        if (const StandIn* standIn = standInFor(world, event.actor);
            standIn != nullptr && event.kind == EventKind::Start) {
            audit_.checkStart(world, standIn->thing, event, recorder);
        }
    }
}

void Replay::closeFrame(World& world, std::vector<Placement>& placements, Recorder& recorder) {
    playedUntil_ = std::max(playedUntil_, world.now);
    if (standIns_.empty()) {
        return;
    }
    checkStep(world, recorder);
    replayBodies(world, recorder, [&](ActorId kept) {
        const StandIn* standIn = standInFor(world, kept);
        return standIn == nullptr ? kNobody : standIn->thing;
    });
    const std::vector<ActorPose> poses = keptPoses(world);
    for (const auto& [key, standIn] : standIns_) {
        const ThingId thing = standIn.thing;
        audit_.checkOrders(world, thing, recorder);
        if (const ActorPose* pose = poseAmong(poses, world, key)) {
            placements.push_back(
                {world[thing].actor, pose->position, pose->elevation, pose->heading, pose->posture, pose->gaze});
            if (std::exchange(world.minds[thing.slot].gesture, pose->gesture) != pose->gesture) {
                recorder.recordChange(world.now, world[thing].actor, pose->gesture);
                updateBlock(world, thing);
            }
            audit_.checkSurroundings(world, thing, *pose, recorder);
        }
    }
}

void Replay::finish(const World& world, Recorder& recorder) {
    if (world.program->keeping.take != nullptr) {
        audit_.checkEverybodyCame(world, recorder);
    }
}

} // namespace troupe
