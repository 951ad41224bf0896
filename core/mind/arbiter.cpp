#include "core/mind/arbiter.h"

#include "core/mind/joints.h"
#include "core/mind/messages.h"
#include "core/mind/source.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

int priorityOf(const Proposal& proposal) {
    return proposal.order.priority;
}

/// Of two cues the later wins, because an author who gives a second means it to happen at its time. So does an
/// invitation among equals, or nobody in a routine could ever ask another to join in. A machine or a tree comes
/// before an equal routine, which fills the time that it leaves.
bool outranks(const Proposal& challenger, const Intent& running) {
    const bool isCueAgainstCue = challenger.cue.valid() && running.proposal.source == IntentSource::Author;
    const bool winsTie =
        isCueAgainstCue || challenger.joint.valid() || (challenger.diagram.valid() && running.proposal.persists);
    return priorityOf(challenger) + (winsTie ? 1 : 0) > priorityOf(running.proposal);
}

Intent admit(World& world, ThingId actor, Proposal proposal) {
    for (const Source* source : allSources()) {
        source->noteAdmitted(proposal, world, actor);
    }
    Performance steps{proposal.order.steps, proposal.arguments, proposal.firstStep};
    steps.locals.resize((*world.program)[proposal.order.steps].localCount);
    return {std::move(proposal), {std::move(steps)}};
}

Alternative beaten(const Proposal& loser, const Proposal& winner) {
    // A routine goes by its owner's name, which alone would read as if that actor had lost.
    const Wording& verdict = loser.source == IntentSource::Routine ? messages::kRoutineOutranked : messages::kOutranked;
    return {loser.name, false, verdict(priorityOf(loser), priorityOf(winner))};
}

/// Makes way for the winner, and returns what had to yield to it.
std::vector<Alternative> makeWay(Mind& mind, const Proposal& winner, Performer& performer) {
    if (mind.intents.empty()) {
        return {};
    }
    std::vector<Alternative> losers{beaten(mind.intents.back().proposal, winner)};
    if (winner.source == IntentSource::Network) {
        performer.keepStride();
    }
    if (!winner.order.replaces) {
        performer.suspend(messages::kGivesWay(winner.name));
    }
    while (winner.order.replaces && !mind.intents.empty()) {
        performer.abandon(messages::kGivesWay(winner.name));
    }
    return losers;
}

} // namespace

void arbitrate(World& world, ThingId actor, std::vector<Proposal> proposals, Performer& performer) {
    Mind& mind = world.minds[actor.slot];
    std::erase_if(proposals,
                  [&](const Proposal& each) { return each.joint.valid() && !mayJoin(world, actor, each.joint); });
    // An order of the actor's own comes before an equal invitation, since it may turn out to be for the same thing.
    std::ranges::stable_partition(proposals, [](const Proposal& each) { return !each.joint.valid(); });
    std::ranges::stable_sort(proposals, std::greater(), priorityOf);
    const bool hasWinner =
        !proposals.empty() && (mind.intents.empty() || outranks(proposals.front(), mind.intents.back()));
    if (hasWinner) {
        const Proposal& winner = proposals.front();
        std::vector<Alternative> rivals = makeWay(mind, winner, performer);
        for (const Proposal& other : std::span(proposals).subspan(1)) {
            rivals.push_back(beaten(other, winner));
        }
        if (!rivals.empty()) {
            rivals.insert(rivals.begin(), {winner.name, true, messages::kOutranks(priorityOf(winner))});
        }
        mind.intents.push_back(admit(world, actor, winner));
        Intent& admitted = mind.intents.back();
        admitted.alternatives = std::exchange(admitted.proposal.weighed, {});
        std::ranges::move(rivals, std::back_inserter(admitted.alternatives));
    }
    for (Proposal& loser : std::span(proposals).subspan(hasWinner ? 1 : 0)) {
        const bool isReplaced = hasWinner && proposals.front().order.replaces && loser.persists;
        if (loser.cue.valid() && mind.intents.back().proposal.cue != loser.cue) {
            performer.reportOnCue(
                loser, messages::kCueHeldBack(loser.name, world.nameOf(actor), mind.intents.back().proposal.name));
        }
        if (loser.waitsItsTurn && !isReplaced) {
            const auto place = std::ranges::find_if(mind.intents, [&](const Intent& each) {
                return loser.diagram.valid() ? !outranks(loser, each) : priorityOf(each.proposal) >= priorityOf(loser);
            });
            mind.intents.insert(place, admit(world, actor, std::move(loser)));
        } else if (!loser.persists) {
            performer.passOver(loser);
        }
    }
}

} // namespace troupe
