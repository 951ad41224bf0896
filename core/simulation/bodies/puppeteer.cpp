#include "core/simulation/bodies/puppeteer.h"

#include "core/base/space.h"
#include "core/world/bodies.h"
#include "core/world/dropping.h"
#include "core/world/footing.h"
#include "core/world/senses.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

/// How long the picture takes to pass between the posed body and the simulated one.
constexpr double kFadeTicks = 15;
/// A puppet waits so long to be wanted again, as it is between two steps of an action.
constexpr Ticks kLinger = kMotionStep * 2;
/// One that cannot settle, being wedged somewhere, is let go all the same.
constexpr Ticks kLongestSettling{8 * kTicksPerSecond};
/// Further than this from its walker, a body has been held up or pushed, and the walker comes back to it.
constexpr Metres kLongestLeash{0.8};

bool isAtPhysicalAction(const World& world, ThingId actor) {
    const std::vector<Intent>& intents = world.minds[actor.slot].intents;
    return !intents.empty() && !intents.back().suspendedAt &&
           std::ranges::any_of(intents.back().performances, [&](const Performance& each) {
               return each.engaged && (*world.program)[each.action].physical;
           });
}

Stance stanceOf(const World& world, ThingId thing) {
    return {positionOf(world, thing).value_or(Position()), elevationOf(world, thing), headingOf(world, thing)};
}

bool liesLoose(const World& world, ThingId prop) {
    return world.present(prop) && (*world.program)[world[prop].role].loose && world[prop].carrier == kNobody &&
           !world[prop].walker.valid() && world[prop].actor.valid() && !world.isKept(prop);
}

/// The mind is waiting for a report on a walk of which the crowd no longer knows.
void takeUpWalk(World& world, ThingId actor) {
    std::vector<Intent>& intents = world.minds[actor.slot].intents;
    if (!intents.empty() && !intents.back().performances.empty() &&
        intents.back().performances.back().waitUntil == kNever) {
        intents.back().performances.back().stepBegun = false;
    }
    world.wake(actor, world.now);
}

} // namespace

Puppeteer::Puppeteer(World& world) : world_(world), stepBegan_(world.now - kMotionStep) {
    admitLooseProps();
    if (Puppetry* puppetry = world.puppetry.find()) {
        dropTheGone();
        std::erase_if(puppetry->physical,
                      [&](ThingId actor) { return !world.present(actor) || !isAtPhysicalAction(world, actor); });
    }
}

bool Puppeteer::canBePuppet(ThingId thing) const {
    return world_.present(thing) && (*world_.program)[world_[thing].role].body == BodyKind::Person &&
           world_[thing].walker.valid() && world_[thing].gripped == kNobody && !world_.isKept(thing);
}

void Puppeteer::dropTheGone() {
    Puppetry& puppetry = puppetryOf(world_);
    const auto isCutShort = [&](const auto& each) {
        return world_.present(each.second.thing) && !canBePuppet(each.second.thing);
    };
    if (std::ranges::any_of(puppetry.puppets, isCutShort)) {
        for (PuppetPose& pose : puppetry.physics.frame(world_.now).puppets) {
            if (const auto entry = puppetry.puppets.find(pose.actor); isCutShort(*entry)) {
                pose.presence = entry->second.presence;
                puppetry.fading.push_back(pose);
            }
        }
    }
    const auto drop = [&](ActorId actor, bool stays) {
        if (!stays) {
            puppetry.physics.remove(actor);
        }
        return !stays;
    };
    std::erase_if(puppetry.puppets, [&](const auto& each) { return drop(each.first, canBePuppet(each.second.thing)); });
    std::erase_if(puppetry.looseProps,
                  [&](const auto& each) { return drop(each.first, liesLoose(world_, each.second)); });
}

void Puppeteer::admitLooseProps() {
    for (const ThingId prop : world_.movers) {
        if (liesLoose(world_, prop)) {
            setLoose(world_, prop);
        }
    }
}

void Puppeteer::followDoors() {
    Puppetry& puppetry = puppetryOf(world_);
    if (puppetry.closedDoors == world_.crowd.closedDoors()) {
        return;
    }
    for (const DoorId door : std::exchange(puppetry.closedDoors, world_.crowd.closedDoors())) {
        puppetry.physics.setDoorOpen(door, true);
    }
    for (const DoorId door : puppetry.closedDoors) {
        puppetry.physics.setDoorOpen(door, false);
    }
}

