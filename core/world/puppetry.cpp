#include "core/world/puppetry.h"

#include "core/base/space.h"
#include "core/world/keyboard.h"

#include <algorithm>

namespace troupe {

Puppetry::Puppetry(const World& world) : physics(world.stage, world.program->header.layout) {
    const std::vector<Door>& doors = world.program->header.layout.doors;
    for (std::size_t index = 0; index < doors.size(); ++index) {
        physics.setDoorOpen(DoorId(index), true);
    }
}

ThingId Puppetry::thingOf(ActorId actor) const {
    if (const auto puppet = puppets.find(actor); puppet != puppets.end()) {
        return puppet->second.thing;
    }
    for (const std::map<ActorId, ThingId>* things : {&looseProps, &bystanders}) {
        if (const auto found = things->find(actor); found != things->end()) {
            return found->second;
        }
    }
    return kNobody;
}

Puppetry& puppetryOf(World& world) {
    return world.puppetry.made(world);
}

std::optional<BodyState> simulatedState(const World& world, ThingId thing) {
    const Puppetry* puppetry = world.puppetry.find();
    if (puppetry == nullptr || world[thing].carrier != kNobody || !world[thing].actor.valid() ||
        !puppetry->physics.has(world[thing].actor)) {
        return std::nullopt;
    }
    return puppetry->physics.stateOf(world[thing].actor);
}

bool bodiesMet(const World& world, ThingId first, ThingId second) {
    const Puppetry* puppetry = world.puppetry.find();
    return puppetry != nullptr && puppetry->contacts.contains(std::minmax(first, second));
}

ThingId TrueBodies::contactOf(ThingId thing) const {
    const Puppetry* puppetry = world_.puppetry.find();
    if (puppetry == nullptr) {
        return kNobody;
    }
    ThingId latest = kNobody;
    Ticks metAt = -kNever;
    for (const auto& [pair, time] : puppetry->contacts) {
        if ((pair.first == thing || pair.second == thing) && time > metAt) {
            latest = pair.first == thing ? pair.second : pair.first;
            metAt = time;
        }
    }
    return latest;
}

Metres TrueBodies::clearanceOf(ThingId thing) const {
    return simulatedState(world_, thing).value_or(BodyState()).clearance;
}

bool TrueBodies::isDown(ThingId person) const {
    const std::optional<BodyState> state = simulatedState(world_, person);
    return state ? state->down : isProstrate(world_.minds[person.slot].gesture);
}

bool TrueBodies::isHolding(ThingId person, ThingId other) const {
    if (!world_.present(person) || !world_.present(other)) {
        return false;
    }
    if (world_[other].carrier == person) {
        return true;
    }
    if (!bodiesMet(world_, person, other)) {
        return false;
    }
    const std::map<ActorId, Puppet>& puppets = world_.puppetry.find()->puppets;
    const auto puppet = puppets.find(world_[person].actor);
    return puppet != puppets.end() && std::ranges::count(puppet->second.holds, world_[other].actor) > 0;
}

std::optional<Point> TrueBodies::velocityOf(ThingId thing) const {
    const std::optional<BodyState> state = simulatedState(world_, thing);
    return state ? std::optional(inPlan(state->velocity)) : std::nullopt;
}

bool TrueBodies::isKeyDown(ThingId actor, const std::string& key) const {
    return troupe::isKeyDown(world_, actor, key);
}

} // namespace troupe
