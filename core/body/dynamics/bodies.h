#pragma once

#include "core/body/dynamics/loose_prop.h"
#include "core/body/dynamics/puppet.h"

namespace troupe::dynamics {

/// Where a body is, or belongs, in a list that is in order of actor.
template <typename List>
auto placeIn(List& list, ActorId actor) {
    return std::ranges::lower_bound(list, actor, {}, [](const auto& body) { return body.actor; });
}

/// Null if it is not there.
template <typename List>
auto* findIn(List& list, ActorId actor) {
    const auto found = placeIn(list, actor);
    return found != list.end() && found->actor == actor ? &*found : nullptr;
}

struct Bodies {
    /// Both in order of actor.
    std::vector<Puppet> puppets;
    std::vector<LooseProp> props;
    std::vector<Bystander> bystanders;
    std::vector<BodyContact> contacts;

    void touch(ActorId first, ActorId second) {
        contacts.push_back({std::min(first, second), std::max(first, second)});
    }
};

} // namespace troupe::dynamics
