#include "core/simulation/entrances.h"

#include "core/mind/source.h"
#include "core/program/builtins.h"
#include "core/program/limit_messages.h"
#include "core/program/limits.h"
#include "core/simulation/actor_record.h"
#include "core/simulation/arrivals.h"
#include "core/simulation/attempt.h"
#include "core/simulation/draws.h"
#include "core/simulation/messages.h"
#include "core/simulation/movers.h"
#include "core/simulation/population.h"
#include "core/simulation/road_traffic.h"
#include "core/simulation/stand_ins.h"
#include "core/world/bindings.h"
#include "core/world/bodies.h"
#include "core/world/claims.h"
#include "core/world/road_users.h"
#include "core/world/truth.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

/// Before waiting for the next step. A start in a place that is nine tenths full is still found at once, most times.
constexpr int kSpotsTriedAtOnce = 30;

/// The declaration that says where the actor starts.
const Casting& placerOf(const World& world, ThingId actor) {
    const Program& program = *world.program;
    const CastingId persona = world[actor].persona;
    return program[persona.valid() && program[persona].where.valid() ? persona : world[actor].casting];
}

CodeId startOf(const World& world, ThingId actor) {
    const Casting& casting = placerOf(world, actor);
    return world[actor].succession > 0 && casting.successorsWhere.valid() ? casting.successorsWhere : casting.where;
}

/// One candidate for where the actor starts. Throws `Fault` if there can be none.
Position drawStart(const World& world, ThingId actor, Evaluator& evaluator, int attempt) {
    const Casting& casting = placerOf(world, actor);
    const CodeId start = startOf(world, actor);
    if (!start.valid()) {
        if (const std::optional<Position> spot = world.stage->randomSpot({}, world[actor].rules, evaluator.random())) {
            return *spot;
        }
        throw Fault{messages::kNoGround(world.nameOf(actor)), casting.origin};
    }
    Value where = evaluator.evaluate(start);
    const Origin origin = (*world.program)[start].origin;
    if (auto* point = std::get_if<Position>(&where)) {
        point->level = casting.level.value_or(point->level);
        if (const std::optional<Message> obstruction = world.stage->obstructionAt(*point)) {
            throw Fault{messages::kStartsInObstacle(world.nameOf(actor), point->point, *obstruction), origin};
        }
        return *point;
    }
    const auto* thing = std::get_if<ThingId>(&where);
    if (thing != nullptr && world.present(*thing) && evaluator.view().areaOf(*thing) == nullptr) {
        Position beside = evaluator.positionOf(where);
        beside.point = beside.point + direction({evaluator.random().uniform(-kPi, kPi)}) * (0.5 + 0.1 * attempt);
        return beside;
    }
    try {
        return std::get<Position>(primitives::somewhere(evaluator, {&where, 1}));
    } catch (const Fault&) {
        throw Fault{messages::kNowhereToStart(world.nameOf(actor), world.program->spelling(origin)), origin};
    }
}

/// Returns whether there was room. Throws `Fault`.
bool addToCrowd(World& world, ThingId actor, Evaluator& evaluator) {
    const Thing& thing = world[actor];
    RandomStream& random = evaluator.random();
    const CodeId facing = (*world.program)[thing.casting].heading;
    const Radians heading{facing.valid() ? evaluator.number(facing) : random.uniform(-kPi, kPi)};
    std::optional<Position> previous;
    for (int attempt = 0; attempt < kSpotsTriedAtOnce; ++attempt) {
        const Position spot = drawStart(world, actor, evaluator, attempt);
        if (world.crowd.hasRoomAt(spot, thing.rules.width) && !world.stage->obstructionAt(spot)) {
            joinCrowd(world, actor, spot, heading);
            return true;
        }
        if (std::exchange(previous, spot) == spot) {
            break;
        }
    }
    return false;
}

/// Returns whether there was room. Throws `Fault`.
bool putOnWay(World& world, ThingId vehicle, Evaluator& evaluator) {
    const Casting& casting = (*world.program)[world[vehicle].casting];
    const CodeId start = startOf(world, vehicle);
    const Value where = start.valid() ? evaluator.evaluate(start) : kNobody;
    const bool isOnePoint =
        std::holds_alternative<Position>(where) || (std::holds_alternative<ThingId>(where) && where != Value(kNobody));
    const auto near = isOnePoint ? std::optional(evaluator.positionOf(where).point) : std::nullopt;
    if (world.program->isOnRoads(casting)) {
        return putOnRoad(world, vehicle, near, evaluator);
    }
    return putOnPath(world, vehicle, evaluator.somebody(casting.carrier, {}), near);
}

