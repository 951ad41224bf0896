#include "core/simulation/movers.h"

#include "core/world/bodies.h"
#include "core/world/footing.h"
#include "core/world/polyline.h"
#include "core/world/road_users.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr double kStepSeconds = toSeconds(kMotionStep);
/// How much harder than usual a vehicle can brake when it has to.
constexpr double kEmergency = 3;
/// Left between a vehicle and whatever it has stopped for.
constexpr Metres kStandOff{0.8};

/// Its two ends lie on the path, so a long vehicle cuts a bend as a real one does.
void standOnPath(World& world, ThingId vehicle) {
    Thing& thing = world.things[vehicle.slot];
    const std::vector<Point>& line = *lineOf(world, thing.drive->path);
    const Metres wheelbase = footprintOf(world, vehicle).length * 0.7;
    const Point front = pointAlong(line, thing.drive->along + wheelbase / 2);
    const Point rear = pointAlong(line, thing.drive->along - wheelbase / 2);
    thing.position = {(front + rear) / 2, world[thing.drive->path].position->level};
    thing.heading = headingOf(front - rear);
    updateBlock(world, vehicle);
}

/// From its front to the first person or vehicle in its way, up to `horizon`.
Metres roomAhead(const World& world, ThingId vehicle, Metres horizon) {
    const Thing& thing = world[vehicle];
    const Footprint footprint = footprintOf(world, vehicle);
    const std::vector<Point>& line = *lineOf(world, thing.drive->path);
    const Metres front = thing.drive->along + footprint.length / 2;
    Metres room = horizon;
    for (const ThingId other : world.movers) {
        if (const std::optional<Drive>& drive = world[other].drive; thing.rules.traffic.has(TrafficRule::Distance) &&
                                                                    drive && drive->path == thing.drive->path &&
                                                                    drive->along > thing.drive->along) {
            room = std::min(room, drive->along - footprintOf(world, other).length / 2 - front);
        }
    }
    if (!thing.rules.traffic.has(TrafficRule::People)) {
        return room;
    }
    world.crowd.forEachNear({pointAlong(line, front + horizon / 2), thing.position->level},
                            (horizon + footprint.width) / 2, [&](WalkerId walker) {
                                constexpr Metres kHalfABody{0.15};
                                const Point person = world.crowd.position(walker).point;
                                const Metres along = nearestAlong(line, person, front);
                                if (distance(pointAlong(line, along), person) < footprint.width / 2 + kHalfABody) {
                                    room = std::min(room, along - front);
                                }
                            });
    return room;
}

void driveOn(World& world, ThingId vehicle) {
    Drive& drive = *world.things[vehicle.slot].drive;
    if (!drive.stopAt && drive.speed.value == 0) {
        return;
    }
    const VehicleSpec spec = specOf(world, vehicle);
    const double acceleration = spec.acceleration;
    const auto speedToStopIn = [&](Metres room, double braking) {
        return std::sqrt(2 * braking * std::max(0.0, room.value));
    };
    const Metres horizon = Metres{drive.speed.value * (drive.speed.value / (2 * acceleration) + 1)} + kStandOff * 2;
    double wanted = 0;
    if (drive.stopAt) {
        // It runs off the end of its path at speed, and brakes for any stop before that.
        const bool runsThrough = *drive.stopAt >= lengthOf(*lineOf(world, drive.path));
        wanted =
            std::min({spec.speed.value, speedToStopIn(roomAhead(world, vehicle, horizon) - kStandOff, acceleration * 2),
                      runsThrough ? HUGE_VAL : speedToStopIn(*drive.stopAt - drive.along, acceleration)});
    }
    drive.speed.value = std::clamp(wanted, std::max(0.0, drive.speed.value - kEmergency * acceleration * kStepSeconds),
                                   drive.speed.value + acceleration * kStepSeconds);
    drive.along += Metres{drive.speed.value * kStepSeconds};
    if (drive.stopAt && drive.along >= *drive.stopAt) {
        const bool hasBraked = drive.speed.value <= 2 * kEmergency * acceleration * kStepSeconds;
        drive = {drive.path, hasBraked ? *drive.stopAt : drive.along, hasBraked ? MetresPerSecond{} : drive.speed};
        world.wake(vehicle, world.now);
    }
    standOnPath(world, vehicle);
}

