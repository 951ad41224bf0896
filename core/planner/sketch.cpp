// The part of Sketch that expressions read through.
#include "core/planner/sketch.h"

#include "core/planner/tuning.h"
#include "core/world/belief.h"
#include "core/world/nearness.h"

#include <algorithm>
#include <utility>

namespace troupe::planning {

using Kind = Reading::Kind;

Sketch::Sketch(const World& world, const Playbook& playbook)
    : Truth(world), playbook_(playbook), now_(world.now), closedDoors_(world.crowd.closedDoors()) {}

const Player* Sketch::find(ThingId actor) const {
    const auto found = std::ranges::find(players_, actor, &Player::actor);
    return found == players_.end() ? nullptr : &*found;
}

Player* Sketch::find(ThingId actor) {
    const auto found = std::ranges::find(players_, actor, &Player::actor);
    return found == players_.end() ? nullptr : &*found;
}

const Sketch::Moved* Sketch::movedOf(ThingId thing) const {
    const auto found = std::ranges::find(moved_, thing, &Moved::thing);
    return found == moved_.end() ? nullptr : &*found;
}

const Impression* Sketch::impressionOf(ThingId thing) const {
    return believer_ == kNobody ? nullptr : troupe::impressionOf(world(), believer_, thing);
}

void Sketch::note(Reading::Kind kind, ThingId thing, std::uint32_t index) const {
    if (const Reading reading{kind, thing, index};
        readings_ != nullptr && std::ranges::count(*readings_, reading) == 0) {
        readings_->push_back(reading);
    }
}

std::optional<Value> Sketch::valueOf(const Code& code, ThingId self, std::span<const Value> locals,
                                     Readings* readings) const {
    RandomStream random(world().seed(), present(self) ? keyOf(self) : Key{}, Key{});
    readings_ = readings;
    std::optional<Value> value;
    try {
        value = Evaluator(program(), this, random, self).evaluate(code, locals);
    } catch (const Fault&) {
        note(Kind::Other);
    }
    readings_ = nullptr;
    return value;
}

bool Sketch::holds(CodeId condition, ThingId self, std::span<const Value> locals, Readings* readings) const {
    return !condition.valid() || valueOf(program()[condition], self, locals, readings) == Value(true);
}

double Sketch::number(CodeId code, ThingId self, Readings* readings) const {
    return std::get<double>(valueOf(program()[code], self, {}, readings).value_or(0.0));
}

std::vector<Value> Sketch::membersOf(const Value& collection, ThingId self) const {
    RandomStream random;
    std::vector<Value> members;
    try {
        Evaluator(program(), this, random, self).forEachIn(collection, [&](const Value& member) {
            members.push_back(member);
            return true;
        });
    } catch (const Fault&) {
        members.clear();
    }
    return members;
}

bool Sketch::present(ThingId thing) const {
    return Truth::present(thing) && std::ranges::count(left_, thing) == 0;
}

void Sketch::forEach(RoleId role, FunctionRef<bool(ThingId)> visit) const {
    if (left_.empty()) {
        Truth::forEach(role, visit);
    } else {
        Truth::forEach(role, [&](ThingId thing) { return !present(thing) || visit(thing); });
    }
}

Ticks Sketch::now() const {
    note(Kind::Other);
    return now_;
}

Value Sketch::metric(ThingId thing, std::uint32_t slot) const {
    if (readings_ != nullptr) {
        note(Kind::Metric, thing, program()[roleOf(thing)].stored[slot].index());
    }
    const auto found = std::ranges::find_if(
        settings_, [&](const Setting& setting) { return setting.slot == slot && setting.thing == thing; });
    if (found != settings_.end()) {
        return found->value;
    }
    const Impression* impression = impressionOf(thing);
    return impression == nullptr ? Truth::metric(thing, slot) : impression->metrics[slot];
}

bool Sketch::isDoing(ThingId thing, ActionId action) const {
    note(Kind::Doing, thing, action.index());
    const Player* player = find(thing);
    return player == nullptr ? Truth::isDoing(thing, action)
                             : std::ranges::any_of(player->frames, [&](const Frame& frame) {
                                   return program().isA(frame.action, action);
                               });
}

bool Sketch::isFree(ThingId thing) const {
    note(Kind::Other);
    const Moved* moved = movedOf(thing);
    return moved != nullptr ? moved->carrier == kNobody : find(thing) != nullptr || Truth::isFree(thing);
}

ThingId Sketch::carrierOf(ThingId thing) const {
    note(Kind::Carrier, thing);
    const Moved* moved = movedOf(thing);
    return moved == nullptr ? Truth::carrierOf(thing) : moved->carrier;
}

std::size_t Sketch::countAboard(ThingId thing) const {
    note(Kind::Carrier, thing);
    return static_cast<std::size_t>(
        std::ranges::count(moved_, thing, &Moved::carrier) +
        std::ranges::count_if(world()[thing].riders, [&](ThingId rider) { return movedOf(rider) == nullptr; }));
}

std::uint32_t Sketch::timesHappened(EventId event) const {
    note(Kind::Event, kNobody, event.index());
    return Truth::timesHappened(event) +
           static_cast<std::uint32_t>(std::ranges::count(happened_, event, &std::pair<EventId, Ticks>::first));
}

Ticks Sketch::lastHappened(EventId event) const {
    note(Kind::Event, kNobody, event.index());
    Ticks last = Truth::lastHappened(event);
    for (const auto& [each, time] : happened_) {
        last = each == event ? time : last;
    }
    return last;
}

double Sketch::levelOf(ThingId actor, NeedId need) const {
    const MetricId level = program()[need].level;
    note(Kind::Other);
    note(Kind::Metric, actor, level.index());
    const auto found = std::ranges::find_if(settings_, [&](const Setting& setting) {
        return setting.slot == program()[level].slot && setting.thing == actor;
    });
    return found == settings_.end() ? Truth::levelOf(actor, need)
                                    : std::clamp(std::get<double>(found->value), 0.0, 1.0);
}

bool Sketch::couldSee(ThingId observer, Position spot) const {
    const std::optional<Position> eye = positionOf(observer);
    if (!eye) {
        return true;
    }
    const bool isPerson = program()[roleOf(observer)].body == BodyKind::Person;
    const double range =
        isPerson ? std::get<double>(world().metric(observer, program().core.sight)) : kRangeOfPosts.value;
    return distance(eye->point, spot.point).value <= range && world().stage->canSee(*eye, spot);
}

bool Sketch::sees(ThingId observer, ThingId thing) const {
    const std::optional<Position> there = positionOf(thing);
    if (find(observer) == nullptr && find(thing) == nullptr) {
        note(Kind::Position, observer);
        return Truth::sees(observer, thing);
    }
    return there && couldSee(observer, *there);
}

bool Sketch::hears(ThingId listener, ThingId speaker) const {
    const std::optional<Position> here = positionOf(listener);
    const std::optional<Position> there = positionOf(speaker);
    if (!here || !there || program()[roleOf(listener)].body != BodyKind::Person) {
        return true;
    }
    return distance(here->point, there->point).value <=
           std::get<double>(world().metric(listener, program().core.hearing));
}

bool Sketch::hasNews(ThingId teller, ThingId listener) const {
    note(Kind::Other);
    return Truth::hasNews(teller, listener);
}

bool Sketch::touches(ThingId first, ThingId second) const {
    const std::optional<Position> here = positionOf(first);
    const std::optional<Position> there = positionOf(second);
    if (collided_ == std::pair(first, second) || collided_ == std::pair(second, first)) {
        return true;
    }
    if (find(first) == nullptr && find(second) == nullptr) {
        return Truth::touches(first, second);
    }
    const bool areVehicles = world()[first].road && world()[second].road;
    return first != second && !areVehicles && here && there && here->level == there->level &&
           distance(here->point, there->point) <= kThere / 2;
}

std::optional<bool> Sketch::recalls(ThingId actor, FactId fact, std::span<const Value> members) const {
    note(Kind::Fact, actor, fact.index());
    const auto isSame = [](ThingId thing, const Value& member) { return Value(thing) == member; };
    std::optional<bool> latest = Truth::recalls(actor, fact, members);
    for (const auto& [knower, learnt] : learnt_) {
        if (knower == actor && learnt.fact == fact && std::ranges::equal(learnt.members, members, isSame)) {
            latest = learnt.holds;
        }
    }
    return latest;
}

std::optional<Position> Sketch::positionOf(ThingId thing) const {
    note(Kind::Position, thing);
    const Moved* moved = movedOf(thing);
    const ThingId carrier = moved == nullptr ? world()[thing].carrier : moved->carrier;
    if (carrier != kNobody && (moved != nullptr || find(carrier) != nullptr)) {
        return positionOf(carrier);
    }
    if (const Player* player = find(thing); player != nullptr && program()[roleOf(thing)].body != BodyKind::None) {
        return player->position;
    }
    if (moved != nullptr) {
        return moved->position;
    }
    const Impression* impression = impressionOf(thing);
    return impression == nullptr ? Truth::positionOf(thing) : impression->position;
}

const Area* Sketch::areaOf(ThingId thing) const {
    note(Kind::Position, thing);
    return Truth::areaOf(thing);
}

Radians Sketch::headingOf(ThingId thing) const {
    note(Kind::Position, thing);
    return Truth::headingOf(thing);
}

MetresPerSecond Sketch::paceOf(ThingId thing) const {
    note(Kind::Position, thing);
    const Player* player = find(thing);
    return player == nullptr ? Truth::paceOf(thing) : player->pace;
}

void Sketch::forEachActorNear(Position centre, Metres radius, FunctionRef<void(ThingId)> visit) const {
    note(Kind::Other);
    Truth::forEachActorNear(centre, radius, [&](ThingId thing) {
        if (find(thing) == nullptr && movedOf(thing) == nullptr) {
            visit(thing);
        }
    });
    const auto consider = [&](ThingId thing) {
        const std::optional<Position> there = positionOf(thing);
        if (there && present(thing) && isNear(*there, centre, radius)) {
            visit(thing);
        }
    };
    std::ranges::for_each(players_, consider, &Player::actor);
    for (const Moved& moved : moved_) {
        if (find(moved.thing) == nullptr && program().isA(roleOf(moved.thing), program().core.actor)) {
            consider(moved.thing);
        }
    }
}

} // namespace troupe::planning
