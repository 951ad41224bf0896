#pragma once

#include "core/world/world.h"

namespace troupe {

/// Who is doing the actions that reactions look out for. When a crowd looks about, one pass over everybody tells each
/// of them what it would otherwise find by asking all its neighbours.
class Doers {
public:
    /// `lookers` is how many actors are about to think. Nothing is listed for so few that it would not pay.
    Doers(const World& world, std::size_t lookers);

    /// All who could be the subject of a stimulus, or null if they are not listed.
    [[nodiscard]] const std::vector<ThingId>* of(const Stimulus& stimulus) const;

private:
    struct List {
        RoleId role;
        ActionId action;
        /// Nothing if they are too many.
        std::optional<std::vector<ThingId>> doers;
    };

    [[nodiscard]] const List* find(const Stimulus& stimulus) const;

    std::vector<List> lists_;
};

} // namespace troupe
