#include "core/world/claims.h"

#include "core/world/diagram_memory.h"
#include "core/world/messages.h"

#include <algorithm>

namespace troupe {
namespace {

/// The claimants and the riders, each once. What a person holds takes none of its room.
std::vector<ThingId> occupantsOf(const World& world, ThingId thing) {
    const Thing& state = world[thing];
    std::vector<ThingId> occupants = state.claimants;
    if ((*world.program)[state.role].body != BodyKind::Person) {
        occupants.insert(occupants.end(), state.riders.begin(), state.riders.end());
    }
    std::ranges::sort(occupants);
    occupants.erase(std::unique(occupants.begin(), occupants.end()), occupants.end());
    return occupants;
}

bool isBusy(const World& world, ThingId actor) {
    const Mind& mind = world.minds[actor.slot];
    const auto isEngrossing = [&](const Intent& intent) {
        return !isEveryday(*world.program, intent.proposal) ||
               std::ranges::any_of(intent.performances, [](const Performance& each) { return each.joint.valid(); });
    };
    const auto isPromise = [](const PostedOrder& order) { return order.proposal.source != IntentSource::Schedule; };
    return mind.leaving || world.isKept(actor) || std::ranges::any_of(mind.intents, isEngrossing) ||
           std::ranges::any_of(mind.memory.orders, isPromise);
}

} // namespace

bool hasRoom(const World& world, ThingId thing, ThingId asker) {
    const std::vector<ThingId> occupants = occupantsOf(world, thing);
    return occupants.size() - static_cast<std::size_t>(std::ranges::count(occupants, asker)) <
           (*world.program)[world[thing].role].holds;
}

bool isFree(const World& world, ThingId thing) {
    const Role& role = (*world.program)[world[thing].role];
    const bool isHeld = role.portable && world[thing].carrier != kNobody;
    return hasRoom(world, thing) && !isHeld && (role.body == BodyKind::Vehicle || !isBusy(world, thing));
}

Message describeFull(const World& world, ThingId thing) {
    const std::vector<ThingId> occupants = occupantsOf(world, thing);
    return occupants.size() == 1 ? messages::kTakenBy(world.nameOf(thing), world.nameOf(occupants.front()))
                                 : messages::kIsFull(world.nameOf(thing), (*world.program)[world[thing].role].holds);
}

std::optional<Message> claim(World& world, ThingId actor, std::span<const ThingId> things) {
    for (const ThingId thing : things) {
        // A bed can be claimed for a move with the patient in it, so riders alone do not stand in the way of that.
        const bool isLoad = world.present(thing) && (*world.program)[world[thing].role].portable;
        const bool isOpen = !world.present(thing) || (isLoad ? std::ranges::count(world[thing].claimants, actor) ==
                                                                   std::ssize(world[thing].claimants)
                                                             : hasRoom(world, thing, actor));
        if (!isOpen) {
            return isLoad ? messages::kTakenBy(world.nameOf(thing), world.nameOf(world[thing].claimants.front()))
                          : describeFull(world, thing);
        }
    }
    for (const ThingId thing : things) {
        if (world.present(thing)) {
            world.things[thing.slot].claimants.push_back(actor);
        }
    }
    return std::nullopt;
}

void releaseClaims(World& world, ThingId actor, std::span<const ThingId> things) {
    for (const ThingId thing : things) {
        if (!world.present(thing)) {
            continue;
        }
        // Only one entry, since an outer action of the same actor may have a claim of its own.
        std::vector<ThingId>& claimants = world.things[thing.slot].claimants;
        if (const auto own = std::ranges::find(claimants, actor); own != claimants.end()) {
            claimants.erase(own);
        }
    }
}

} // namespace troupe
