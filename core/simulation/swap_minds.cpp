// The part of Migration that carries over what the actors are doing.
#include "core/mind/diagrams/diagram_source.h"
#include "core/mind/performer.h"
#include "core/mind/priming.h"
#include "core/mind/source.h"
#include "core/simulation/messages.h"
#include "core/simulation/migration.h"

#include <algorithm>

namespace troupe {

ActionId Migration::stepsOf(ThingId old, const Proposal& proposal) const {
    std::vector<Value> arguments = proposal.arguments;
    if (proposal.persists) {
        return routineOf(*after_.program, after_[of(old)]).steps;
    }
    const ActionId steps = rolesChanged_ || !translate(arguments) ? ActionId() : parts_.of(proposal.order.steps);
    const RoleId performer = steps.valid() ? (*after_.program)[steps].performer : RoleId();
    return !performer.valid() || after_.program->isA(after_[of(old)].role, performer) ? steps : ActionId();
}

std::vector<ActionId> Migration::survivors(ThingId old, const Intent& intent) const {
    const Program& program = *after_.program;
    std::vector<ActionId> actions;
    ActionId next = stepsOf(old, intent.proposal);
    for (const Performance& performance : intent.performances) {
        std::vector<Value> locals = performance.locals;
        // Its caller names the joint action as a whole, of which this may be a later part.
        next = (*before_.program)[performance.action].partOf.valid() ? parts_.of(performance.action) : next;
        if (rolesChanged_ || !next.valid() || performance.restores || !parts_.canGoOn(performance.action, next) ||
            !translate(locals) || (performance.grips && stageChanged_)) {
            break;
        }
        actions.push_back(next);
        const std::vector<Step>& steps = program[next].steps;
        const auto* call = performance.step.index() < steps.size()
                               ? std::get_if<steps::Perform>(&steps[performance.step.index()].what)
                               : nullptr;
        next = call == nullptr ? ActionId() : call->action;
    }
    return actions;
}

void Migration::cutBackIntents(ThingId old) {
    Mind& mind = before_.minds[old.slot];
    if (!before_[old].present || (*before_.program)[before_[old].casting].kind != ThingKind::Actor) {
        return;
    }
    cutBackDiagrams(old);
    for (std::size_t index = mind.intents.size(); index-- > 0;) {
        const std::size_t kept = survivors(old, mind.intents[index]).size();
        if (kept < mind.intents[index].performances.size()) {
            Performer(before_, recorder_, old).cutBack(index, std::max<std::size_t>(kept, 1), messages::kSwappedOut());
            before_.wake(old, before_.now);
        }
        if (kept > 0) {
            continue;
        }
        Intent& intent = mind.intents[index];
        if (!intent.proposal.persists && !intent.proposal.joint.valid() && !intent.proposal.diagram.valid() &&
            stepsOf(old, intent.proposal).valid()) {
            mind.memory.orders.push_back({before_.now, intent.proposal});
        }
        mind.memory.routineBegun = mind.memory.routineBegun && !intent.proposal.persists;
        mind.intents.erase(mind.intents.begin() + static_cast<std::ptrdiff_t>(index));
    }
    const bool hasRoutineRunning =
        std::ranges::any_of(mind.intents, [](const Intent& intent) { return intent.proposal.persists; });
    if (!hasRoutineRunning && !parts_.canGoOn(routineOf(*before_.program, before_[old]).steps,
                                              routineOf(*after_.program, after_[of(old)]).steps)) {
        mind.memory.routineBegun = false;
        before_.wake(old, before_.now);
    }
}

void Migration::carryProposal(ThingId old, Proposal& proposal) const {
    proposal.order.steps = stepsOf(old, proposal);
    proposal.firstStep = StepIndex(0); // If it has to start again, it decides again.
    translate(proposal.arguments);
    proposal.cue = parts_.of(proposal.cue);
    if (proposal.diagram.valid()) {
        proposal.diagramNode = parts_.of(proposal.diagram, NodeIndex(proposal.diagramNode)).index();
        proposal.diagram = parts_.of(proposal.diagram);
    }
    proposal.subject = of(proposal.subject);
    proposal.need = proposal.need.valid() ? parts_.of(proposal.need, after_[of(old)].role) : MetricId();
    const std::optional<std::size_t> reaction =
        proposal.reaction.valid() ? parts_.ofReaction(proposal.reaction.index()) : std::nullopt;
    proposal.reaction = reaction ? ReactionId(*reaction) : ReactionId();
}

void Migration::carryPerformance(ThingId actor, Performance& performance) const {
    translate(performance.locals);
    translate(performance.claims);
    const RoleId role = after_[actor].role;
    std::erase_if(performance.held, [&](HeldChange& held) {
        const std::optional<Value> undo = of(held.undo);
        held = {parts_.of(held.metric, role), held.kind, undo.value_or(held.undo)};
        return !held.metric.valid() || !undo;
    });
    std::erase_if(performance.charges, [&](Charge& charge) {
        const bool isPayerGone = charge.payer != kNobody && (charge.payer = of(charge.payer)) == kNobody;
        return isPayerGone || !(charge.cost = parts_.of(charge.cost, role)).valid();
    });
    if (stageChanged_ && performance.waitUntil == kNever) {
        performance.stepBegun = false; // The new crowd knows nothing of a walk that was under way.
    }
}

bool Migration::mayHaveNewReaction() const {
    const std::vector<Reaction>& earlier = before_.program->reactions;
    const std::vector<Reaction>& later = after_.program->reactions;
    std::size_t unchanged = 0;
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        const std::optional<std::size_t> same = parts_.ofReaction(index);
        const bool isForTheSame =
            same && of(earlier[index].who) == later[*same].who && earlier[index].on.valid() == later[*same].on.valid();
        const auto* set = std::get_if<SetId>(&earlier[index].who);
        const auto partsOf = [](const Program& program, const Value& who) {
            return program[std::get<SetId>(who)].parts.size();
        };
        unchanged += isForTheSame && (set == nullptr ||
                                      partsOf(*before_.program, *set) == partsOf(*after_.program, later[*same].who))
                         ? 1
                         : 0;
    }
    return !later.empty() && (unchanged < later.size() || rolesChanged_);
}

