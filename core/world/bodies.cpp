#include "core/world/bodies.h"

#include "core/base/spelling.h"
#include "core/stage/roads/road_network.h"
#include "core/stage/router.h"
#include "core/world/belief.h"
#include "core/world/messages.h"
#include "core/world/puppetry.h"
#include "core/world/senses.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

constexpr Ticks kSlideTime = kMotionStep * 7;

const Role& roleOf(const World& world, ThingId thing) {
    return (*world.program)[world[thing].role];
}

bool isPerson(const World& world, ThingId thing) {
    return roleOf(world, thing).body == BodyKind::Person;
}

const std::string& mannerInWords(const World& world, ThingId person) {
    return (*world.program)[std::get<TextId>(world.metric(person, world.program->core.manner))];
}

/// In the carrier's frame. Nothing for a rider beyond the seats.
std::optional<Point3> offsetOnCarrier(const World& world, ThingId rider) {
    const ThingId carrier = world[rider].carrier;
    if (isPerson(world, carrier)) {
        return roleOf(world, rider).portable;
    }
    const std::vector<Seat>& seats = roleOf(world, carrier).seats;
    return world[rider].seat < seats.size() ? std::optional(seats[world[rider].seat].offset) : std::nullopt;
}

/// Far quicker than asking what is in the way.
bool isOpenGround(const World& world, Position position) {
    const Router& router = world.stage->router();
    return router.openSpace().mesh().locate(position.point - router.survey().origin, position.level).has_value();
}

/// People step between the kerb and a vehicle that stands a little way out.
Point onSidewalk(const World& world, Point door, Point outward) {
    constexpr double kKerbGap = 0.25;
    for (const double step : {0.0, 0.3, 0.6, 0.9, 1.2}) {
        if (!contains(world.stage->roads()->carriageway, door + outward * (step - kKerbGap))) {
            return door + outward * step;
        }
    }
    return door;
}

bool liesUnconscious(const World& world, ThingId thing) {
    const WalkerId walker = world[thing].walker;
    return walker.valid() && world.minds[thing.slot].gesture == Gesture::Faint && !world.crowd.isWalking(walker);
}

Metres lengthLyingDown(const World& world, ThingId person) {
    return {std::clamp(std::get<double>(world.metric(person, world.program->core.height)), 0.5, 2.5)};
}

} // namespace

std::optional<Position> positionOf(const World& world, ThingId thing) {
    const Thing& state = world[thing];
    if (state.carrier == kNobody || state.seated) {
        return state.walker.valid() ? world.crowd.position(state.walker) : state.position;
    }
    std::optional<Position> position = positionOf(world, state.carrier);
    const Point3 offset = offsetOnCarrier(world, thing).value_or(Point3{});
    position->point = position->point + rotated({offset.x, offset.y}, headingOf(world, state.carrier));
    return position;
}

Radians headingOf(const World& world, ThingId thing) {
    const Thing& state = world[thing];
    if (state.carrier != kNobody && !state.seated) {
        return headingOf(world, state.carrier);
    }
    return state.walker.valid() && isPerson(world, thing) ? world.crowd.heading(state.walker) : state.heading;
}

Metres elevationOf(const World& world, ThingId thing) {
    const Thing& state = world[thing];
    if (state.carrier != kNobody) {
        return elevationOf(world, state.carrier);
    }
    if (state.walker.valid()) {
        return world.crowd.elevation(state.walker);
    }
    return state.road ? state.road->elevation
                      : world.program->header.layout.elevationOf(state.position.value_or(Position{}).level);
}

const std::vector<Point>* lineOf(const World& world, ThingId thing) {
    const Layout& layout = world.program->header.layout;
    switch ((*world.program)[world[thing].casting].kind) {
    case ThingKind::Line: return &layout.paths[world.pieceOf(thing)].line;
    case ThingKind::Street: return &layout.roads[world.pieceOf(thing)].line;
    default: return nullptr;
    }
}

MetresPerSecond paceOf(const World& world, ThingId thing) {
    const Thing& state = world[thing];
    if (state.carrier != kNobody) {
        return paceOf(world, state.carrier);
    }
    if (state.drive) {
        return state.drive->speed;
    }
    if (state.road) {
        return state.road->speed;
    }
    return {length(state.walker.valid() ? world.crowd.velocity(state.walker)
                                        : TrueBodies(world).velocityOf(thing).value_or(Point{}))};
}

