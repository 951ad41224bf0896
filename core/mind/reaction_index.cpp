#include "core/mind/reaction_index.h"

#include <algorithm>

namespace troupe {
namespace {

bool isLookedAt(const Reaction& reaction) {
    return !reaction.on.valid();
}

} // namespace

ReactionIndex::ReactionIndex(const Program& program, std::size_t lookers) : reactions_(program.reactions) {
    constexpr std::size_t kFew = 32;
    if (std::min(lookers, reactions_.size()) > kFew) {
        audiences_.emplace(reactions_, isLookedAt);
    }
}

void ReactionIndex::forEachOf(ThingId actor, FunctionRef<void(ReactionId)> visit) const {
    if (audiences_) {
        audiences_->forEachOf(actor, visit);
        return;
    }
    for (std::size_t index = 0; index < reactions_.size(); ++index) {
        if (isLookedAt(reactions_[index])) {
            visit(ReactionId(index));
        }
    }
}

} // namespace troupe
