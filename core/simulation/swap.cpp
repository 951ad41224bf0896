#include "core/simulation/swap.h"

#include "core/mind/performer.h"
#include "core/program/attributes.h"
#include "core/program/value_text.h"
#include "core/simulation/arrivals.h"
#include "core/simulation/bodies/ticking.h"
#include "core/simulation/cues.h"
#include "core/simulation/entrances.h"
#include "core/simulation/messages.h"
#include "core/simulation/migration.h"
#include "core/simulation/population.h"
#include "core/world/bodies.h"
#include "core/world/road_users.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

std::vector<std::string> lineageOf(const Program& program, RoleId role) {
    std::vector<std::string> names;
    for (; role.valid(); role = program[role].parent) {
        names.push_back(program[role].name);
    }
    return names;
}

std::vector<ThingId> castThings(const World& world) {
    std::vector<ThingId> things;
    for (std::uint32_t slot = 0; slot < world.things.size(); ++slot) {
        if (world.things[slot].casting.valid()) {
            things.push_back(world.idAt(slot));
        }
    }
    return things;
}

} // namespace

Migration::Migration(World& before, World& after, Recorder& recorder)
    : before_(before),
      after_(after),
      recorder_(recorder),
      parts_(*before.program, *after.program),
      newIds_(before.things.size()),
      known_(after.things.size()),
      stageChanged_(before.stage != after.stage) {}

void Migration::run() {
    seatThings();
    dismissThoseWithoutPlace();
    const std::vector<ThingId> things = castThings(before_);
    std::ranges::for_each(things, [&](ThingId old) { cutBackIntents(old); });

    after_.now = before_.now;
    after_.actorCount = before_.actorCount;
    after_.actorsPresent = before_.actorsPresent;
    after_.activityCount = before_.activityCount;
    std::ranges::for_each(things, [&](ThingId old) { carryThing(old); });
    // In their old order, which queries and sums follow.
    for (const std::vector<std::uint32_t>& peers : before_.slotsByRole) {
        std::ranges::for_each(peers, [&](std::uint32_t slot) { after_.enlist(of(before_.idAt(slot))); });
    }
    translate(after_.movers = before_.movers);
    carryCrowd();
    carryTraffic();
    carryGatherings();
    carryStreams();
    introduceNewThings();
    std::ranges::for_each(things, [&](ThingId old) { carryMetrics(old); });
    findLanes();
    carryAppearances();
    std::ranges::for_each(things, [&](ThingId old) { carryMind(old); });
    carryJointsAndCalls();
    carryCircuitry();
    carryPuppetry();
    carryCues();
}

ThingId Migration::of(ThingId old) const {
    return old.slot < newIds_.size() && before_.idAt(old.slot) == old ? newIds_[old.slot] : kNobody;
}

std::optional<Value> Migration::of(const Value& value) const {
    const auto* thing = std::get_if<ThingId>(&value);
    return thing != nullptr ? of(*thing) : parts_.ofConstant(value);
}

bool Migration::translate(std::vector<Value>& values) const {
    return std::ranges::all_of(values, [&](Value& value) {
        const std::optional<Value> later = of(value);
        value = later.value_or(value);
        return later.has_value();
    });
}

void Migration::translate(std::vector<ThingId>& things) const {
    std::ranges::transform(things, things.begin(), [&](ThingId old) { return of(old); });
    std::erase(things, kNobody);
}

void Migration::seatThings() {
    const Program& earlier = *before_.program;
    const Program& later = *after_.program;
    for (std::size_t index = 0; index < earlier.castings.size(); ++index) {
        const Casting& casting = earlier.castings[index];
        const CastingId id = parts_.of(CastingId(index));
        rolesChanged_ =
            rolesChanged_ || (id.valid() && lineageOf(earlier, casting.role) != lineageOf(later, later[id].role));
        for (std::uint32_t ordinal = 0; id.valid() && ordinal < std::min(casting.count, later[id].count); ++ordinal) {
            const std::uint32_t generation = before_.things[casting.firstSlot + ordinal].generation;
            const std::uint32_t slot = later[id].firstSlot + ordinal;
            after_.things[slot].generation = generation;
            known_[slot] = true;
            newIds_[casting.firstSlot + ordinal] = generation == 0 ? ThingId{slot} : kNobody;
        }
    }
    for (std::uint32_t slot = earlier.thingCount; slot < before_.things.size(); ++slot) {
        const Thing& thing = before_.things[slot];
        const CastingId id = parts_.of(thing.casting);
        const bool isCutFromCast =
            id.valid() && thing.succession > 0 && !later[id].hosting && thing.ordinal >= later[id].count;
        newIds_[slot] = id.valid() && !isCutFromCast ? after_.takeSlot() : kNobody;
    }
    for (const ThingId old : castThings(before_)) {
        if (of(old) != kNobody) {
            castThing(after_, of(old), parts_.of(before_[old].casting), before_[old].ordinal);
        }
    }
}