std::optional<Placement> placementOf(const World& world, ThingId thing) {
    const Role& role = roleOf(world, thing);
    if (role.body == BodyKind::None && !role.portable) {
        return std::nullopt; // A light has a position, but no track.
    }
    const std::optional<Position> position = positionOf(world, thing);
    Metres elevation = elevationOf(world, thing);
    for (ThingId rider = thing; world[rider].carrier != kNobody; rider = world[rider].carrier) {
        const std::optional<Point3> offset = offsetOnCarrier(world, rider);
        if (!offset) {
            return std::nullopt;
        }
        elevation += Metres{offset->z};
    }
    if (!position) {
        return std::nullopt;
    }
    Placement placement{world[thing].actor,
                        *position,
                        elevation,
                        headingOf(world, thing),
                        world[thing].carrier == kNobody ? Gesture::None : postureOf(world, thing),
                        gazeOf(world, thing)};
    if (const Slide& slide = world[thing].slide; world.now < slide.since + kSlideTime) {
        placement.position.point =
            position->point + slide.offset * (1 - toSeconds(world.now - slide.since) / toSeconds(kSlideTime));
    }
    return placement;
}

bool sitsStill(const World& world, ThingId thing) {
    return world[thing].seated && world.now >= world[thing].slide.since + kSlideTime &&
           world.now >= world.minds[thing.slot].gaze.until;
}

MetresPerSecond walkingSpeed(const World& world, ThingId actor) {
    const MetresPerSecond wanted{std::get<double>(world.metric(actor, world.program->core.speed))};
    return std::clamp(wanted, {}, std::min(world[actor].paceLimit.value_or(kSprint), kSprint));
}

Manner mannerOf(const World& world, ThingId person) {
    return enumNamed<Manner>(mannerInWords(world, person)).value_or(Manner::Ordinary);
}

void applyManner(World& world, ThingId person, Recorder& recorder) {
    if (const std::string& words = mannerInWords(world, person); !enumNamed<Manner>(words)) {
        const auto spellings = namesOf(Manner{});
        world.reportProblem(kNobody, (*world.program)[world[person].casting].origin,
                            messages::kUnknownManner(words, listOf({spellings.begin(), spellings.end()})), recorder);
    }
    if (world[person].walker.valid()) {
        world.crowd.setManner(world[person].walker, mannerOf(world, person));
    }
}

Metres bodyHeight(const World& world, ThingId person) {
    constexpr double kShortest = 0.3;
    constexpr double kTallest = 5;
    return {std::clamp(std::get<double>(world.metric(person, world.program->core.height)), kShortest, kTallest)};
}

Metres bodyWidth(const World& world, ThingId thing) {
    constexpr double kNarrowest = 0.1;
    constexpr double kWidest = 3;
    const double width = isPerson(world, thing) ? std::get<double>(world.metric(thing, world.program->core.width))
                                                : footprintOf(world, thing).width.value;
    return {std::clamp(width, kNarrowest, kWidest)};
}

Footprint footprintOf(const World& world, ThingId thing) {
    constexpr Footprint kHandful{{0.3}, {0.3}, true};
    const Program& program = *world.program;
    const bool isProp = program[world[thing].casting].kind == ThingKind::Prop;
    const double scale = isProp ? program.header.layout.props[world.pieceOf(thing)].scale : 1;
    const Footprint footprint = roleOf(world, thing).footprint.value_or(kHandful);
    return {footprint.length * scale, footprint.width * scale, footprint.round};
}

Metres gapTo(const World& world, ThingId thing, Point point) {
    const Program& program = *world.program;
    if (program[world[thing].casting].kind == ThingKind::Place) {
        return distance(point, nearestIn(program.header.layout.places[world.pieceOf(thing)].area, point));
    }
    const Point local = rotated(point - positionOf(world, thing)->point, -headingOf(world, thing));
    const Footprint footprint =
        isPerson(world, thing) ? Footprint{{}, bodyWidth(world, thing), true} : footprintOf(world, thing);
    if (footprint.round) {
        return {std::max(0.0, length(local) - footprint.width.value / 2)};
    }
    return {length({std::max(0.0, std::abs(local.x) - footprint.length.value / 2),
                    std::max(0.0, std::abs(local.y) - footprint.width.value / 2)})};
}

void joinCrowd(World& world, ThingId thing, Position position, Radians heading) {
    Thing& state = world.things[thing.slot];
    state.walker = world.walkers.take(thing.slot);
    world.crowd.add(state.walker, {state.key, position, heading, state.rules});
    if (isPerson(world, thing)) {
        world.crowd.setManner(state.walker, mannerOf(world, thing));
        shareDoorBelief(world, thing);
    }
    updateBlock(world, thing);
}

