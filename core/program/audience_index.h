#pragma once

#include "core/base/function_ref.h"
#include "core/program/value.h"

#include <algorithm>
#include <vector>

namespace troupe {

/// Spares each actor the declarations that were written for one other actor, of which a large cast can have thousands.
template <typename DeclarationId>
class AudienceIndex {
public:
    AudienceIndex() = default;

    /// Each declaration says `who` it is for, and its id is its place in the list.
    AudienceIndex(const auto& declarations, const auto& isWanted) {
        for (std::size_t index = 0; index < declarations.size(); ++index) {
            if (!isWanted(declarations[index])) {
                continue;
            }
            if (const auto* actor = std::get_if<ThingId>(&declarations[index].who)) {
                personal_.emplace_back(*actor, DeclarationId(index));
            } else {
                shared_.emplace_back(index);
            }
        }
        std::ranges::sort(personal_);
    }

    /// The actor's own and all that are for a role, a cast or a group, in the order of the program.
    void forEachOf(ThingId actor, FunctionRef<void(DeclarationId)> visit) const {
        auto shared = shared_.begin();
        for (const auto& [owner, own] : std::ranges::equal_range(personal_, actor, {}, &Personal::first)) {
            for (; shared != shared_.end() && *shared < own; ++shared) {
                visit(*shared);
            }
            visit(own);
        }
        std::for_each(shared, shared_.end(), visit);
    }

private:
    using Personal = std::pair<ThingId, DeclarationId>;

    std::vector<DeclarationId> shared_;
    /// Sorted.
    std::vector<Personal> personal_;
};

} // namespace troupe