void Migration::dismissThoseWithoutPlace() {
    for (const ThingId old : castThings(before_)) {
        const bool hasLostPath = before_[old].drive && of(before_[old].drive->path) == kNobody;
        if ((of(old) == kNobody || hasLostPath) && !before_.minds[old.slot].leaving) {
            for (const ThingId gripper : before_[old].grippers) {
                if (gripper != kNobody) {
                    Performer(before_, recorder_, gripper)
                        .cutBack(before_.minds[gripper.slot].intents.size() - 1, 1, messages::kSwappedOut());
                }
            }
            Performer(before_, recorder_, old)
                .leave({.time = before_.now, .kind = EventKind::Leave, .reason = messages::kSwappedOut()});
        }
    }
    for (const ThingId old : std::exchange(before_.departures, {})) {
        if (const ThingId id = std::exchange(newIds_[old.slot], kNobody); id != kNobody) {
            after_.remove(id);
        }
        before_.remove(old);
    }
}

void Migration::carryThing(ThingId old) {
    const Thing& was = before_[old];
    Thing& thing = after_.things[of(old).slot];
    thing.key = was.key;
    thing.host = of(was.host);
    thing.succession = was.succession;
    thing.road = was.road;
    thing.paceLimit = was.paceLimit;
    thing.walker = was.walker;
    thing.block = was.block;
    thing.rules = stageChanged_ ? RouteRules{.width = was.rules.width, .traffic = was.rules.traffic} : was.rules;
    thing.position = was.walker.valid() ? before_.crowd.position(was.walker) : was.position;
    thing.heading = was.present ? headingOf(before_, old) : was.heading;
    thing.drive = was.drive;
    if (thing.drive) {
        thing.drive->path = of(thing.drive->path);
    }
    thing.carrier = of(was.carrier);
    thing.seat = was.seat;
    thing.gripped = of(was.gripped);
    thing.grippers = {of(was.grippers[0]), of(was.grippers[1])};
    translate(thing.riders = was.riders);
    translate(thing.claimants = was.claimants);
    thing.actor = was.actor;
    if ((*after_.program)[thing.casting].kind != ThingKind::Actor && !(*after_.program)[thing.role].portable) {
        placePiece(after_, of(old));
    }
}

void Migration::carryCrowd() {
    if (!stageChanged_) {
        after_.crowd = before_.crowd;
        after_.walkers = before_.walkers;
        after_.blocks = before_.blocks;
    }
    for (const ThingId id : castThings(after_)) {
        Thing& thing = after_.things[id.slot];
        if (stageChanged_) {
            thing.block = {};
            thing.walker.valid() ? joinCrowd(after_, id, *thing.position, thing.heading) : updateBlock(after_, id);
            continue;
        }
        if (thing.walker.valid()) {
            after_.walkers.setOwner(thing.walker, id.slot);
        }
        if (thing.block.valid()) {
            after_.blocks.setOwner(thing.block, id.slot);
        }
    }
}

void Migration::carryMetrics(ThingId old) {
    const Thing& was = before_[old];
    const ThingId id = of(old);
    if (!was.drawn) {
        return;
    }
    // Drawing both ways now shows which metrics the run has left as they started.
    const std::vector<Value> current = was.metrics;
    const bool wasPresent = std::exchange(before_.things[old.slot].present, true);
    const bool isPresent = std::exchange(after_.things[id.slot].present, true);
    drawMetrics(before_, old, recorder_);
    drawMetrics(after_, id, recorder_);
    const std::vector<Value> starting = std::exchange(before_.things[old.slot].metrics, current);
    before_.things[old.slot].present = wasPresent;
    after_.things[id.slot].present = isPresent;

    const Program& program = *after_.program;
    std::vector<std::optional<Value>> earlierValues(after_[id].metrics.size());
    std::vector<Value> wanted = after_[id].metrics;
    for (const MetricId metric : (*before_.program)[was.role].stored) {
        const std::uint32_t slot = (*before_.program)[metric].slot;
        const MetricId later = parts_.of(metric, after_[id].role);
        const std::optional<Value> value = later.valid() ? of(current[slot]) : std::nullopt;
        const auto* thing = value ? std::get_if<ThingId>(&*value) : nullptr;
        const bool fits = value && (thing == nullptr || *thing == kNobody || !program[later].type.role.valid() ||
                                    program.isA(after_[*thing].role, program[later].type.role));
        if (fits) {
            earlierValues[program[later].slot] = value;
            wanted[program[later].slot] = current[slot] == starting[slot] ? wanted[program[later].slot] : *value;
        }
    }
    settleMetrics(id, earlierValues, wanted);
}

