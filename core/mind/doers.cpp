#include "core/mind/doers.h"

#include "core/world/truth.h"

#include <algorithm>

namespace troupe {
namespace {

/// About how many others somebody in a crowd has within range.
constexpr std::size_t kUsualNeighbours = 24;

std::optional<std::vector<ThingId>> fewDoing(const World& world, RoleId role, ActionId action) {
    const Truth truth(world);
    std::vector<ThingId> found;
    truth.forEach(role, [&](ThingId person) {
        if (truth.isDoing(person, action)) {
            found.push_back(person);
        }
        return found.size() <= kUsualNeighbours;
    });
    return found.size() <= kUsualNeighbours ? std::optional(std::move(found)) : std::nullopt;
}

} // namespace

Doers::Doers(const World& world, std::size_t lookers) {
    if (lookers * kUsualNeighbours < world.actorsPresent) {
        return;
    }
    const Program& program = *world.program;
    for (const Reaction& reaction : program.reactions) {
        const std::optional<Stimulus>& stimulus = reaction.stimulus;
        if (stimulus && stimulus->doing.valid() && program[stimulus->role].body == BodyKind::Person &&
            find(*stimulus) == nullptr) {
            lists_.push_back({stimulus->role, stimulus->doing, fewDoing(world, stimulus->role, stimulus->doing)});
        }
    }
}

const std::vector<ThingId>* Doers::of(const Stimulus& stimulus) const {
    const List* list = find(stimulus);
    return list != nullptr && list->doers ? &*list->doers : nullptr;
}

const Doers::List* Doers::find(const Stimulus& stimulus) const {
    const auto list = std::ranges::find_if(
        lists_, [&](const List& each) { return each.role == stimulus.role && each.action == stimulus.doing; });
    return list == lists_.end() ? nullptr : &*list;
}

} // namespace troupe