/// Returns whether there was room. Throws `Fault`.
bool findRoom(World& world, ThingId actor, Recorder& recorder) {
    if (world.isKept(actor)) {
        enterAsKept(world, actor);
        return true;
    }
    const Program& program = *world.program;
    Thing& thing = world.things[actor.slot];
    const Casting& casting = placerOf(world, actor);
    const Truth truth(world);
    RandomStream random(seedOf(world, actor), thing.key,
                        subkey(keyOf("start"), static_cast<std::uint64_t>(world.now.value)));
    Evaluator evaluator(program, &truth, random, actor);
    thing.rules = {.width = bodyWidth(world, actor), .traffic = TrafficRules::all()};
    try {
        thing.rules = Bindings(world, actor, evaluator).routeRules();
    } catch (const Fault&) {
        // A rule that depends on where the actor is cannot be known yet. The first walk works it out.
    }
    if (program[thing.role].body == BodyKind::Vehicle) {
        return putOnWay(world, actor, evaluator);
    }
    if (!casting.carrier.valid()) {
        return addToCrowd(world, actor, evaluator);
    }
    const ThingId carrier = std::get<ThingId>(evaluator.evaluate(casting.carrier));
    if (carrier.slot < world.things.size() && carrier == world.idAt(carrier.slot) && !world.present(carrier)) {
        return false; // It has yet to enter.
    }
    if (!world.present(carrier) ||
        !(world[carrier].drive || world[carrier].road || program.isA(world[carrier].role, program.core.prop))) {
        throw Fault{messages::kNothingToRide(world.nameOf(actor)), program[casting.carrier].origin};
    }
    if (!hasRoom(world, carrier)) {
        throw Fault{messages::kCannotStartOn(world.nameOf(actor), describeFull(world, carrier)),
                    program[casting.carrier].origin};
    }
    mount(world, actor, carrier, recorder);
    return true;
}

void postDeparture(World& world, ThingId actor, Recorder& recorder) {
    const Casting& casting = (*world.program)[world[actor].casting];
    if (!casting.departure) {
        return;
    }
    attempt(world, {actor, world[actor].key, keyOf("departure"), casting.origin}, recorder, [&](Evaluator& evaluator) {
        const Ticks due = (casting.departure->fromEntrance ? world.now : Ticks{}) +
                          fromSeconds(evaluator.number(casting.departure->time));
        post(world, actor,
             {IntentSource::Schedule, casting.name, casting.departure->order, messages::kTimeToGo(), {}, true}, due);
    });
}

void takeUpPost(World& world, ThingId actor, Recorder& recorder) {
    const Program& program = *world.program;
    if (program.isA(world[actor].role, program.core.light)) {
        world.things[actor.slot].position = {program.header.layout.lights[world.pieceOf(actor)].point};
        updateLight(world, actor);
    } else if (program[world[actor].role].body == BodyKind::Person) {
        applyManner(world, actor, recorder);
    }
}

/// Returns false if the actor must try again.
bool tryEntrance(World& world, ThingId actor, Recorder& recorder) {
    Thing& thing = world.things[actor.slot];
    if (thing.host != kNobody && !world.present(thing.host)) {
        world.remove(actor); // The one for whom it was to come has gone.
        return true;
    }
    thing.present = true; // For its own expressions; no query finds it until it is enlisted.
    if (!thing.drawn) {
        drawMetrics(world, actor, recorder);
    }
    try {
        if ((*world.program)[thing.role].body != BodyKind::None && !findRoom(world, actor, recorder)) {
            return thing.present = false;
        }
    } catch (const Fault& fault) {
        world.reportProblem(actor, fault.origin, fault.message, recorder);
        thing.present = false;
        world.remove(actor);
        return true;
    }
    takeUpPost(world, actor, recorder);
    world.enlist(actor);
    ++world.actorsPresent;
    Mind& mind = world.minds[actor.slot];
    const Seed seed = seedOf(world, actor);
    mind.random = {seed, thing.key, keyOf("acting")};
    mind.memory.random = {seed, thing.key, keyOf("sensing")};
    recordEntrance(world, actor, recorder);
    recordCarrier(world, actor, recorder);
    world.wake(actor, world.now);
    postDeparture(world, actor, recorder);
    makeDependants(world, actor, recorder);
    return true;
}