void Migration::settleMetrics(ThingId id, const std::vector<std::optional<Value>>& earlier,
                              const std::vector<Value>& wanted) {
    const Program& program = *after_.program;
    const Truth truth(after_);
    for (const MetricId metric : program[after_[id].role].stored) {
        const std::uint32_t slot = program[metric].slot;
        after_.things[id.slot].metrics[slot] = earlier[slot].value_or(wanted[slot]);
        after_.setMetric(id, metric, wanted[slot], recorder_);
        if (!earlier[slot] && after_[id].actor.valid() && !program[metric].need.valid() &&
            program[metric].upkeep != Upkeep::Signal) {
            recorder_.recordChange(
                after_.now, after_[id].actor,
                MetricChange{program[metric].name, toMetricValue(program, &truth, wanted[slot], program[metric].type)});
        }
        if (metric == program.core.open) {
            after_.crowd.setDoorOpen(DoorId(after_.pieceOf(id)), std::get<bool>(wanted[slot]));
            recorder_.recordDoor(after_.now, DoorId(after_.pieceOf(id)), std::get<bool>(wanted[slot]));
        }
    }
    updateLight(after_, id);
    updateVehicle(after_, id);
    if (program[after_[id].role].body == BodyKind::Person) {
        applyManner(after_, id, recorder_);
    }
}

void Migration::introduceNewThings() {
    for (const EventQueue::Entry& entry : before_.entrances.takeDue(kNever - Ticks{1})) {
        if (const ThingId id = of(before_.idAt(entry.subject)); id != kNobody) {
            // One who has a slot of its own is timed afresh, in case that is what was edited.
            id.slot < after_.program->thingCount ? queueEntrance(after_, id, recorder_)
                                                 : after_.entrances.add(entry.time, id.slot);
        }
    }
    translate(before_.inTheWings);
    std::ranges::for_each(before_.inTheWings, [&](ThingId id) { queueEntrance(after_, id, recorder_); });
    const std::vector<ThingId> hosts = castThings(after_);
    bringOnCastings(after_, [&](std::uint32_t slot) { return !known_[slot]; }, recorder_);
    for (const CastingId cast : after_.program->dependentCasts) {
        const bool isNew = std::ranges::none_of(before_.program->dependentCasts,
                                                [&](CastingId old) { return parts_.of(old) == cast; });
        for (const ThingId host : hosts) {
            if (isNew && after_.present(host)) {
                makeDependants(after_, cast, host, recorder_);
            }
        }
    }
}

void Migration::carryStreams() {
    const Program& program = *after_.program;
    std::vector<bool> isRunning(program.castings.size());
    for (std::size_t index = 0; index < before_.streams.size(); ++index) {
        if (const CastingId id = parts_.of(CastingId(index)); id.valid()) {
            after_.streams[id.index()] = before_.streams[index];
        }
    }
    for (const auto& [time, old] : before_.batches) {
        // A timetable is read afresh. Any other stream keeps the batch that it has coming.
        const CastingId id = parts_.of(old);
        if (id.valid() && program[id].arrivals->timetable.empty() &&
            (*before_.program)[old].arrivals->timetable.empty()) {
            after_.batches.emplace(time, id);
            isRunning[id.index()] = true;
        }
    }
    for (std::size_t index = 0; index < program.castings.size(); ++index) {
        if (!isRunning[index]) {
            beginArrivals(after_, CastingId(index), recorder_);
        }
    }
}

void Migration::carryCues() {
    const Program& earlier = *before_.program;
    for (std::size_t index = 0; index < earlier.events.size(); ++index) {
        if (const EventId event = parts_.of(EventId(index)); event.valid()) {
            after_.eventHistories[event.index()] = before_.eventHistories[index];
        }
    }
    for (std::uint32_t index = 0; index < after_.program->cues.size(); ++index) {
        const Cue& cue = after_.program->cues[index];
        CueState& state = after_.cueStates[index];
        const auto old =
            std::ranges::find_if(earlier.cues, [&](const Cue& each) { return parts_.of(each.event) == cue.event; });
        if (old != earlier.cues.end()) {
            state = before_.cueStates[static_cast<std::size_t>(old - earlier.cues.begin())];
            translate(state.summoned);
            for (auto& [first, second] : state.contacts) {
                std::tie(first, second) = std::pair(of(first), of(second));
            }
            std::ranges::sort(state.contacts);
        }
        const bool keepsItsTime = cue.interval.valid() || (cue.timing && cue.timing->after.valid());
        if (const Ticks due = std::exchange(state.due, kNever); due != kNever && keepsItsTime) {
            after_.cues.add(state.due = due, index);
        } else if (after_.eventHistories[cue.event.index()].count == 0 || cue.interval.valid()) {
            queueCue(after_, index, recorder_);
        }
    }
}

void swapProgram(World& world, std::shared_ptr<const Program> program, std::shared_ptr<const Stage> stage,
                 Recorder& recorder) {
    forgetNotes(world);
    World after(std::move(program), std::move(stage));
    Migration(world, after, recorder).run();
    world = std::move(after);
}

} // namespace troupe
