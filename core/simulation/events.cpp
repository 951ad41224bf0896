#include "core/simulation/events.h"

#include "core/mind/diagrams/diagram_source.h"
#include "core/mind/messages.h"
#include "core/mind/source.h"
#include "core/program/builtins.h"
#include "core/simulation/arrivals.h"
#include "core/simulation/attempt.h"
#include "core/simulation/cues.h"
#include "core/simulation/entrances.h"
#include "core/world/bodies.h"
#include "core/world/claims.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

bool notices(const World& world, ThingId actor, const Occurrence& occurrence, Evaluator& evaluator) {
    const NamedEvent& event = (*world.program)[occurrence.event];
    const std::optional<Position> here = positionOf(world, actor);
    if (!here) {
        return true; // An actor without a body, such as an alarm, is everywhere.
    }
    if (event.places.valid()) {
        const std::array<Value, 2> arguments{actor, evaluator.evaluate(event.places, occurrence.arguments)};
        return std::get<bool>(primitives::isInside(evaluator, arguments));
    }
    const CodeId range = event.earshot.valid() ? event.earshot : event.sight;
    if (!range.valid() || !occurrence.position) {
        return true;
    }
    return distance(here->point, occurrence.position->point).value <= evaluator.number(range, occurrence.arguments) &&
           (!event.sight.valid() || world.stage->canSee(*here, *occurrence.position));
}

/// Nobody reacts to what it announced itself, or to a cue that is about it.
bool isOwn(const World& world, ThingId actor, const Occurrence& occurrence) {
    const std::vector<Parameter>& parameters = (*world.program)[occurrence.event].parameters;
    const bool isOrdered =
        !parameters.empty() && parameters.front().name.empty() && occurrence.arguments.front() == Value(actor);
    return actor == occurrence.announcer || isOrdered;
}

bool isAlreadyReacting(const World& world, ThingId actor, ReactionId reaction) {
    const Mind& mind = world.minds[actor.slot];
    const auto isPausing = [&](const Encounter& each) { return each.reaction == reaction && each.until > world.now; };
    return std::ranges::any_of(mind.memory.encounters, isPausing) ||
           std::ranges::any_of(mind.memory.orders,
                               [&](const PostedOrder& order) { return order.proposal.reaction == reaction; }) ||
           std::ranges::any_of(mind.intents,
                               [&](const Intent& intent) { return intent.proposal.reaction == reaction; });
}

/// Each actor draws from a stream of its own for each occurrence, so its delay does not depend on who else is there.
Key purposeOf(const World& world, const Reaction& reaction) {
    return subkey(keyOf(reaction.name), static_cast<std::uint64_t>(world.now.value));
}

std::vector<ThingId> whoWouldReact(World& world, ReactionId id, const Occurrence& occurrence, Recorder& recorder) {
    const Reaction& reaction = world.program->reactions[id.index()];
    std::vector<ThingId> actors;
    attempt(world, {kNobody, {}, {}, (*world.program)[occurrence.event].origin}, recorder, [&](Evaluator& evaluator) {
        evaluator.forEachIn(reaction.who, [&](const Value& actor) {
            actors.push_back(std::get<ThingId>(actor));
            return true;
        });
    });
    std::erase_if(actors, [&](ThingId actor) {
        bool reacts = false;
        if (!isOwn(world, actor, occurrence) && !isAlreadyReacting(world, actor, id) &&
            (!reaction.answeredByOne || isFree(world, actor))) {
            attempt(world, {actor, world[actor].key, purposeOf(world, reaction)}, recorder, [&](Evaluator& evaluator) {
                reacts = notices(world, actor, occurrence, evaluator) &&
                         evaluator.holds(reaction.condition, occurrence.arguments);
            });
        }
        return !reacts;
    });
    return actors;
}

void postReaction(World& world, ThingId actor, ReactionId id, const Occurrence& occurrence, Recorder& recorder) {
    const Reaction& reaction = world.program->reactions[id.index()];
    const std::string& event = (*world.program)[occurrence.event].name;
    attempt(
        world, {actor, world[actor].key, subkey(purposeOf(world, reaction), keyOf("delay"))}, recorder,
        [&](Evaluator& evaluator) {
            const Ticks delay =
                reaction.delay.valid() ? fromSeconds(evaluator.number(reaction.delay, occurrence.arguments)) : Ticks{};
            Proposal proposal{reaction.source, reaction.name, reaction.order,
                              (reaction.answeredByOne ? messages::kAnswers : messages::kReactsTo)(reaction.name, event),
                              occurrence.arguments};
            proposal.waitsItsTurn = reaction.answeredByOne;
            proposal.reaction = id;
            post(world, actor, std::move(proposal), world.now + delay);
        });
}

