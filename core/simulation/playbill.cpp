#include "core/simulation/playbill.h"

#include "core/base/spelling.h"
#include "core/simulation/outside_messages.h"

#include <algorithm>

namespace troupe {

Playbill::Playbill(const World& world) {
    things_.reserve(world.things.size());
    for (std::uint32_t slot = 0; slot < world.things.size(); ++slot) {
        if (const ThingId thing = world.idAt(slot); world.present(thing)) {
            things_.emplace(world.nameOf(thing), thing);
        }
    }
}

ThingId Playbill::find(const std::string& name) const {
    const auto found = things_.find(name);
    return found == things_.end() ? kNobody : found->second;
}

Message Playbill::absenceOf(const std::string& name) const {
    std::vector<std::string> names(things_.size());
    std::ranges::transform(things_, names.begin(), [](const auto& entry) { return entry.first; });
    std::ranges::sort(names);
    return withSuggestion(messages::kNotOnStageNow(name), name, names);
}

} // namespace troupe
