#include "core/world/truth.h"

#include "core/world/belief.h"
#include "core/world/bodies.h"
#include "core/world/claims.h"
#include "core/world/consulting.h"
#include "core/world/contacts.h"
#include "core/world/diagram_memory.h"
#include "core/world/nearness.h"
#include "core/world/needs.h"
#include "core/world/puppetry.h"
#include "core/world/senses.h"

#include <algorithm>

namespace troupe {

Ticks Truth::now() const {
    return world_.now;
}

bool Truth::present(ThingId thing) const {
    return world_.present(thing);
}

std::string Truth::nameOf(ThingId thing) const {
    return world_.nameOf(thing);
}

Key Truth::keyOf(ThingId thing) const {
    return world_[thing].key;
}

RoleId Truth::roleOf(ThingId thing) const {
    return world_[thing].role;
}

CastingId Truth::castingOf(ThingId thing) const {
    return world_[thing].casting;
}

Value Truth::metric(ThingId thing, std::uint32_t slot) const {
    return world_[thing].metrics[slot];
}

bool Truth::hasTrait(ThingId thing, TraitId trait) const {
    return std::ranges::count(world_[thing].traits, trait) > 0;
}

bool Truth::isDoing(ThingId thing, ActionId action) const {
    const Mind& mind = world_.minds[thing.slot];
    const auto isAKind = [&](ActionId each) { return world_.program->isA(each, action); };
    if (mind.intents.empty()) {
        return std::ranges::any_of(mind.replayed, isAKind) || isAtNamedNode(*world_.program, mind, action);
    }
    const Intent& running = mind.intents.back();
    return (!running.suspendedAt && std::ranges::any_of(running.performances, isAKind, &Performance::action)) ||
           isAtNamedNode(*world_.program, mind, action);
}

bool Truth::isFree(ThingId thing) const {
    return troupe::isFree(world_, thing);
}

ThingId Truth::hostOf(ThingId thing) const {
    return world_[thing].host;
}

ThingId Truth::carrierOf(ThingId thing) const {
    return world_[thing].carrier;
}

std::size_t Truth::countAboard(ThingId thing) const {
    return world_[thing].riders.size();
}

Position Truth::wayInto(ThingId carrier, Position from) const {
    if (!positionOf(carrier)) {
        return from;
    }
    const std::vector<Position> ways = waysInto(world_, carrier);
    const auto nearest =
        std::ranges::min_element(ways, {}, [from](Position way) { return distance(way.point, from.point); });
    return nearest == ways.end() ? *positionOf(carrier) : *nearest;
}

std::uint32_t Truth::timesHappened(EventId event) const {
    return world_.eventHistories[event.index()].count;
}

Ticks Truth::lastHappened(EventId event) const {
    return world_.eventHistories[event.index()].last;
}

double Truth::levelOf(ThingId actor, NeedId need) const {
    return troupe::levelOf(world_, actor, need);
}

bool Truth::sees(ThingId observer, ThingId thing) const {
    return Senses(world_, observer).sees(thing);
}

bool Truth::hears(ThingId listener, ThingId speaker) const {
    return Senses(world_, listener).hears(speaker);
}

bool Truth::touches(ThingId first, ThingId second) const {
    return areTouching(world_, first, second);
}

bool Truth::hasNews(ThingId teller, ThingId listener) const {
    return std::ranges::any_of(world_.minds[teller.slot].knowledge.impressions,
                               [&](const Impression& each) { return isNews(world_, listener, each); });
}

std::optional<bool> Truth::recalls(ThingId actor, FactId fact, std::span<const Value> members) const {
    const auto isSame = [](ThingId thing, const Value& member) { return Value(thing) == member; };
    for (const LearntFact& learnt : world_.minds[actor.slot].knowledge.facts) {
        if (learnt.fact == fact && std::ranges::equal(learnt.members, members, isSame)) {
            return learnt.holds;
        }
    }
    return std::nullopt;
}

std::optional<Ticks> Truth::lastSeen(ThingId actor, ThingId thing) const {
    if (sees(actor, thing)) {
        return world_.now;
    }
    const Impression* known = impressionOf(world_, actor, thing);
    return known == nullptr || known->time == -kNever ? std::nullopt : std::optional(known->time);
}

std::vector<double> Truth::consult(ThingId actor, NetworkId network, std::size_t node, std::span<const Value> arguments,
                                   RandomStream& random) const {
    return beliefOf(world_, actor, network, node, arguments, random);
}

std::optional<Position> Truth::positionOf(ThingId thing) const {
    return troupe::positionOf(world_, thing);
}

Radians Truth::headingOf(ThingId thing) const {
    return troupe::headingOf(world_, thing);
}

MetresPerSecond Truth::paceOf(ThingId thing) const {
    return troupe::paceOf(world_, thing);
}

Value Truth::askBodies(FunctionRef<Value(const BodyView&)> question) const {
    return question(TrueBodies(world_));
}

Demeanour Truth::demeanourOf(ThingId thing) const {
    Demeanour demeanour{gazeOf(world_, thing)};
    if (const Stride& earlier = world_.minds[thing.slot].strides.front(); earlier.time != -kNever) {
        demeanour.turned = {std::remainder((headingOf(thing) - earlier.heading).value, 2 * kPi)};
        demeanour.slowed = earlier.pace - paceOf(thing);
    }
    return demeanour;
}

std::optional<Metres> Truth::routeLength(ThingId walker, Position from, Position to) const {
    return world_.stage->routeLength(from, {}, to, world_[walker].rules);
}

const Area* Truth::areaOf(ThingId thing) const {
    const Program& program = *world_.program;
    const bool isPlace = program[world_[thing].casting].kind == ThingKind::Place;
    return isPlace ? &program.header.layout.places[world_.pieceOf(thing)].area : nullptr;
}

std::optional<Position> Truth::spotIn(ThingId place, ThingId walker, RandomStream& random) const {
    const PlaceId id(world_.pieceOf(place));
    const RouteRules rules = present(walker) ? world_[walker].rules : RouteRules();
    // A spot that is closed to the walker is still a spot: the walk to it then fails with the true reason.
    const std::optional<Position> spot = world_.stage->randomSpot(id, rules, random);
    return spot || rules == RouteRules{rules.width} ? spot : world_.stage->randomSpot(id, {rules.width}, random);
}

void Truth::forEach(RoleId role, FunctionRef<bool(ThingId)> visit) const {
    for (const RoleId kind : world_.kindsOfRole[role.index()]) {
        if (!std::ranges::all_of(world_.slotsByRole[kind.index()],
                                 [&](std::uint32_t slot) { return visit(world_.idAt(slot)); })) {
            return;
        }
    }
}

void Truth::forEachActorNear(Position centre, Metres radius, FunctionRef<void(ThingId)> visit) const {
    const auto visitWithRiders = [&](ThingId thing) {
        visit(thing);
        std::ranges::for_each(world_[thing].riders, visit);
    };
    world_.crowd.forEachNear(centre, radius,
                             [&](WalkerId walker) { visitWithRiders(world_.idAt(world_.walkers.ownerOf(walker))); });
    for (const ThingId carrier : world_.movers) {
        if (!world_[carrier].walker.valid() && world_[carrier].carrier == kNobody &&
            isNear(*positionOf(carrier), centre, radius)) {
            visitWithRiders(carrier);
        }
    }
    const auto& seats = world_.takenSeats;
    for (auto seat = std::ranges::lower_bound(seats, std::pair(centre.point.x - radius.value, ThingId{0}));
         seat != seats.end() && seat->first <= centre.point.x + radius.value; ++seat) {
        if (isNear(*world_[seat->second].position, centre, radius)) {
            std::ranges::for_each(world_[seat->second].riders, visit);
        }
    }
}

} // namespace troupe
