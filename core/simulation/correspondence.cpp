#include "core/simulation/correspondence.h"

#include "core/program/network.h"

#include <algorithm>

namespace troupe {
namespace {

template <typename Item>
std::optional<std::size_t> indexOfName(const std::vector<Item>& items, const std::string& name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? std::nullopt : std::optional<std::size_t>(found - items.begin());
}

template <typename ConstantId, typename Item>
std::optional<Value> findEqual(const std::vector<Item>& items, const Item& wanted) {
    const auto found = std::ranges::find(items, wanted);
    return found == items.end() ? std::nullopt : std::optional<Value>(ConstantId(found - items.begin()));
}

/// The name of the role of what a reaction looks out for. Empty if there is none.
std::string subjectsOf(const Program& program, const Reaction& reaction) {
    return reaction.stimulus && reaction.stimulus->role.valid() ? program[reaction.stimulus->role].name : "";
}

} // namespace

Correspondence::Correspondence(const Program& before, const Program& after) : before_(before), after_(after) {
    std::map<std::pair<Key, ThingKind>, CastingId> byKey;
    for (std::size_t index = 0; index < after.castings.size(); ++index) {
        byKey[{after.castings[index].key, after.castings[index].kind}] = CastingId(index);
    }
    const auto buildOf = [](const Program& program, const Casting& casting) {
        const Role& role = program[casting.role];
        return std::tuple(role.body, role.portable.has_value(), casting.members.valid(), casting.arrivals.has_value(),
                          casting.hosting.has_value(), program.isOnRoads(casting),
                          program.isA(casting.role, program.core.light));
    };
    for (const Casting& casting : before.castings) {
        const auto found = byKey.find({casting.key, casting.kind});
        const bool isThere = found != byKey.end() && buildOf(before, casting) == buildOf(after, after[found->second]);
        castings_.push_back(isThere ? found->second : CastingId());
    }
    pairActions();
    pairDiagrams();
}

void Correspondence::pairActions() {
    for (std::size_t index = 0; index < before_.actions.size(); ++index) {
        // Declared actions come first in a program, ahead of the parts and waits that share their names.
        const Action& action = before_.actions[index];
        const std::optional<std::size_t> later =
            action.anonymous ? std::nullopt : indexOfName(after_.actions, action.name);
        if (!later || indexOfName(before_.actions, action.name) != index) {
            continue;
        }
        actions_[ActionId(index)] = ActionId(*later);
        if (action.call.valid()) {
            actions_[action.call] = after_.actions[*later].call;
        }
        for (std::size_t part = 1; part < std::min(action.parts.size(), after_.actions[*later].parts.size()); ++part) {
            actions_[action.parts[part].action] = after_.actions[*later].parts[part].action;
            actions_[action.parts[part].invitation] = after_.actions[*later].parts[part].invitation;
        }
    }
    for (std::size_t index = 0; index < before_.castings.size(); ++index) {
        if (const CastingId later = castings_[index];
            later.valid() && before_.castings[index].departure && after_[later].departure) {
            actions_[before_.castings[index].departure->order.steps] = after_[later].departure->order.steps;
        }
    }
    for (std::size_t index = 0; index < before_.reactions.size(); ++index) {
        if (const std::optional<std::size_t> later = ofReaction(index)) {
            actions_[before_.reactions[index].order.steps] = after_.reactions[*later].order.steps;
        }
    }
    for (const Behavior& behavior : before_.behaviors) {
        if (const std::optional<std::size_t> later = indexOfName(after_.behaviors, behavior.name);
            later && behavior.meanwhile.valid()) {
            actions_[behavior.meanwhile] = after_.behaviors[*later].meanwhile;
        }
    }
    for (const Need& need : before_.needs) {
        const std::optional<std::size_t> later = indexOfName(after_.needs, need.name);
        for (std::size_t index = 0;
             later && index < std::min(need.remedies.size(), after_.needs[*later].remedies.size()); ++index) {
            // A changed remedy may want another kind of argument, so the need is weighed afresh instead.
            if (const ActionId steps = after_.needs[*later].remedies[index].steps;
                canGoOn(need.remedies[index].steps, steps)) {
                actions_[need.remedies[index].steps] = steps;
            }
        }
    }
    for (const Schedule& schedule : before_.schedules) {
        const std::optional<std::size_t> later = indexOfName(after_.schedules, schedule.name);
        if (later && schedule.where.valid() == after_.schedules[*later].where.valid()) {
            actions_[schedule.order.steps] = after_.schedules[*later].order.steps;
        }
    }
    for (const Cue& cue : before_.cues) {
        const auto later = std::ranges::find(after_.cues, of(cue.event), &Cue::event);
        for (std::size_t part = 0; later != after_.cues.end() && part < std::min(cue.parts.size(), later->parts.size());
             ++part) {
            if (cue.parts[part].destination.valid() == later->parts[part].destination.valid() &&
                takesSameArguments(cue.event)) {
                actions_[cue.parts[part].order.steps] = later->parts[part].order.steps;
            }
        }
    }
}

EventId Correspondence::of(EventId event) const {
    const std::optional<std::size_t> index =
        event.valid() ? indexOfName(after_.events, before_[event].name) : std::nullopt;
    return index ? EventId(*index) : EventId();
}

bool Correspondence::takesSameArguments(EventId event) const {
    return of(event).valid() && isSame(before_[event].parameters, after_[of(event)].parameters);
}

ActionId Correspondence::of(ActionId action) const {
    const auto found = actions_.find(action);
    return found == actions_.end() ? ActionId() : found->second;
}

NeedId Correspondence::of(NeedId need) const {
    const std::optional<std::size_t> index = indexOfName(after_.needs, before_[need].name);
    return index ? NeedId(*index) : NeedId();
}

FactId Correspondence::of(FactId fact) const {
    const std::optional<std::size_t> index = indexOfName(after_.facts, before_[fact].name);
    return index ? FactId(*index) : FactId();
}

MetricId Correspondence::of(MetricId metric, RoleId role) const {
    const std::vector<MetricId>& metrics = after_[role].stored;
    const auto found = std::ranges::find_if(metrics, [&](MetricId later) {
        return after_[later].name == before_[metric].name && isSame(before_[metric].type, after_[later].type);
    });
    return found == metrics.end() ? MetricId() : *found;
}

std::optional<std::size_t> Correspondence::ofReaction(std::size_t index) const {
    const Reaction& reaction = before_.reactions[index];
    const std::optional<std::size_t> later = indexOfName(after_.reactions, reaction.name);
    const bool hasSameCause = later && after_.reactions[*later].on == of(reaction.on) &&
                              (!reaction.on.valid() || takesSameArguments(reaction.on)) &&
                              subjectsOf(before_, reaction) == subjectsOf(after_, after_.reactions[*later]);
    return hasSameCause ? later : std::nullopt;
}

std::optional<Value> Correspondence::ofConstant(const Value& value) const {
    if (const auto* text = std::get_if<TextId>(&value)) {
        return findEqual<TextId>(after_.constants.texts, before_[*text]);
    }
    if (const auto* area = std::get_if<AreaId>(&value)) {
        return findEqual<AreaId>(after_.constants.areas, before_[*area]);
    }
    if (const auto* set = std::get_if<SetId>(&value)) {
        const std::optional<std::size_t> index = indexOfName(after_.sets, before_[*set].name);
        return index && isSame(thingType(before_[*set].role), thingType(after_.sets[*index].role))
                   ? std::optional<Value>(SetId(*index))
                   : std::nullopt;
    }
    if (const auto* list = std::get_if<ListId>(&value)) {
        std::vector<Value> items = before_[*list];
        for (Value& item : items) {
            const auto* thing = std::get_if<ThingId>(&item);
            const auto holds = [&](const Casting& casting) {
                return thing->slot >= casting.firstSlot && thing->slot - casting.firstSlot < casting.count;
            };
            const auto casting =
                thing == nullptr ? before_.castings.end() : std::ranges::find_if(before_.castings, holds);
            const CastingId later =
                casting == before_.castings.end() ? CastingId() : of(CastingId(casting - before_.castings.begin()));
            item = later.valid() ? ThingId{after_[later].firstSlot + thing->slot - casting->firstSlot}
                                 : (thing != nullptr ? kNobody : ofConstant(item).value_or(kNobody));
        }
        return findEqual<ListId>(after_.constants.lists, items);
    }
    return value;
}

bool Correspondence::isSame(Type before, Type after) const {
    const auto nameIn = [](const Program& program, RoleId role) { return role.valid() ? program[role].name : ""; };
    return before.kind == after.kind && before.dimension == after.dimension && before.many == after.many &&
           nameIn(before_, before.role) == nameIn(after_, after.role);
}

bool Correspondence::isSame(const std::vector<Parameter>& before, const std::vector<Parameter>& after) const {
    return std::ranges::equal(
        before, after, [&](const Parameter& left, const Parameter& right) { return isSame(left.type, right.type); });
}

bool Correspondence::canGoOn(ActionId before, ActionId after) const {
    if (!before.valid() || !after.valid()) {
        return before.valid() == after.valid();
    }
    const Action& earlier = before_[before];
    const Action& later = after_[after];
    const auto isSameStep = [&](const Step& left, const Step& right) {
        const auto* let = std::get_if<steps::Let>(&left.what);
        const auto* decision = std::get_if<steps::Decide>(&left.what);
        return left.what.index() == right.what.index() &&
               (decision == nullptr || isSame(before_[decision->network].parameters,
                                              after_[std::get<steps::Decide>(right.what).network].parameters)) &&
               before_.spelling(left.origin) == after_.spelling(right.origin) &&
               (let == nullptr ||
                isSame(before_[let->value].type, after_[std::get<steps::Let>(right.what).value].type));
    };
    return earlier.localCount == later.localCount && earlier.parts.size() == later.parts.size() &&
           isSame(earlier.parameters, later.parameters) && std::ranges::equal(earlier.steps, later.steps, isSameStep);
}

} // namespace troupe
