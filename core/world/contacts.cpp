#include "core/world/contacts.h"

#include "core/world/bodies.h"
#include "core/world/puppetry.h"

#include <algorithm>

namespace troupe {
namespace {

/// Walkers keep a hand's breadth from each other and from things, which on stage reads as touching.
constexpr Metres kTouching{0.1};
constexpr Metres kParted{0.4};
constexpr Metres kWidestPerson{3};
constexpr Metres kLargestStage{60'000};

bool isPerson(const World& world, ThingId thing) {
    return (*world.program)[world[thing].role].body == BodyKind::Person;
}

bool isOnTheGround(const World& world, ThingId thing) {
    const Program& program = *world.program;
    const bool isBodiless =
        program[world[thing].role].body == BodyKind::None && program[world[thing].casting].kind == ThingKind::Actor;
    return world[thing].carrier == kNobody && !isBodiless && positionOf(world, thing).has_value();
}

/// Holds a thing's outline, for ruling out most pairs at a glance.
struct Bubble {
    ThingId thing;
    Point centre;
    Metres radius;
    Metres elevation;

    [[nodiscard]] bool meets(const Bubble& other) const {
        constexpr double kStorey = 1.8;
        const Point offset = other.centre - centre;
        const double reach = (radius + other.radius + kParted).value;
        return dot(offset, offset) <= reach * reach && std::abs((elevation - other.elevation).value) < kStorey;
    }
};

Bubble bubbleOf(const World& world, ThingId thing) {
    const Footprint footprint = footprintOf(world, thing);
    const bool isPlace = (*world.program)[world[thing].casting].kind == ThingKind::Place;
    const Metres extent = isPerson(world, thing) ? bodyWidth(world, thing)
                                                 : Metres{length({footprint.length.value, footprint.width.value})};
    return {thing, positionOf(world, thing)->point, isPlace ? Metres{HUGE_VAL} : extent / 2, elevationOf(world, thing)};
}

/// From the nearest corner, side or end of one outline to the other.
Metres gapFromOutline(const World& world, ThingId from, ThingId to) {
    const Point centre = positionOf(world, from)->point;
    if (isPerson(world, from)) {
        const bool isPlace = (*world.program)[world[to].casting].kind == ThingKind::Place;
        return gapTo(world, to, centre) + (isPlace ? kTouching : -bodyWidth(world, from) / 2);
    }
    const Footprint footprint = footprintOf(world, from);
    Metres gap = gapTo(world, to, centre);
    for (const double along : {-0.5, 0.0, 0.5}) {
        for (const double across : {-0.5, 0.0, 0.5}) {
            const Point offset{along * footprint.length.value, across * footprint.width.value};
            gap = std::min(gap, gapTo(world, to, centre + rotated(offset, headingOf(world, from))));
        }
    }
    return gap;
}

Metres gapBetween(const World& world, ThingId first, ThingId second) {
    if (isPerson(world, first) || (*world.program)[world[second].casting].kind == ThingKind::Place) {
        return gapFromOutline(world, first, second);
    }
    return isPerson(world, second)
               ? gapFromOutline(world, second, first)
               : std::min(gapFromOutline(world, first, second), gapFromOutline(world, second, first));
}

std::vector<ThingId> groundedMembers(const World& world, const Value& collection, Evaluator& evaluator) {
    std::vector<ThingId> members;
    evaluator.forEachIn(collection, [&](const Value& member) {
        if (isOnTheGround(world, std::get<ThingId>(member))) {
            members.push_back(std::get<ThingId>(member));
        }
        return true;
    });
    std::ranges::sort(members);
    return members;
}

/// Of the members on the ground that are not people. A crowd is left to its spatial index, and is never gone through.
std::vector<Bubble> bulkyMembers(const World& world, const Value& collection, Evaluator& evaluator) {
    const Program& program = *world.program;
    std::vector<Bubble> bubbles;
    const auto add = [&](ThingId thing) {
        if (!isPerson(world, thing) && isOnTheGround(world, thing)) {
            bubbles.push_back(bubbleOf(world, thing));
        }
    };
    const auto* set = std::get_if<SetId>(&collection);
    if (set == nullptr) {
        std::ranges::for_each(groundedMembers(world, collection, evaluator), add);
        return bubbles;
    }
    for (const RoleId kind : world.kindsOfRole[program[*set].role.index()]) {
        if (program[kind].body == BodyKind::Person) {
            continue;
        }
        for (const std::uint32_t slot : world.slotsByRole[kind.index()]) {
            if (evaluator.isIn(world.idAt(slot), collection)) {
                add(world.idAt(slot));
            }
        }
    }
    return bubbles;
}

/// A ball may be far off again by the end of the step in which it struck.
void addMeetingsOfBodies(const World& world, const std::vector<ThingId>& firsts, FunctionRef<bool(ThingId)> isSecond,
                         Contacts& contacts) {
    const Puppetry* puppetry = world.puppetry.find();
    if (puppetry == nullptr) {
        return;
    }
    for (const auto& [pair, time] : puppetry->contacts) {
        const auto areParties = [&](ThingId first, ThingId second) {
            return std::ranges::binary_search(firsts, first) && isSecond(second);
        };
        if (areParties(pair.first, pair.second)) {
            contacts.push_back(pair);
        } else if (areParties(pair.second, pair.first)) {
            contacts.emplace_back(pair.second, pair.first);
        }
    }
}

} // namespace

bool areTouching(const World& world, ThingId first, ThingId second) {
    if (bodiesMet(world, first, second)) {
        return true;
    }
    return first != second && isOnTheGround(world, first) && isOnTheGround(world, second) &&
           bubbleOf(world, first).meets(bubbleOf(world, second)) && gapBetween(world, first, second) <= kTouching;
}

Contacts findContacts(const World& world, const Cue::Contact& parties, const Contacts& before, Evaluator& evaluator) {
    const std::vector<ThingId> firsts = groundedMembers(world, parties.firsts, evaluator);
    const std::vector<Bubble> bulky = bulkyMembers(world, parties.seconds, evaluator);
    const auto isSecond = [&](ThingId thing) {
        return world.present(thing) && evaluator.isIn(thing, parties.seconds) && isOnTheGround(world, thing);
    };
    Contacts contacts;
    for (const ThingId first : firsts) {
        const auto consider = [&](ThingId second) {
            const bool isOtherWayRound =
                second <= first && std::ranges::binary_search(firsts, second) && isSecond(first);
            const Metres limit = std::ranges::binary_search(before, std::pair(first, second)) ? kParted : kTouching;
            if (!isOtherWayRound && gapBetween(world, first, second) <= limit) {
                contacts.emplace_back(first, second);
            }
        };
        const Bubble own = bubbleOf(world, first);
        for (const Bubble& other : bulky) {
            if (own.meets(other)) {
                consider(other.thing);
            }
        }
        world.crowd.forEachNear(
            *positionOf(world, first), std::min(own.radius, kLargestStage) + kWidestPerson / 2 + kParted,
            [&](WalkerId walker) {
                const ThingId second = world.idAt(world.walkers.ownerOf(walker));
                if (isPerson(world, second) && own.meets(bubbleOf(world, second)) && isSecond(second)) {
                    consider(second);
                }
            });
    }
    addMeetingsOfBodies(world, firsts, isSecond, contacts);
    std::ranges::sort(contacts);
    contacts.erase(std::ranges::unique(contacts).begin(), contacts.end());
    return contacts;
}

} // namespace troupe