void Puppeteer::gatherBystanders() {
    constexpr Metres kReach{1.5};
    Puppetry& puppetry = puppetryOf(world_);
    puppetry.bystanders.clear();
    const auto gatherRound = [&](ActorId actor, bool isProp) {
        const BodyState state = puppetry.physics.stateOf(actor);
        if (isProp && state.settled) {
            return;
        }
        world_.crowd.forEachNear(
            state.stance.position, kReach + Metres{length(state.velocity) * toSeconds(kMotionStep)},
            [&](WalkerId walker) {
                const ThingId other = world_.idAt(world_.walkers.ownerOf(walker));
                const bool isPerson = (*world_.program)[world_[other].role].body == BodyKind::Person;
                if (isPerson && !puppetry.physics.has(world_[other].actor) &&
                    !isProstrate(world_.minds[other.slot].gesture)) {
                    puppetry.bystanders.emplace(world_[other].actor, other);
                }
            });
    };
    std::ranges::for_each(puppetry.puppets, [&](const auto& each) { gatherRound(each.first, false); });
    std::ranges::for_each(puppetry.looseProps, [&](const auto& each) { gatherRound(each.first, true); });
    std::vector<Bystander> bystanders;
    bystanders.reserve(puppetry.bystanders.size());
    for (const auto& [actor, thing] : puppetry.bystanders) {
        bystanders.push_back({actor, stanceOf(world_, thing), bodyWidth(world_, thing) / 2, bodyHeight(world_, thing)});
    }
    puppetry.physics.setBystanders(bystanders);
}

bool Puppeteer::want(ThingId person) {
    if (!canBePuppet(person)) {
        return false;
    }
    Puppetry& puppetry = puppetryOf(world_);
    const Thing& thing = world_[person];
    const auto [entry, isNew] = puppetry.puppets.try_emplace(thing.actor, Puppet{person});
    entry->second.wantedAt = world_.now;
    if (isNew) {
        const Point velocity = world_.crowd.velocity(thing.walker);
        Stance stance = stanceOf(world_, person);
        stance.position = positionAfter(
            world_, stance.position, stance.position.point + velocity * toSeconds(world_.now - Ticks{1} - stepBegan_));
        stance.elevation = groundAt(world_, stance.position);
        puppetry.physics.add(thing.actor, PuppetSpec{thing.key,
                                                     {bodyHeight(world_, person), bodyWidth(world_, person)},
                                                     stance,
                                                     velocity,
                                                     world_.minds[person.slot].gesture});
        bystandersAreStale_ = true;
    }
    return true;
}

void Puppeteer::order(ThingId person, const BodyOrders& orders) {
    const ActorId actor = world_[person].actor;
    steer(actor, puppetryOf(world_).puppets.at(actor), orders);
    ordered_.push_back(actor);
}

void Puppeteer::steer(ActorId actor, Puppet& puppet, BodyOrders orders) {
    Physics& physics = puppetryOf(world_).physics;
    const WalkerId walker = world_[puppet.thing].walker;
    Controls& controls = orders.controls;
    const bool crowdSteers = !puppet.leads || world_.crowd.isWalking(walker);
    if (crowdSteers && !orders.walks) {
        controls.velocity = world_.crowd.velocity(walker);
        const Position from = world_.crowd.position(walker);
        const Position guide =
            positionAfter(world_, from, from.point + controls.velocity * toSeconds(world_.now - stepBegan_));
        controls.guide = guide.point;
        controls.level = guide.level;
        controls.elevation = groundAt(world_, guide);
        controls.facing = orders.turns ? controls.facing : world_.crowd.heading(walker);
    }
    if (const Radians gaze = gazeOf(world_, puppet.thing); !controls.gaze && gaze != Radians{}) {
        constexpr double kFarOff = 10;
        controls.gaze = physics.whereIs(actor, BodyPart::Head) +
                        raised(direction(world_.crowd.heading(walker) + gaze) * kFarOff, 0);
    }
    puppet.walksItself = puppet.walksItself || orders.walks || controls.posture.limp > 0.5;
    puppet.turnsItself = puppet.turnsItself || orders.turns;
    std::ranges::transform(controls.limbs, puppet.holds.begin(),
                           [](const LimbControl& limb) { return limb.hold.value_or(Handhold()).body; });
    physics.control(actor, controls);
}

void Puppeteer::tick(Recorder& recorder) {
    Puppetry* puppetry = world_.puppetry.find();
    if (puppetry == nullptr) {
        return;
    }
    std::ranges::for_each(puppetry->physical, [&](ThingId actor) { want(actor); });
    if (puppetry->puppets.empty() && puppetry->looseProps.empty() && puppetry->fading.empty()) {
        puppetry->contacts.clear();
        return;
    }
    if (std::exchange(bystandersAreStale_, false)) {
        followDoors();
        gatherBystanders();
    }
    std::ranges::sort(ordered_);
    for (auto& [actor, puppet] : puppetry->puppets) {
        if (!std::ranges::binary_search(ordered_, actor)) {
            BodyOrders unasked;
            unasked.controls.posture.limp = isProstrate(world_.minds[puppet.thing.slot].gesture) ? 1 : 0;
            steer(actor, puppet, unasked);
        }
    }
    ordered_.clear();
    puppetry->physics.step();
    noteContacts();
    fade();
    if (world_.now.value % kPoseInterval.value == 0 && world_.now >= Ticks{}) {
        record(recorder);
    }
}

