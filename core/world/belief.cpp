#include "core/world/belief.h"

#include "core/world/bodies.h"
#include "core/world/nearness.h"

#include <algorithm>

namespace troupe {

Value Belief::metric(ThingId thing, std::uint32_t slot) const {
    const Impression* impression = impressionOf(world(), believer_, thing);
    return impression == nullptr ? Truth::metric(thing, slot) : impression->metrics[slot];
}

std::optional<Position> Belief::positionOf(ThingId thing) const {
    const Impression* impression = impressionOf(world(), believer_, thing);
    return impression == nullptr ? Truth::positionOf(thing) : impression->position;
}

void Belief::forEachActorNear(Position centre, Metres radius, FunctionRef<void(ThingId)> visit) const {
    const Program& program = *world().program;
    const auto hasActors = [&](RoleId role) {
        return program.isA(role, program.core.actor) || role == program.core.thing;
    };
    const std::vector<RoleId>& roles = world().minds[believer_.slot].knowledge.mustSee;
    if (std::ranges::none_of(roles, hasActors)) {
        Truth::forEachActorNear(centre, radius, visit);
        return;
    }
    // The spatial index knows only where they really are, so it serves for those who need not be seen.
    Truth::forEachActorNear(centre, radius, [&](ThingId actor) {
        if (!mustSee(world(), believer_, actor)) {
            visit(actor);
        }
    });
    for (const RoleId kind : world().kindsOfRole[program.core.actor.index()]) {
        if (program[kind].body == BodyKind::None || !program.isAnyOf(kind, roles)) {
            continue;
        }
        for (const std::uint32_t slot : world().slotsByRole[kind.index()]) {
            const ThingId actor = world().idAt(slot);
            const std::optional<Position> there = positionOf(actor);
            if (there && isNear(*there, centre, radius) && mustSee(world(), believer_, actor)) {
                visit(actor);
            }
        }
    }
}

bool mustSee(const World& world, ThingId actor, ThingId thing) {
    const std::vector<RoleId>& roles = world.minds[actor.slot].knowledge.mustSee;
    return !roles.empty() && thing != actor && world[thing].carrier != actor && world[actor].carrier != thing &&
           world.program->isAnyOf(world[thing].role, roles);
}

const Impression* impressionOf(const World& world, ThingId actor, ThingId thing) {
    if (!mustSee(world, actor, thing)) {
        return nullptr;
    }
    const std::vector<Impression>& impressions = world.minds[actor.slot].knowledge.impressions;
    const auto own = std::ranges::lower_bound(impressions, thing, {}, &Impression::thing);
    if (own != impressions.end() && own->thing == thing) {
        return &*own;
    }
    return world[thing].original ? &*world[thing].original : nullptr;
}

Impression lookAt(const World& world, ThingId thing) {
    return {thing, world.now, positionOf(world, thing), world[thing].metrics};
}

bool isNews(const World& world, ThingId actor, const Impression& impression) {
    constexpr Metres kElsewhere{3};
    const Impression* own = world.present(impression.thing) ? impressionOf(world, actor, impression.thing) : nullptr;
    if (own == nullptr || own->time >= impression.time) {
        return false;
    }
    const bool hasMoved = own->position && impression.position &&
                          (own->position->level != impression.position->level ||
                           distance(own->position->point, impression.position->point) > kElsewhere);
    return hasMoved || own->metrics != impression.metrics;
}

void remember(Knowledge& knowledge, Impression impression) {
    const auto place = std::ranges::lower_bound(knowledge.impressions, impression.thing, {}, &Impression::thing);
    if (place == knowledge.impressions.end() || place->thing != impression.thing) {
        knowledge.impressions.insert(place, std::move(impression));
    } else if (place->time <= impression.time) {
        *place = std::move(impression);
    }
}

void keepOriginal(World& world, ThingId thing) {
    const Program& program = *world.program;
    Thing& state = world.things[thing.slot];
    if (state.original || !state.present || !program.isAnyOf(state.role, program.mustSee)) {
        return;
    }
    state.original = lookAt(world, thing);
    state.original->time = -kNever;
    if (program[state.role].body == BodyKind::None) {
        world.altered.push_back(thing);
    }
}

void shareDoorBelief(World& world, ThingId actor) {
    const Program& program = *world.program;
    if (world.minds[actor.slot].knowledge.mustSee.empty() || !world[actor].walker.valid()) {
        return;
    }
    const Belief belief(world, actor);
    std::vector<DoorId> closed;
    belief.forEach(program.core.door, [&](ThingId door) {
        if (!std::get<bool>(belief.metric(door, program[program.core.open].slot))) {
            closed.emplace_back(world.pieceOf(door));
        }
        return true;
    });
    std::ranges::sort(closed);
    if (const ThingId load = world[actor].gripped; load != kNobody) {
        world.crowd.setDoorBelief(world[load].walker, closed);
    }
    world.crowd.setDoorBelief(world[actor].walker, std::move(closed));
}

} // namespace troupe
