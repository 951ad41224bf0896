#pragma once

#include "core/program/evaluator.h"
#include "core/world/world.h"

namespace troupe {

class Doers;
class ReactionIndex;

/// One actor at the moment at which it thinks. Many are asked at once, so nothing but the memory may be changed.
struct Situation {
    const World& world;
    const Doers& doers;
    const ReactionIndex& reactions;
    ThingId actor;
    SourceMemory& memory;
    Evaluator& evaluator;
    /// Expressions that could not be worked out, which are reported afterwards.
    std::vector<Fault>& faults;
    /// For Why: what a source has thought of and not proposed.
    std::vector<Remark>& remarks;
};

/// One way of deciding what to do. A source only proposes; the arbiter decides.
class Source {
public:
    virtual ~Source() = default;

    virtual void propose(const Situation& situation, std::vector<Proposal>& proposals) const = 0;
    /// When the source next wants to be asked, even if nothing else wakes the actor.
    [[nodiscard]] virtual Ticks nextLook(const SourceMemory& /*memory*/) const { return kNever; }
    /// Every source is told of each proposal that the arbiter admits.
    virtual void noteAdmitted(const Proposal& /*proposal*/, World& /*world*/, ThingId /*actor*/) const {}
};

const Source& orderSource();
const Source& reactionSource();
const Source& needSource();
const Source& routineSource();

/// Where two proposals have the same priority, the one from the earlier source wins.
inline std::array<const Source*, 4> allSources() {
    return {&orderSource(), &reactionSource(), &needSource(), &routineSource()};
}

struct Routine {
    ActionId steps;
    /// The role, cast or actor that declares it.
    std::string_view owner;
};

/// The most particular one that the thing has. Its steps are not valid if it has none.
Routine routineOf(const Program& program, const Thing& thing);

/// Asks something of an actor from outside. It is proposed when it is due.
void post(World& world, ThingId actor, Proposal proposal, Ticks due);

} // namespace troupe
