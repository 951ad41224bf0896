#include "core/mind/reaction_index.h"

#include <algorithm>

namespace troupe {

ReactionIndex::ReactionIndex(const Program& program, std::size_t lookers) : reactions_(program.reactions) {
    constexpr std::size_t kFew = 32;
    if (std::min(lookers, reactions_.size()) <= kFew) {
        return;
    }
    isBuilt_ = true;
    for (std::size_t index = 0; index < reactions_.size(); ++index) {
        if (reactions_[index].on.valid()) {
            continue;
        }
        if (const auto* actor = std::get_if<ThingId>(&reactions_[index].who)) {
            personal_.emplace_back(*actor, ReactionId(index));
        } else {
            shared_.emplace_back(index);
        }
    }
    std::ranges::sort(personal_);
}

void ReactionIndex::forEachOf(ThingId actor, FunctionRef<void(ReactionId)> visit) const {
    if (!isBuilt_) {
        for (std::size_t index = 0; index < reactions_.size(); ++index) {
            if (!reactions_[index].on.valid()) {
                visit(ReactionId(index));
            }
        }
        return;
    }
    auto shared = shared_.begin();
    for (const auto& [owner, own] :
         std::ranges::equal_range(personal_, actor, {}, &std::pair<ThingId, ReactionId>::first)) {
        for (; shared != shared_.end() && *shared < own; ++shared) {
            visit(*shared);
        }
        visit(own);
    }
    std::for_each(shared, shared_.end(), visit);
}

} // namespace troupe