void Migration::carryMind(ThingId old) {
    const ThingId id = of(old);
    if (!before_[old].present || (*before_.program)[before_[old].casting].kind != ThingKind::Actor) {
        return;
    }
    Mind mind = before_.minds[old.slot];
    for (Intent& intent : mind.intents) {
        const std::vector<ActionId> actions = survivors(old, intent);
        for (std::size_t depth = 0; depth < actions.size(); ++depth) {
            intent.performances[depth].action = actions[depth];
            carryPerformance(id, intent.performances[depth]);
        }
        carryProposal(old, intent.proposal);
    }
    std::erase_if(mind.memory.orders, [&](PostedOrder& order) {
        carryProposal(old, order.proposal);
        return !order.proposal.order.steps.valid();
    });
    std::vector<bool> spent(after_.program->reactions.size());
    for (std::size_t index = 0; index < mind.memory.spentReactions.size(); ++index) {
        if (const std::optional<std::size_t> later = parts_.ofReaction(index)) {
            spent[*later] = mind.memory.spentReactions[index];
        }
    }
    mind.memory.spentReactions = std::move(spent);
    mind.queue = of(mind.queue);
    if (mind.formation) {
        mind.formation->anchor = of(mind.formation->anchor);
    }
    mind.derived.clear();
    carryKnowledge(mind);
    carryDiagrams(mind);
    // One who had no reaction to look out for may have one now. Waking the rest would disturb those who are steering.
    const bool mustLook =
        mind.memory.nextSensing == kNever && (mayHaveNewReaction() || !after_.program->mustSee.empty());
    mind.memory.nextSensing = mustLook ? after_.now : mind.memory.nextSensing;
    const Ticks wakeAt = std::exchange(mind.wakeAt, kNever);
    after_.minds[id.slot] = std::move(mind);
    after_.wakeToLook(id, mustLook ? after_.now : wakeAt);
    after_.wake(id, stageChanged_ ? after_.now : kNever);
    if (!after_.isKept(id)) {
        prime(after_, id, recorder_);
        after_.wakeToLook(id, followsDiagrams(after_.minds[id.slot]) ? after_.now : kNever);
    }
}

void Migration::carryJointsAndCalls() {
    after_.jointCount = before_.jointCount;
    after_.joints = before_.joints;
    for (auto& [id, joint] : after_.joints) {
        joint.action = parts_.of(joint.action);
        const std::optional<std::size_t> reaction =
            joint.reaction.valid() ? parts_.ofReaction(joint.reaction.index()) : std::nullopt;
        joint.reaction = reaction ? ReactionId(*reaction) : ReactionId();
        translate(joint.arguments);
        for (Joint::Member& member : joint.members) {
            member.actor = of(member.actor);
        }
    }
    const auto carry = [&](Occurrence& occurrence) {
        const bool fits =
            !rolesChanged_ && parts_.takesSameArguments(occurrence.event) && translate(occurrence.arguments);
        occurrence.event = parts_.of(occurrence.event);
        occurrence.announcer = of(occurrence.announcer);
        return fits;
    };
    for (Call& call : before_.calls) {
        if (const std::optional<std::size_t> reaction = parts_.ofReaction(call.reaction.index());
            reaction && carry(call.occurrence)) {
            after_.calls.push_back({ReactionId(*reaction), std::move(call.occurrence)});
        }
    }
    for (Occurrence& occurrence : before_.announced) {
        if (carry(occurrence)) {
            after_.announced.push_back(std::move(occurrence));
        }
    }
}

} // namespace troupe