/// A longer wait for room is no mere jostle at the door.
constexpr Ticks kNoticeable{10 * kTicksPerSecond};

void refuseEndlessBacklog(const World& world, const std::vector<EventQueue::Entry>& waiting) {
    std::size_t backlog = 0;
    for (const EventQueue::Entry& entry : waiting) {
        const Casting& casting = (*world.program)[world.things[entry.subject].casting];
        if (casting.arrivals && world.now - entry.time > kNoticeable && ++backlog > kLongestBacklog) {
            throw Failure(world.program->locate(casting.origin),
                          messages::kBacklogTooLong(world.now, kLongestBacklog, casting.name));
        }
    }
}

/// A cast that does not fit where it starts trickles in, which would quietly lengthen an evacuation.
void reportIfLate(World& world, ThingId actor, Ticks due, Recorder& recorder) {
    if (world.present(actor) && world.now - due > kNoticeable && world[actor].succession == 0 &&
        (*world.program)[world[actor].casting].count > 1) {
        world.reportProblem(actor, (*world.program)[world[actor].casting].origin,
                            messages::kEnteredLate(world.nameOf(actor), world.now - due), recorder);
    }
}

void queueFromNow(World& world, ThingId actor, Recorder& recorder) {
    const Casting& casting = (*world.program)[world[actor].casting];
    attempt(world, {kNobody, world[actor].key, keyOf("entrance"), casting.origin}, recorder, [&](Evaluator& evaluator) {
        world.entrances.add(momentOf(world, casting.entrance, evaluator), actor.slot);
    });
}

} // namespace

void queueEntrance(World& world, ThingId actor, Recorder& recorder) {
    if (const std::optional<Ticks> recorded = keptEntrance(world, actor)) {
        world.entrances.add(*recorded, actor.slot);
    } else if ((*world.program)[world[actor].casting].entrance.after.valid()) {
        world.inTheWings.push_back(actor);
    } else {
        queueFromNow(world, actor, recorder);
    }
}

void queueEntrancesAfter(World& world, EventId event, Recorder& recorder) {
    std::erase_if(world.inTheWings, [&](ThingId actor) {
        const bool isCalled = (*world.program)[world[actor].casting].entrance.after == event;
        if (isCalled) {
            queueFromNow(world, actor, recorder);
        }
        return isCalled;
    });
}

void admitThoseDue(World& world, Recorder& recorder) {
    // When a place is full, the rest of a large cast would all search it in vain at every step.
    constexpr int kFailuresBeforeGivingUp = 20;
    std::map<CastingId, int> failures;
    std::vector<EventQueue::Entry> waiting;
    // Those who enter can bring dependants, who are due at once.
    while (world.entrances.nextTime() <= world.now) {
        std::vector<EventQueue::Entry> due = world.entrances.takeDue(world.now);
        // Not by slot, since slots are reused, and a swap gives them out afresh.
        std::ranges::stable_sort(due, {}, [&](const EventQueue::Entry& entry) {
            return std::tuple(entry.time, world.things[entry.subject].casting, world.things[entry.subject].ordinal);
        });
        for (const EventQueue::Entry& entry : due) {
            int& failed = failures[world.things[entry.subject].casting];
            if (failed >= kFailuresBeforeGivingUp || !tryEntrance(world, world.idAt(entry.subject), recorder)) {
                ++failed;
                waiting.push_back(entry);
            } else {
                reportIfLate(world, world.idAt(entry.subject), entry.time, recorder);
            }
        }
    }
    refuseEndlessBacklog(world, waiting);
    for (const EventQueue::Entry& entry : waiting) {
        world.entrances.add(entry.time, entry.subject);
    }
}

void reportThoseLeftOut(World& world, Recorder& recorder) {
    std::map<CastingId, int> counts;
    // One who has only just found its spot taken is no cause for concern.
    constexpr Ticks kPatience{2 * kTicksPerSecond};
    for (const EventQueue::Entry& entry :
         world.entrances.takeDue(std::max(world.now - kPatience, -world.program->header.warmUp))) {
        if (world.things[entry.subject].succession == 0) {
            ++counts[world.things[entry.subject].casting];
        }
    }
    for (const auto& [id, count] : counts) {
        const Casting& casting = (*world.program)[id];
        world.reportProblem(kNobody, casting.origin,
                            casting.members.valid() ? messages::kNeverEntered(count, casting.name)
                                                    : messages::kSpotStayedTaken(casting.name),
                            recorder);
    }
}

} // namespace troupe
