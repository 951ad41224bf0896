#pragma once

#include "core/program/audience_index.h"
#include "core/program/program.h"
#include "core/world/intent.h"

namespace troupe {

/// The reactions and goals that an actor has to look at. Those to events are left out, since they are delivered.
class ReactionIndex {
public:
    /// `lookers` is how many actors will ask. For a few, going through all is quicker than sorting.
    ReactionIndex(const Program& program, std::size_t lookers);

    /// In the order of the program. It may visit some that do not apply.
    void forEachOf(ThingId actor, FunctionRef<void(ReactionId)> visit) const;

private:
    const std::vector<Reaction>& reactions_;
    std::optional<AudienceIndex<ReactionId>> audiences_;
};

} // namespace troupe
