#include "core/mind/thinking.h"

#include "core/mind/arbiter.h"
#include "core/mind/deciding.h"
#include "core/mind/diagrams/diagram_source.h"
#include "core/mind/doers.h"
#include "core/mind/messages.h"
#include "core/mind/perception.h"
#include "core/mind/priming.h"
#include "core/mind/reaction_index.h"
#include "core/mind/source.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

struct TurnOfThought {
    ThingId actor;
    std::vector<Proposal> proposals;
    std::vector<Fault> faults;
    std::vector<Remark> remarks;
    Decisions decisions;
    int priority = 0;
    Key lot{};
};

void propose(const World& world, const Doers& doers, const ReactionIndex& reactions, SourceMemory& memory,
             TurnOfThought& turn) {
    const Belief belief(world, turn.actor);
    Evaluator evaluator(*world.program, &belief, memory.random, turn.actor);
    const Situation situation{world, doers, reactions, turn.actor, memory, evaluator, turn.faults, turn.remarks};
    for (const Source* source : allSources()) {
        source->propose(situation, turn.proposals);
    }
    turn.decisions = takeDecisions(situation, turn.proposals);
    const std::vector<Intent>& intents = world.minds[turn.actor.slot].intents;
    turn.priority = intents.empty() ? 0 : intents.back().proposal.order.priority;
    for (const Proposal& proposal : turn.proposals) {
        turn.priority = std::max(turn.priority, proposal.order.priority);
    }
    turn.lot =
        Key{RandomStream(world.seed(), world[turn.actor].key, Key{static_cast<std::uint64_t>(world.now.value)}).bits()};
}

void followDecisions(World& world, Recorder& recorder, const TurnOfThought& turn) {
    for (const Deliberation& deliberation : turn.decisions.deliberations) {
        recorder.recordDeliberation(deliberation);
    }
    for (const Proposal& proposal : turn.decisions.inPassing) {
        // A reaction turns the head to its subject, but here that is for the option to say.
        Gaze& gaze = world.minds[turn.actor.slot].gaze;
        const Gaze before = gaze;
        reactionSource().noteAdmitted(proposal, world, turn.actor);
        gaze = before;
        Performer(world, recorder, turn.actor).doInPassing(proposal);
    }
}

/// Returns when the actor's intents or diagrams next need attention.
Ticks perform(World& world, Recorder& recorder, TurnOfThought& turn) {
    Mind& mind = world.minds[turn.actor.slot];
    // Derived metrics are recorded as the actor performs, so one who has any does that at every look.
    const bool isDue = mind.performAt <= world.now || !(*world.program)[world[turn.actor].role].derived.empty();
    if (!isDue && turn.proposals.empty() && !followsDiagrams(mind)) {
        return mind.performAt;
    }
    Performer performer(world, recorder, turn.actor);
    const auto askDiagrams = [&] {
        return followsDiagrams(mind) && proposeFromDiagrams(world, recorder, turn.actor, performer, turn.proposals);
    };
    if (askDiagrams() || isDue || !turn.proposals.empty()) {
        mind.performAt = kNever;
        arbitrate(world, turn.actor, std::exchange(turn.proposals, {}), performer);
        Ticks wanted = performer.advance();
        while (awaitsDiagram(mind)) {
            askDiagrams();
            arbitrate(world, turn.actor, std::exchange(turn.proposals, {}), performer);
            wanted = performer.advance();
        }
        mind.performAt = std::min(mind.performAt, wanted);
    }
    const Ticks nextLook = followsDiagrams(mind) ? settleDiagrams(world, recorder, turn.actor, performer) : kNever;
    return std::min(mind.performAt, nextLook);
}

void act(World& world, Recorder& recorder, TurnOfThought& turn) {
    if (world.minds[turn.actor.slot].leaving) {
        return; // Its carrier has just taken it off stage.
    }
    for (const Fault& fault : turn.faults) {
        world.reportProblem(turn.actor, fault.origin, messages::kActorProblem(world.nameOf(turn.actor), fault.message),
                            recorder);
    }
    recordRemarks(world, turn.actor, turn.remarks, recorder);
    followDecisions(world, recorder, turn);
    Mind& mind = world.minds[turn.actor.slot];
    Ticks next = perform(world, recorder, turn);
    for (const Source* source : allSources()) {
        next = std::min(next, source->nextLook(mind.memory));
    }
    world.wakeToLook(turn.actor, next);
}

std::vector<TurnOfThought> takeThoseDue(World& world) {
    std::vector<TurnOfThought> turns;
    for (const EventQueue::Entry& entry : world.wakings.takeDue(world.now)) {
        // An entry is left behind in the queue when its actor is woken sooner.
        Mind& mind = world.minds[entry.subject];
        if (mind.wakeAt == entry.time && !mind.leaving) {
            mind.wakeAt = kNever;
            if (!world.isKept(world.idAt(entry.subject))) {
                turns.push_back({world.idAt(entry.subject)});
            }
        }
    }
    return turns;
}

void inParallel(std::vector<TurnOfThought>& turns, FunctionRef<void(TurnOfThought&)> work) {
    constexpr std::size_t kTurnsWorthATask = 64;
    if (turns.size() <= kTurnsWorthATask) {
        std::ranges::for_each(turns, work);
        return;
    }
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, turns.size(), kTurnsWorthATask), [&](const auto& range) {
        std::ranges::for_each(std::span(turns).subspan(range.begin(), range.size()), work);
    });
}

} // namespace

void think(World& world, Recorder& recorder) {
    std::vector<TurnOfThought> turns = takeThoseDue(world);
    if (turns.empty()) {
        return;
    }
    for (const TurnOfThought& turn : turns) {
        world.stirred.push_back(turn.actor.slot);
        if (!world.minds[turn.actor.slot].primed) {
            prime(world, turn.actor, recorder);
        }
    }
    // All perceive before any proposes, since a condition may ask what somebody else sees or knows.
    inParallel(turns, [&](TurnOfThought& turn) {
        if (Mind& mind = world.minds[turn.actor.slot]; world.now >= mind.memory.nextSensing) {
            perceive(world, turn.actor, mind, turn.remarks);
        }
    });
    const Doers doers(world, turns.size());
    const ReactionIndex reactions(*world.program, turns.size());
    inParallel(turns, [&](TurnOfThought& turn) {
        propose(world, doers, reactions, world.minds[turn.actor.slot].memory, turn);
    });
    std::ranges::sort(turns, {},
                      [](const TurnOfThought& turn) { return std::tuple(-turn.priority, turn.lot, turn.actor); });
    for (TurnOfThought& turn : turns) {
        act(world, recorder, turn);
    }
}

} // namespace troupe