/// A load swings round gradually, and goes whichever end first is nearer to how it lies. A chair goes face first.
void turnWithTravel(Thing& load, Point velocity, bool isChair) {
    const double radiansPerMetre = isChair ? 2.5 : 1.2;
    const double turn = std::remainder(headingOf(velocity).value - load.heading.value, isChair ? 2 * kPi : kPi);
    const double most = radiansPerMetre * length(velocity) * kStepSeconds;
    load.heading += Radians{std::clamp(turn, -most, most)};
}

void bringGrippersAlong(World& world, ThingId id) {
    constexpr double kArms = 0.3;
    constexpr double kLongestStride = 0.22;
    Thing& load = world.things[id.slot];
    const Point velocity = world.crowd.velocity(load.walker);
    const std::vector<Seat>& seats = (*world.program)[load.role].seats;
    const bool isChair = !seats.empty() && seats.front().posture == Gesture::Sit;
    turnWithTravel(load, velocity, isChair);
    const Position before = world.crowd.position(load.walker);
    const Position centre = positionAfter(world, before, before.point + velocity * kStepSeconds);
    for (std::size_t end = 0; end < load.grippers.size(); ++end) {
        if (load.grippers[end] == kNobody) {
            continue;
        }
        // Whoever is alone with a chair goes round to its back.
        const bool leads = end == 0 && (!isChair || load.grippers[1] != kNobody);
        Point offset = direction(load.heading) * (footprintOf(world, id).length.value / 2 + kArms) * (leads ? 1 : -1);
        // On a flight, the two ends of a load can be on different levels.
        const auto isShutOut = [&](Position spot) {
            return world.stage->obstructionAt(spot) || !world.stage->canSee(centre, spot);
        };
        for (int tries = 0; tries < 12 && isShutOut(positionAfter(world, centre, centre.point + offset)); ++tries) {
            offset = offset * 0.88;
        }
        const WalkerId walker = world[load.grippers[end]].walker;
        const Point here = world.crowd.position(walker).point;
        const Point stride = centre.point + offset - here;
        const Point next = here + stride * std::min(1.0, kLongestStride / std::max(length(stride), 1e-9));
        // Whoever leads walks backwards, with both hands on the load.
        world.crowd.place(walker, positionAfter(world, centre, next), headingOf(centre.point - next));
    }
}

} // namespace

void moveMovers(World& world) {
    for (const ThingId mover : world.movers) {
        if (world.isKept(mover)) {
            continue;
        }
        if (world[mover].drive) {
            driveOn(world, mover);
        } else if (world[mover].walker.valid()) {
            bringGrippersAlong(world, mover);
        }
    }
}

bool putOnPath(World& world, ThingId vehicle, ThingId path, std::optional<Point> near) {
    Drive drive{path};
    drive.along = near ? nearestAlong(*lineOf(world, drive.path), *near) : Metres{};
    // One that comes in at the start of its path is already under way.
    drive.speed = {near ? 0 : specOf(world, vehicle).speed.value};
    const auto isInTheWay = [&](ThingId other) {
        const std::optional<Drive>& its = world[other].drive;
        const Metres needed = (footprintOf(world, vehicle).length + footprintOf(world, other).length) / 2 + kStandOff +
                              Metres{drive.speed.value * 2};
        return its && its->path == path && std::abs((its->along - drive.along).value) < needed.value;
    };
    if (std::ranges::any_of(world.movers, isInTheWay)) {
        return false;
    }
    world.things[vehicle.slot].drive = drive;
    world.movers.push_back(vehicle);
    standOnPath(world, vehicle);
    return true;
}

} // namespace troupe