void Puppeteer::record(Recorder& recorder) {
    const Puppetry& puppetry = puppetryOf(world_);
    BodyFrame frame = puppetry.physics.frame(world_.now);
    for (PuppetPose& pose : frame.puppets) {
        pose.presence = puppetry.puppets.at(pose.actor).presence;
    }
    for (const PuppetPose& pose : puppetry.fading) {
        frame.puppets.insert(std::ranges::lower_bound(frame.puppets, pose.actor, {}, &PuppetPose::actor), pose);
    }
    if (!frame.puppets.empty() || !frame.props.empty()) {
        recorder.recordBodies(frame);
    }
}

void Puppeteer::noteContacts() {
    Puppetry& puppetry = puppetryOf(world_);
    std::erase_if(puppetry.contacts, [&](const auto& each) { return each.second <= world_.now - kMotionStep; });
    for (const BodyContact contact : puppetry.physics.contacts()) {
        const ThingId first = puppetry.thingOf(contact.first);
        const ThingId second = puppetry.thingOf(contact.second);
        if (first != kNobody && second != kNobody) {
            puppetry.contacts[std::minmax(first, second)] = world_.now;
        }
    }
}

void Puppeteer::fade() {
    Puppetry& puppetry = puppetryOf(world_);
    std::ranges::for_each(puppetry.fading, [](PuppetPose& pose) { pose.presence -= 1 / kFadeTicks; });
    std::erase_if(puppetry.fading,
                  [&](const PuppetPose& pose) { return pose.presence <= 0 || puppetry.puppets.contains(pose.actor); });
    for (auto& [actor, puppet] : puppetry.puppets) {
        const Ticks unwanted = world_.now - puppet.wantedAt;
        const bool mayGo =
            unwanted > kLinger && (unwanted > kLongestSettling || puppetry.physics.stateOf(actor).settled);
        puppet.presence = std::clamp(puppet.presence + (mayGo ? -1 : 1) / kFadeTicks, 0.0, 1.0);
    }
}

void Puppeteer::release(Puppet& puppet) {
    const WalkerId walker = world_[puppet.thing].walker;
    if (std::exchange(puppet.leads, false) && !world_.crowd.isWalking(walker) && !world_[puppet.thing].block.valid()) {
        world_.crowd.stop(walker);
    }
    if (std::exchange(puppet.owesWalk, false)) {
        takeUpWalk(world_, puppet.thing);
    }
}

void Puppeteer::moveWalker(ActorId actor, Puppet& puppet) {
    const Puppetry& puppetry = puppetryOf(world_);
    const WalkerId walker = world_[puppet.thing].walker;
    const BodyState state = puppetry.physics.stateOf(actor);
    const Position walkerAt = world_.crowd.position(walker);
    const bool isWalking = world_.crowd.isWalking(walker);
    const Point expected = walkerAt.point + world_.crowd.velocity(walker) * toSeconds(kMotionStep);
    const bool isHeldUp = distance(expected, state.stance.position.point) > kLongestLeash;
    // The crowd would part two who stand as close as a hug brings them.
    const bool standsItsGround =
        !isWalking && !puppet.owesWalk && (puppet.turnsItself || TrueBodies(world_).contactOf(puppet.thing) != kNobody);
    const bool leads = puppet.walksItself || state.down || isHeldUp || standsItsGround;
    puppet.walksItself = puppet.turnsItself = false;
    if (!leads) {
        release(puppet);
        return;
    }
    puppet.leads = true;
    puppet.owesWalk = puppet.owesWalk || isWalking;
    if (world_[puppet.thing].block.valid()) {
        updateBlock(world_, puppet.thing);
    }
    world_.crowd.place(walker, positionAfter(world_, walkerAt, state.stance.position.point), state.stance.heading);
}

void Puppeteer::finish(Recorder& recorder) {
    Puppetry* puppetry = world_.puppetry.find();
    if (puppetry == nullptr) {
        return;
    }
    for (auto each = puppetry->puppets.begin(); each != puppetry->puppets.end();) {
        if (each->second.presence > 0) {
            moveWalker(each->first, each->second);
            if (puppetry->physics.stateOf(each->first).down) {
                dropWhatIsCarried(world_, each->second.thing, recorder);
            }
            ++each;
            continue;
        }
        release(each->second);
        puppetry->physics.remove(each->first);
        each = puppetry->puppets.erase(each);
    }
    for (const auto& [actor, prop] : puppetry->looseProps) {
        Thing& thing = world_.things[prop.slot];
        const BodyState state = puppetry->physics.stateOf(actor);
        if (state.stance.position != thing.position || (state.settled && !thing.block.valid())) {
            thing.position = state.stance.position;
            updateBlock(world_, prop);
        }
    }
}

} // namespace troupe