void leaveCrowd(World& world, ThingId thing) {
    Thing& state = world.things[thing.slot];
    if (state.walker.valid()) {
        state.position = world.crowd.position(state.walker);
        world.crowd.remove(state.walker);
        world.walkers.giveBack(std::exchange(state.walker, {}));
    }
}

void updateBlock(World& world, ThingId thing) {
    Thing& state = world.things[thing.slot];
    const Role& role = roleOf(world, thing);
    constexpr double kHeadroom = 2;
    const bool isOnTheStreet = state.road && std::abs(state.road->elevation.value) < kHeadroom;
    // Whether to dodge a ball is for the author to say, and not for the crowd.
    const bool isFlying = role.loose && !simulatedState(world, thing).value_or(BodyState{.settled = true}).settled;
    const bool isInTheWay = state.present && role.footprint && (state.drive || isOnTheStreet || role.portable) &&
                            state.carrier == kNobody && !state.walker.valid() && !isFlying;
    if (liesUnconscious(world, thing)) {
        state.block = state.block.valid() ? state.block : world.blocks.take(thing.slot);
        const Position here = world.crowd.position(state.walker);
        const Radians heading = world.crowd.heading(state.walker);
        constexpr Metres kSprawl{0.7};
        world.crowd.setBlock(state.block, {here, heading, lengthLyingDown(world, thing), kSprawl});
        world.crowd.place(state.walker, here, heading); // Or it would walk out of its own block.
    } else if (isInTheWay) {
        state.block = state.block.valid() ? state.block : world.blocks.take(thing.slot);
        const Footprint footprint = footprintOf(world, thing);
        const double pace = role.loose ? 0 : paceOf(world, thing).value;
        // People must flee a vehicle that is replayed or will not stop for them.
        const bool isHarmless =
            state.road && (pace == 0 || (state.road->vehicle.valid() && state.rules.traffic.has(TrafficRule::People)));
        world.crowd.setBlock(state.block, {*state.position, state.heading, footprint.length, footprint.width,
                                           direction(state.heading) * pace, isHarmless});
    } else if (state.block.valid()) {
        world.crowd.removeBlock(state.block);
        world.blocks.giveBack(std::exchange(state.block, {}));
        if (state.walker.valid() && isPerson(world, thing) && !world.crowd.isWalking(state.walker)) {
            world.crowd.stop(state.walker);
        }
    }
}

std::vector<Position> waysInto(const World& world, ThingId carrier) {
    constexpr double kStandOff = 0.45;
    const Footprint footprint = footprintOf(world, carrier);
    const Point half{footprint.length.value / 2 + kStandOff, footprint.width.value / 2 + kStandOff};
    std::vector<Point> spots = roleOf(world, carrier).doors;
    const bool isOnRoad = world[carrier].road.has_value();
    const double kerbSide = world.program->header.layout.drivingSide == DrivingSide::Left ? 1 : -1;
    for (Point& door : spots) {
        door.y = std::copysign(half.y, isOnRoad ? kerbSide : door.y);
    }
    if (spots.empty()) {
        spots = {{0, -half.y}, {0, half.y}, {half.x, 0}, {-half.x, 0}};
    }
    const Position centre = *positionOf(world, carrier);
    std::vector<Position> ways;
    for (const Point spot : spots) {
        Position way{centre.point + rotated(spot, headingOf(world, carrier)), centre.level};
        if (isOnRoad && spot.y * kerbSide > 0) {
            way.point = onSidewalk(world, way.point, rotated({0, kerbSide}, headingOf(world, carrier)));
        }
        // A chair by a wall is not got at from the next room.
        if (isFixture(world, carrier) ? isOpenGround(world, way) && world.stage->canSee(way, centre)
                                      : !world.stage->obstructionAt(way)) {
            ways.push_back(way);
        }
    }
    return ways;
}

bool isFixture(const World& world, ThingId thing) {
    return (*world.program)[world[thing].casting].kind == ThingKind::Prop && !roleOf(world, thing).portable;
}

bool isSeated(const World& world, ThingId person) {
    return world[person].seated;
}

void listSeat(World& world, ThingId seat) {
    for (const ThingId rider : world[seat].riders) {
        Thing& state = world.things[rider.slot];
        state.seated = false;
        state.position = positionOf(world, rider);
        state.heading = headingOf(world, rider);
        state.seated = true;
    }
    const std::pair entry(world[seat].position->point.x, seat);
    const auto place = std::ranges::lower_bound(world.takenSeats, entry);
    const bool isListed = place != world.takenSeats.end() && *place == entry;
    if (isListed && world[seat].riders.empty()) {
        world.takenSeats.erase(place);
    } else if (!isListed && !world[seat].riders.empty()) {
        world.takenSeats.insert(place, entry);
    }
}

