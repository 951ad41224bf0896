#pragma once

#include "core/base/function_ref.h"
#include "core/program/program.h"
#include "core/world/intent.h"

namespace troupe {

/// Spares each actor the reactions and goals that were written for one other actor, of which a large cast can have
/// thousands. Those to events are left out, since nobody looks at them.
class ReactionIndex {
public:
    /// `lookers` is how many actors will ask. For a few, going through all is quicker than sorting.
    ReactionIndex(const Program& program, std::size_t lookers);

    /// In the order of the program. It may visit some that do not apply.
    void forEachOf(ThingId actor, FunctionRef<void(ReactionId)> visit) const;

private:
    const std::vector<Reaction>& reactions_;
    bool isBuilt_ = false;
    std::vector<ReactionId> shared_;
    /// Sorted.
    std::vector<std::pair<ThingId, ReactionId>> personal_;
};

} // namespace troupe
