#pragma once

#include "core/program/evaluator.h"
#include "core/simulation/measures/body_ledger.h"

namespace troupe {

/// One measure's view of one motion step. The world is constant here, which is why no measure can change a run.
struct MeasureStep {
    const World& world;
    const BodyLedger& ledger;
    const DeclaredMeasure& measure;
    MeasureId id;
    /// The moment that its `since` names.
    Ticks since;
    /// It has just begun, or there has been a swap, so everybody is looked at afresh.
    bool isFresh = false;
    bool isFirst = false;
    bool takesSample = false;
    /// Between its samples, just now.
    Ticks interval;
    MeasureFrame& frame;
    /// The first that arose in this step.
    std::optional<Fault>& fault;

    /// What is costly to follow is looked at once a second.
    [[nodiscard]] bool isWholeSecond() const { return world.now.value % kTicksPerSecond == 0; }
    /// `purpose` tells apart the random draws of one step. A fault ends the work, is noted, and gives false.
    bool evaluate(ThingId self, Key purpose, FunctionRef<void(Evaluator&)> work) const;
    /// Those on stage who are in any of the sets or lists, each once and in order.
    [[nodiscard]] std::vector<ThingId> thingsIn(std::span<const Value> parts) const;
    /// Whether the thing is one of those whom the measure is of.
    [[nodiscard]] bool includes(ThingId thing) const;

    void observe(ActorId actor, double value) const { frame.observations.push_back({id, world.now, actor, value}); }
    void observeTimeSince(ActorId actor, Ticks start) const { observe(actor, toSeconds(world.now - start)); }
    void fallShort(ActorId actor) const { frame.shortfalls.push_back({id, world.now, actor}); }
};

/// The thing that is that actor after a swap, or nobody.
ThingId thingOfActor(const World& world, ActorId actor);

} // namespace troupe
