#include "core/simulation/road_traffic.h"

#include "core/mind/holdups.h"
#include "core/mind/messages.h"
#include "core/simulation/attempt.h"
#include "core/simulation/messages.h"
#include "core/world/bodies.h"
#include "core/world/contacts.h"
#include "core/world/road_users.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

bool isInTraffic(const Thing& thing) {
    return thing.road && thing.road->vehicle.valid();
}

std::vector<PersonNearby> peopleOnTheGround(const World& world) {
    std::vector<PersonNearby> people;
    people.reserve(world.actorsPresent);
    for (const Thing& thing : world.things) {
        if (!thing.walker.valid()) {
            continue;
        }
        if (const Position position = world.crowd.position(thing.walker); position.level == Level::Ground) {
            people.push_back({position.point, world.crowd.velocity(thing.walker), world.crowd.isWalking(thing.walker),
                              world.crowd.crosswalkAwaited(thing.walker).value_or(CrosswalkId())});
        }
    }
    return people;
}

std::vector<RoadObstacle> obstaclesOnTheGround(const World& world) {
    std::vector<RoadObstacle> obstacles = world.fixedObstacles;
    for (const ThingId mover : world.movers) {
        const Thing& thing = world[mover];
        if (thing.block.valid() && !isInTraffic(thing) && thing.position->level == Level::Ground) {
            const Footprint footprint = footprintOf(world, mover);
            obstacles.push_back({thing.position->point, thing.heading, footprint.length, footprint.width,
                                 direction(thing.heading) * paceOf(world, mover).value});
        }
    }
    return obstacles;
}

std::optional<Message> holdupOf(const World& world, const Thing& thing) {
    if (isInTraffic(thing)) {
        return world.traffic.waitingFor(thing.road->vehicle);
    }
    const std::optional<CrosswalkId> crosswalk =
        thing.walker.valid() ? world.crowd.crosswalkAwaited(thing.walker) : std::nullopt;
    if (!crosswalk) {
        return std::nullopt;
    }
    const CrossingHold hold = world.traffic.crossingHolds()[crosswalk->index()];
    if (hold.red && thing.rules.traffic.has(TrafficRule::Lights)) {
        return messages::kRedMan();
    }
    return hold.traffic ? std::optional(messages::kTrafficOnCrossing()) : std::nullopt;
}

/// A trigger records the touches that it is about. These are recorded whether or not the author has thought of them.
void recordCollisions(World& world, Recorder& recorder) {
    const Program& program = *world.program;
    Contacts contacts;
    attempt(world, {}, recorder, [&](Evaluator& evaluator) {
        contacts = findContacts(world, {program[program.core.vehicle].members, program[program.core.actor].members},
                                world.collisions, evaluator);
    });
    const Contacts before = std::exchange(world.collisions, contacts);
    for (const auto& [vehicle, other] : contacts) {
        const bool areKept = world.isKept(vehicle) && world.isKept(other);
        if (!std::ranges::binary_search(before, std::pair(vehicle, other)) && !areKept &&
            isCollision(world, vehicle, other)) {
            recorder.recordEvent({world.now, world[vehicle].actor, EventKind::Touch, {}, world.nameOf(other)});
            if (std::ranges::none_of(program.cues, [](const Cue& cue) { return cue.contact.has_value(); })) {
                world.reportProblem(
                    vehicle, program[world[vehicle].casting].origin,
                    messages::kCollides(world.nameOf(vehicle), world.nameOf(other), positionOf(world, vehicle)->point),
                    recorder);
            }
        }
    }
}

} // namespace

bool isCollision(const World& world, ThingId first, ThingId second) {
    const auto isActor = [&](ThingId thing) {
        return world.program->isA(world[thing].role, world.program->core.actor);
    };
    const auto runsInto = [&](ThingId vehicle, ThingId other) {
        // People brush past vehicles that stand or creep.
        constexpr MetresPerSecond kCreeping{0.45};
        return world[vehicle].road && (!world[other].walker.valid() || world[vehicle].road->speed > kCreeping);
    };
    return isActor(first) && isActor(second) && (runsInto(first, second) || runsInto(second, first));
}

bool putOnRoad(World& world, ThingId vehicle, std::optional<Point> near, Evaluator& evaluator) {
    const Casting& casting = (*world.program)[world[vehicle].casting];
    std::vector<RoadId> roads;
    evaluator.forEachIn(evaluator.evaluate(casting.carrier), [&](const Value& road) {
        roads.emplace_back(world.pieceOf(std::get<ThingId>(road)));
        return true;
    });
    if (roads.empty()) {
        throw Fault{messages::kNoRoad(world.nameOf(vehicle)), (*world.program)[casting.carrier].origin};
    }
    std::ranges::sort(roads);
    const auto heading =
        casting.heading.valid() ? std::optional(Radians{evaluator.number(casting.heading)}) : std::nullopt;
    // Those who are there from the start are all over the stage. Anybody later drives in, and does not appear.
    const bool drivesIn = casting.arrivals || casting.entrance.offset.valid() || world[vehicle].succession > 0;
    world.traffic.setObstacles(obstaclesOnTheGround(world));
    const bool isPlaced = joinTraffic(world, vehicle, [&](VehicleId id, const VehicleSpec& spec) {
        if (near) {
            return world.traffic.addNear(id, spec, *near, heading);
        }
        if (drivesIn && world.traffic.addAtSource(id, spec, roads, evaluator.random())) {
            return true;
        }
        // A cast that is replaced must keep its size, so one who is shut out for a few seconds starts where there is
        // room.
        constexpr double kChanceOfGivingUp = 0.03;
        const bool givesUp = world[vehicle].succession > 0 && evaluator.random().uniform() < kChanceOfGivingUp;
        return (!drivesIn || givesUp) && world.traffic.addAnywhere(id, spec, roads, evaluator.random());
    });
    if (isPlaced) {
        world.movers.push_back(vehicle);
    }
    return isPlaced;
}

void moveTraffic(World& world) {
    if (world.stage->roads()->lanes.empty()) {
        return;
    }
    world.traffic.setObstacles(obstaclesOnTheGround(world));
    for (DriveReport& report : world.traffic.step(peopleOnTheGround(world))) {
        const ThingId vehicle = world.idAt(world.vehicles.ownerOf(report.vehicle));
        world.minds[vehicle.slot].driveReport = std::move(report);
        world.wake(vehicle, world.now);
    }
    for (const ThingId mover : world.movers) {
        if (isInTraffic(world[mover])) {
            takePoseFromTraffic(world, mover);
        }
    }
    world.crowd.setCrossingHolds(world.traffic.crossingHolds());
}

void observeTraffic(World& world, Recorder& recorder) {
    if (world.stage->roads()->lanes.empty()) {
        return;
    }
    for (std::uint32_t slot = 0; slot < world.things.size(); ++slot) {
        if (world.things[slot].actor.valid() && !world.isKept(world.idAt(slot))) {
            if (std::optional<Message> cause = holdupOf(world, world.things[slot]);
                cause || !waitsIndoors(world.minds[slot])) {
                noteHoldup(world, world.idAt(slot), std::move(cause), recorder);
            }
        }
    }
    recordCollisions(world, recorder);
}

} // namespace troupe
