#include "core/simulation/outside_intents.h"

#include "core/base/spelling.h"
#include "core/mind/arbiter.h"
#include "core/mind/source.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/types.h"
#include "core/simulation/outside_arguments.h"
#include "core/simulation/outside_messages.h"
#include "core/simulation/simulation.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr int kHighestPriority = 1000;

ThingId actorOf(const World& world, const Playbill& playbill, const OutsideIntent& intent) {
    const ThingId actor = playbill.find(intent.actor);
    if (actor == kNobody) {
        throw Failure({intent.source}, playbill.absenceOf(intent.actor));
    }
    if ((*world.program)[world[actor].casting].kind != ThingKind::Actor) {
        throw Failure({intent.source}, messages::kTakesNoIntents(intent.actor));
    }
    if (world.isKept(actor)) {
        throw Failure({intent.source}, messages::kKeptTakesNoIntents(intent.actor));
    }
    return actor;
}

/// The scenario's own action, where that replaces one of the library.
const Action& actionOf(const Program& program, const OutsideIntent& intent) {
    const Action* found = nullptr;
    for (const Action& action : program.actions) {
        if (action.call.valid() && action.name == intent.action &&
            (found == nullptr || program[action.call].steps.front().origin.file == kScenarioFile)) {
            found = &action;
        }
    }
    if (found != nullptr) {
        return *found;
    }
    std::vector<std::string> names;
    for (const Action& action : program.actions) {
        if (action.call.valid()) {
            names.push_back(action.name);
        }
    }
    throw Failure({intent.source}, withSuggestion(messages::kUnknownAction(intent.action), intent.action, names));
}

bool comesFrom(const Proposal& proposal, const std::string& source) {
    return proposal.name == source &&
           (proposal.reason.id == messages::kProposedBecause.id || proposal.reason.id == messages::kProposedOutside.id);
}

/// In one turn, so that somebody who is sent to a new spot at every step is not brought up short each time.
void changeCourse(World& world, OutsideOrder order, Recorder& recorder) {
    Performer performer(world, recorder, order.actor);
    performer.keepStride();
    performer.withdraw(world.minds[order.actor.slot].intents.size() - 1, false,
                       messages::kTakenBack(order.proposal.name));
    arbitrate(world, order.actor, {std::move(order.proposal)}, performer);
    performer.advance();
    world.wake(order.actor, world.now);
}

void carryOut(World& world, OutsideOrder order, Recorder& recorder) {
    const std::string source = order.proposal.name;
    Mind& mind = world.minds[order.actor.slot];
    if (order.proposal.order.steps.valid() && !mind.intents.empty() &&
        comesFrom(mind.intents.back().proposal, source)) {
        changeCourse(world, std::move(order), recorder);
        return;
    }
    std::erase_if(mind.memory.orders, [&](const PostedOrder& posted) { return comesFrom(posted.proposal, source); });
    for (std::size_t index = mind.intents.size(); index-- > 0;) {
        if (comesFrom(mind.intents[index].proposal, source)) {
            Performer(world, recorder, order.actor).withdraw(index, false, messages::kTakenBack(source));
            world.wake(order.actor, world.now);
        }
    }
    if (order.proposal.order.steps.valid()) {
        post(world, order.actor, std::move(order.proposal), world.now);
    }
}

} // namespace

OutsideOrder interpret(const World& world, const Playbill& playbill, const OutsideIntent& intent) {
    const Program& program = *world.program;
    OutsideOrder order{actorOf(world, playbill, intent),
                       Proposal{.source = IntentSource::Author, .name = intent.source, .waitsItsTurn = true}};
    if (intent.action.empty()) {
        return order;
    }
    const Action& action = actionOf(program, intent);
    if (const RoleId role = world[order.actor].role; action.performer.valid() && !program.isA(role, action.performer)) {
        throw Failure({intent.source}, messages::kWrongPerformer(describeType(program, thingType(action.performer)),
                                                                 action.name, intent.actor));
    }
    if (intent.priority < 0 || intent.priority > kHighestPriority) {
        throw Failure({intent.source}, messages::kOutsidePriority(kHighestPriority, intent.priority));
    }
    order.proposal.order = {action.call, intent.priority, intent.replaces};
    order.proposal.reason = intent.reason.empty() ? messages::kProposedOutside(intent.source)
                                                  : messages::kProposedBecause(intent.source, intent.reason);
    order.proposal.arguments = readArguments(world, playbill, order.actor, action, intent);
    return order;
}

bool changesAnything(const World& world, const OutsideOrder& order) {
    const Proposal& wanted = order.proposal;
    const Mind& mind = world.minds[order.actor.slot];
    const auto differs = [&](const Proposal& held) {
        return held.order.steps != wanted.order.steps || held.order.priority != wanted.order.priority ||
               held.arguments != wanted.arguments;
    };
    for (const PostedOrder& posted : mind.memory.orders) {
        if (comesFrom(posted.proposal, wanted.name)) {
            return differs(posted.proposal);
        }
    }
    for (const Intent& intent : mind.intents) {
        if (comesFrom(intent.proposal, wanted.name)) {
            return differs(intent.proposal);
        }
    }
    return wanted.order.steps.valid();
}

void Simulation::takeOutsideIntents(Recorder& recorder) {
    const std::vector<OutsideIntent>& intents = inputs_.intents;
    std::optional<Playbill> playbill;
    for (; intentsTaken_ < intents.size() && intents[intentsTaken_].time <= world_.now; ++intentsTaken_) {
        if (!playbill) {
            playbill.emplace(world_);
        }
        try {
            OutsideOrder order = interpret(world_, *playbill, intents[intentsTaken_]);
            if (!world_.minds[order.actor.slot].leaving && changesAnything(world_, order)) {
                carryOut(world_, std::move(order), recorder);
            }
        } catch (const Failure& failure) {
            // It made sense when it was proposed, but somebody has left since, or the scenario has been changed.
            recorder.recordProblem(world_.now, {},
                                   {Severity::Warning, failure.diagnostic().location, failure.diagnostic().message});
        }
    }
}

} // namespace troupe