/// Returns whether the call is settled.
bool answer(World& world, const Call& call, Recorder& recorder) {
    const auto hasLeft = [&](const Value& argument) {
        const auto* thing = std::get_if<ThingId>(&argument);
        return thing != nullptr && *thing != kNobody && !world.present(*thing);
    };
    if (std::ranges::any_of(call.occurrence.arguments, hasLeft)) {
        return true;
    }
    const std::vector<ThingId> actors = whoWouldReact(world, call.reaction, call.occurrence, recorder);
    const auto nearest = std::ranges::min_element(actors, {}, [&](ThingId actor) {
        const std::optional<Position> here = positionOf(world, actor);
        return std::pair(here && call.occurrence.position ? distance(here->point, call.occurrence.position->point)
                                                          : Metres{},
                         world[actor].key);
    });
    if (nearest != actors.end()) {
        postReaction(world, *nearest, call.reaction, call.occurrence, recorder);
    }
    return nearest != actors.end();
}

void openCall(World& world, Call call, Recorder& recorder) {
    const auto isTheSame = [&](const Call& open) {
        return open.reaction == call.reaction && open.occurrence.arguments == call.occurrence.arguments;
    };
    if (std::ranges::none_of(world.calls, isTheSame) && !answer(world, call, recorder)) {
        world.calls.push_back(std::move(call));
    }
}

void deliverToMachines(World& world, const Occurrence& occurrence, Recorder& recorder) {
    for (const ThingId actor : whoListensFor(world, occurrence.event)) {
        attempt(world, {actor, world[actor].key, keyOf("machines")}, recorder, [&](Evaluator& evaluator) {
            if (notices(world, actor, occurrence, evaluator)) {
                tellMachines(world, actor, occurrence);
            }
        });
    }
}

void deliverToReactions(World& world, const Occurrence& occurrence, Recorder& recorder) {
    const std::vector<Reaction>& reactions = world.program->reactions;
    for (std::size_t index = 0; index < reactions.size(); ++index) {
        if (reactions[index].on == occurrence.event && reactions[index].answeredByOne) {
            openCall(world, {ReactionId(index), occurrence}, recorder);
        } else if (reactions[index].on == occurrence.event) {
            for (const ThingId actor : whoWouldReact(world, ReactionId(index), occurrence, recorder)) {
                postReaction(world, actor, ReactionId(index), occurrence, recorder);
            }
        }
    }
}

/// By event, whether a cue, an entrance or arrivals are timed from it. Few are, and the rest need no search for those.
std::vector<bool> eventsTimedFrom(const Program& program) {
    std::vector<bool> isTimedFrom(program.events.size());
    const auto note = [&](EventId event) {
        if (event.valid()) {
            isTimedFrom[event.index()] = true;
        }
    };
    for (const Cue& cue : program.cues) {
        note(cue.timing ? cue.timing->after : EventId());
    }
    for (const Casting& casting : program.castings) {
        note(casting.entrance.after);
        if (casting.arrivals) {
            note(casting.arrivals->from.after);
            note(casting.arrivals->eachTime ? casting.arrivals->eachTime->after : EventId());
        }
    }
    return isTimedFrom;
}

} // namespace

void deliverEvents(World& world, Recorder& recorder) {
    if (world.announced.empty()) {
        return;
    }
    const std::vector<bool> isTimedFrom = eventsTimedFrom(*world.program);
    for (const Occurrence& occurrence : std::exchange(world.announced, {})) {
        deliverToReactions(world, occurrence, recorder);
        deliverToMachines(world, occurrence, recorder);
        if (isTimedFrom[occurrence.event.index()]) {
            queueCuesAfter(world, occurrence.event, recorder);
            queueArrivalsAfter(world, occurrence.event, recorder);
            queueEntrancesAfter(world, occurrence.event, recorder);
        }
    }
}

void answerCalls(World& world, Recorder& recorder) {
    std::erase_if(world.calls, [&](const Call& call) { return answer(world, call, recorder); });
}

} // namespace troupe
