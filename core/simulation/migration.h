#pragma once

#include "core/simulation/correspondence.h"
#include "core/world/world.h"

namespace troupe {

struct DiagramRun;
struct Wired;

/// One swap, from the world `before` to the world `after`. swap.cpp carries over the things and what is pending, and
/// swap_minds.cpp what the actors are doing.
class Migration {
public:
    Migration(World& before, World& after, Recorder& recorder);

    void run();

private:
    void seatThings();
    void dismissThoseWithoutPlace();
    void carryThing(ThingId old);
    void carryMetrics(ThingId old);
    /// Gives each metric its wanted value, and records those that are new or differ from before.
    void settleMetrics(ThingId id, const std::vector<std::optional<Value>>& earlier, const std::vector<Value>& wanted);
    void carryCrowd();
    void introduceNewThings();
    void carryCues();
    void carryStreams();

    // swap_traffic.cpp
    void carryTraffic();
    /// On a changed stage, puts the vehicles back into the traffic. One that finds no room tries again when it drives.
    void findLanes();
    void carryGatherings();

    // swap_minds.cpp
    /// In the old world: fails what cannot go on, so that it starts again.
    void cutBackIntents(ThingId old);
    /// The counterparts of the intent's actions, from the outermost, for as long as they can go on.
    [[nodiscard]] std::vector<ActionId> survivors(ThingId old, const Intent& intent) const;
    [[nodiscard]] ActionId stepsOf(ThingId old, const Proposal& proposal) const;
    [[nodiscard]] bool mayHaveNewReaction() const;
    void carryMind(ThingId old);
    void carryProposal(ThingId old, Proposal& proposal) const;
    void carryPerformance(ThingId actor, Performance& performance) const;
    void carryJointsAndCalls();

    // swap_bodies.cpp
    void carryCircuitry();
    void carrySignals(ThingId old, const Wired& earlier, Wired& later) const;
    void carryMotors(ThingId old, const Wired& earlier, Wired& later) const;
    void carryPuppetry();

    // swap_diagrams.cpp
    /// In the old world: ends the runs of machines and trees that are gone, and the nodes that have changed.
    void cutBackDiagrams(ThingId old);
    [[nodiscard]] bool goesOnFollowing(ThingId old, DiagramId diagram) const;
    void carryDiagrams(Mind& mind) const;
    void carryRun(DiagramRun& run) const;

    // swap_knowledge.cpp
    /// How things began, and the lists of those that are altered, sat on or conspicuous.
    void carryAppearances();
    void carryKnowledge(Mind& mind) const;
    [[nodiscard]] Impression of(const Impression& impression) const;

    [[nodiscard]] ThingId of(ThingId old) const;
    [[nodiscard]] std::optional<Value> of(const Value& value) const;
    /// Returns whether all of them have a counterpart.
    bool translate(std::vector<Value>& values) const;
    void translate(std::vector<ThingId>& things) const;

    World& before_;
    World& after_;
    Recorder& recorder_;
    Correspondence parts_;
    /// By old slot.
    std::vector<ThingId> newIds_;
    /// By new slot: whether the old world knew of the thing, even if it has left.
    std::vector<bool> known_;
    bool stageChanged_;
    /// Some thing is no longer of a role that it was, so no value that names a thing can be trusted to fit its type.
    bool rolesChanged_ = false;
};

} // namespace troupe