void vacate(World& world, ThingId rider) {
    const ThingId carrier = std::exchange(world.things[rider.slot].carrier, kNobody);
    std::erase(world.things[carrier.slot].riders, rider);
    world.things[rider.slot].seated = false;
    world.stirred.push_back(rider.slot);
    if (isFixture(world, carrier)) {
        listSeat(world, carrier);
    }
}

void mount(World& world, ThingId rider, ThingId carrier, Recorder& recorder) {
    const bool walksUp = world[rider].walker.valid();
    leaveCrowd(world, rider);
    Thing& state = world.things[rider.slot];
    std::vector<ThingId>& riders = world.things[carrier.slot].riders;
    const std::size_t seats = roleOf(world, carrier).seats.size();
    for (state.seat = 0; state.seat < seats &&
                         std::ranges::any_of(riders, [&](ThingId other) { return world[other].seat == state.seat; });) {
        ++state.seat;
    }
    state.carrier = carrier;
    riders.push_back(rider);
    if (isFixture(world, carrier)) {
        const Point from = state.position.value_or(Position()).point;
        listSeat(world, carrier);
        state.slide = walksUp ? Slide{from - state.position->point, world.now} : Slide();
    }
    updateBlock(world, rider);
    if (state.actor.valid() && world[carrier].actor.valid()) {
        recorder.recordChange(world.now, state.actor, CarrierChange{world[carrier].actor});
    }
}

void dismount(World& world, ThingId rider, Position spot, Recorder& recorder) {
    Thing& state = world.things[rider.slot];
    const Point carrier = positionOf(world, state.carrier)->point;
    state.heading = headingOf(world, rider);
    const bool isAstride = postureOf(world, rider) == Gesture::Cycle;
    if (isAstride || isFixture(world, state.carrier)) {
        state.slide = {positionOf(world, rider)->point - spot.point, world.now};
    }
    vacate(world, rider);
    state.position = spot;
    if (isPerson(world, rider)) {
        const double side = cross(direction(state.heading), spot.point - carrier) > 0 ? 1 : -1;
        joinCrowd(world, rider, spot, state.heading + Radians{isAstride ? 0 : side * kPi / 2});
    }
    updateBlock(world, rider);
    recorder.recordChange(world.now, state.actor, CarrierChange{});
}

Gesture postureOf(const World& world, ThingId actor) {
    const Thing& state = world[actor];
    if (state.carrier != kNobody) {
        const std::vector<Seat>& seats = roleOf(world, state.carrier).seats;
        return state.seat < seats.size() ? seats[state.seat].posture : Gesture::None;
    }
    const auto isHeldInFront = [&](ThingId item) { return roleOf(world, item).portable->y == 0; };
    return isPerson(world, actor) && std::ranges::any_of(state.riders, isHeldInFront) ? Gesture::Carry : Gesture::None;
}

bool takeGrip(World& world, ThingId person, ThingId load) {
    Thing& state = world.things[load.slot];
    const bool isAhead =
        dot(positionOf(world, person)->point - positionOf(world, load)->point, direction(state.heading)) > 0;
    std::size_t end = isAhead ? 0 : 1;
    end = state.grippers[end] == kNobody ? end : 1 - end;
    if (state.grippers[end] != kNobody) {
        return false;
    }
    if (!state.walker.valid()) {
        state.rules = {bodyWidth(world, load)};
        joinCrowd(world, load, *state.position, state.heading);
        world.crowd.setParty(state.walker, state.walker);
    }
    state.grippers[end] = person;
    world.things[person.slot].gripped = load;
    world.crowd.setParty(world[person].walker, state.walker);
    shareDoorBelief(world, person);
    return true;
}

void releaseGrip(World& world, ThingId person) {
    const ThingId load = std::exchange(world.things[person.slot].gripped, kNobody);
    if (load == kNobody) {
        return;
    }
    Thing& state = world.things[load.slot];
    std::ranges::replace(state.grippers, person, kNobody);
    world.crowd.setParty(world[person].walker, {});
    world.crowd.stop(world[person].walker);
    if (std::ranges::count(state.grippers, kNobody) == std::ssize(state.grippers)) {
        leaveCrowd(world, load);
        updateBlock(world, load);
    }
}

} // namespace troupe
