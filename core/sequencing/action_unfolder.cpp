#include "core/sequencing/action_unfolder.h"

#include "core/program/action_depth.h"
#include "core/sequencing/messages.h"

#include <algorithm>
#include <ranges>

namespace troupe::sequencing {
namespace {

/// Ends an action as soon as it is known that no state allows it.
struct RuledOut {};

} // namespace

ActionUnfolder::ActionUnfolder(PartialEvaluator& evaluator, const SequenceRequest& request)
    : evaluator_(evaluator),
      program_(evaluator.program),
      formulas_(evaluator.formulas),
      request_(request),
      hasRates_(!program_.costRates.empty() ||
                std::ranges::any_of(program_.traits, [](const Trait& trait) { return !trait.rates.empty(); })) {}

std::optional<Operator> ActionUnfolder::unfold(SequenceStep step) {
    evaluator_.startOver();
    requirements_.clear();
    depth_ = 0;
    Frame frame{step.performer, {step.arguments.begin(), step.arguments.end()}};
    operator_ = {std::move(step)};
    try {
        perform(operator_.step.action, std::move(frame), kTrue, false);
    } catch (const RuledOut&) {
        return std::nullopt;
    }
    operator_.precondition = formulas_.all(requirements_);
    if (operator_.precondition == kFalse) {
        return std::nullopt;
    }
    if (operator_.cost < 0) {
        throw Unforeseeable{messages::kSequenceGains()};
    }
    addEffects();
    return std::move(operator_);
}

void ActionUnfolder::addEffects() {
    std::map<VariableId, Formula> overridden;
    for (const Write& each : std::views::reverse(evaluator_.writes())) {
        Formula& later = overridden.try_emplace(each.variable, kFalse).first->second;
        const Formula stands = formulas_.both(each.when, !later);
        later = formulas_.either(later, each.when);
        for (const Case& outcome : casesOf(each.value)) {
            const Formula when = formulas_.both(stands, outcome.when);
            if (formulas_.both(when, operator_.precondition) != kFalse) {
                operator_.effects.push_back(
                    {when, each.variable, evaluator_.variables.reach(each.variable, outcome.value)});
            }
        }
    }
}

void ActionUnfolder::perform(ActionId id, Frame frame, Formula when, bool isCutToTime) {
    if (++depth_ > kDeepestAction) {
        throw Unforeseeable{messages::kSequenceLoopOpen()};
    }
    const Action& action = program_[id];
    frame.locals.resize(std::max(action.localCount, frame.locals.size()));
    for (const auto& [trait, binds] : bindingsOf(frame.self)) {
        for (const Veto& veto : trait->vetoes) {
            if (const Formula applies = formulas_.both(when, binds); program_.isA(id, veto.action)) {
                require(veto.condition.valid() ? !truthOf(evaluate(veto.condition, frame, applies)) : kFalse, applies);
            }
        }
    }
    // Costs are worked out at the start, and paid at the end.
    std::vector<Alteration> debts;
    forEachChange(id, action.costs, &Trait::costs, frame, when, [&](const Change& each, Formula applies) {
        std::ranges::move(workOut(each, frame, applies), std::back_inserter(debts));
    });
    const std::vector<Term> arguments = action.parts.empty() ? std::vector<Term>() : frame.locals;
    takeSteps(id, frame, isCutToTime ? formulas_.both(when, kDoubt) : when);
    for (std::size_t part = 1; action.part == 0 && part < action.parts.size(); ++part) {
        const Value* partner = constantOf(arguments[action.parameters.size() + part]);
        // Whoever is free takes a part that is left open, so what that one does is in doubt.
        const bool isNamed = partner != nullptr && *partner != Value(kNobody);
        perform(action.parts[part].action, {isNamed ? std::get<ThingId>(*partner) : kNobody, arguments},
                isNamed ? when : formulas_.both(when, kDoubt), false);
    }
    forEachChange(id, action.effects, &Trait::effects, frame, when,
                  [&](const Change& each, Formula applies) { change(each, frame, applies); });
    std::ranges::for_each(debts, [&](const Alteration& debt) { make(debt); });
    --depth_;
}

std::vector<ActionUnfolder::Binding> ActionUnfolder::bindingsOf(ThingId actor) {
    std::vector<Binding> bindings;
    if (actor == kNobody) {
        return bindings;
    }
    std::vector<TraitId> lifted;
    for (std::size_t index = 0; index < program_.traits.size(); ++index) {
        if (const Trait& trait = program_.traits[index];
            !trait.binds && evaluator_.view.hasTrait(actor, TraitId(index))) {
            bindings.push_back({&trait, kTrue});
            lifted.insert(lifted.end(), trait.ignores.begin(), trait.ignores.end());
        }
    }
    for (const TraitId id : program_.constraints) {
        if (const Trait& constraint = program_[id]; !constraint.vetoes.empty() && std::ranges::count(lifted, id) == 0) {
            bindings.push_back({&constraint, evaluator_.isIn(actor, *constraint.binds, actor)});
        }
    }
    return bindings;
}

void ActionUnfolder::forEachChange(ActionId id, const std::vector<Change>& own,
                                   std::vector<Modifier> Trait::* modifiers, Frame& frame, Formula when,
                                   FunctionRef<void(const Change&, Formula)> visit) {
    for (const Change& each : own) {
        visit(each, when);
    }
    for (const Binding& binding : bindingsOf(frame.self)) {
        for (const Modifier& modifier : binding.trait->*modifiers) {
            if (modifier.action.valid() && !program_.isA(id, modifier.action)) {
                continue;
            }
            const Formula holds =
                modifier.condition.valid() ? truthOf(evaluate(modifier.condition, frame, when)) : kTrue;
            if (const Formula applies = formulas_.both(when, holds); applies != kFalse) {
                std::ranges::for_each(modifier.changes, [&](const Change& each) { visit(each, applies); });
            }
        }
    }
}

void ActionUnfolder::require(Formula condition, Formula when) {
    const Formula needed = formulas_.either(!when, condition);
    if (needed == kFalse) {
        throw RuledOut();
    }
    operator_.approximate = operator_.approximate || formulas_.isDoubtful(needed);
    requirements_.push_back(formulas_.hopeful(needed));
}

Term ActionUnfolder::evaluate(CodeId code, Frame& frame, Formula when) {
    Term term = evaluator_.evaluate(code, frame);
    if (const Formula sound = evaluator_.takeSoundness(); sound != kTrue) {
        require(sound, when);
    }
    return term;
}

void ActionUnfolder::forEachThing(CodeId code, Subject changed, Frame& frame, Formula when,
                                  FunctionRef<void(ThingId, Formula)> visit) {
    for (const Case& each : casesOf(code.valid() ? evaluate(code, frame, when) : Value(frame.self))) {
        const Formula applies = formulas_.both(when, each.when);
        if (each.value == kUnknown || (!code.valid() && frame.self == kNobody)) {
            if (evaluator_.variables.isRead(changed)) {
                throw Unforeseeable{messages::kSequenceChangeUnknown(evaluator_.variables.nameOf(changed))};
            }
            operator_.approximate = true;
        } else if (!evaluator_.view.present(std::get<ThingId>(each.value))) {
            require(kFalse, applies);
        } else if (applies != kFalse) {
            visit(std::get<ThingId>(each.value), applies);
        }
    }
}

double ActionUnfolder::weightOf(ThingId owner, MetricId cost) const {
    if (!program_[cost].costWeight) {
        return 0;
    }
    const bool performs = std::ranges::count(request_.performers, owner) > 0;
    double weight = request_.weights.empty() && performs ? *program_[cost].costWeight : 0;
    for (const CostWeight& each : request_.weights) {
        weight += each.cost == cost && (each.owner == kNobody ? performs : each.owner == owner) ? each.weight : 0;
    }
    return weight;
}

std::vector<ActionUnfolder::Alteration> ActionUnfolder::workOut(const Change& change, Frame& frame, Formula when) {
    std::vector<Alteration> alterations;
    forEachThing(change.owner, {change.metric}, frame, when, [&](ThingId owner, Formula applies) {
        const double weight = weightOf(owner, change.metric);
        const bool isRead = evaluator_.variables.isRead({change.metric});
        if (weight == 0 && !isRead) {
            return;
        }
        if (weight != 0 && change.kind == ChangeKind::Set) {
            throw Unforeseeable{messages::kSequenceGains()};
        }
        const Term value = evaluate(change.value, frame, applies);
        if (weight != 0) {
            charge(change.kind == ChangeKind::Add ? weight : -weight, value, applies);
        }
        if (isRead) {
            alterations.push_back({Address{{change.metric}, owner}, change.kind, value, applies});
        }
    });
    return alterations;
}

void ActionUnfolder::make(const Alteration& alteration) {
    if (alteration.kind == ChangeKind::Set) {
        write(alteration.address, alteration.value, alteration.when);
        return;
    }
    const auto add = [&](std::span<const Value> both) -> Term { return changed(both[0], alteration.kind, both[1]); };
    write(alteration.address,
          evaluator_.combine(std::array{evaluator_.read(alteration.address), alteration.value}, add), alteration.when);
}

void ActionUnfolder::change(const Change& change, Frame& frame, Formula when) {
    for (const Alteration& alteration : workOut(change, frame, when)) {
        make(alteration);
    }
}

Term ActionUnfolder::product(const Term& left, const Term& right) {
    return evaluator_.combine(std::array{left, right}, [](std::span<const Value> both) -> Term {
        return Value(std::get<double>(both[0]) * std::get<double>(both[1]));
    });
}

void ActionUnfolder::charge(double weight, const Term& amount, Formula when) {
    for (const Case& each : casesOf(amount)) {
        const Formula applies = formulas_.both(when, each.when);
        if (each.value == kUnknown || formulas_.isDoubtful(applies)) {
            operator_.approximate = true;
            continue;
        }
        // A rebate is given outright and taken back where it does not apply, so that `cost` stays a lower bound.
        const double price = applies == kFalse ? 0 : weight * std::get<double>(each.value);
        operator_.cost += applies == kTrue || price < 0 ? price : 0;
        if (applies != kTrue && price != 0) {
            operator_.surcharges.push_back({price < 0 ? !applies : applies, std::abs(price)});
        }
    }
}

void ActionUnfolder::write(const Address& address, const Term& value, Formula when) {
    const auto isInDoubt = [&](const Case& each) { return each.value == kUnknown || formulas_.isDoubtful(each.when); };
    if (formulas_.isDoubtful(when) || std::ranges::any_of(casesOf(value), isInDoubt)) {
        throw Unforeseeable{messages::kSequenceChangeUnknown(evaluator_.variables.nameOf(address.subject))};
    }
    evaluator_.write({evaluator_.variables.add(address), when, value});
}

} // namespace troupe::sequencing
