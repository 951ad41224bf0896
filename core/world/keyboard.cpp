#include "core/world/keyboard.h"

#include <algorithm>

namespace troupe {

void press(World& world, const KeyChange& change) {
    auto& down = world.keyboard.made().down;
    if (change.down) {
        down.emplace(change.actor, change.key);
    } else {
        down.erase({change.actor, change.key});
    }
}

bool isKeyDown(const World& world, ThingId actor, const std::string& key) {
    const Keyboard* keyboard = world.keyboard.find();
    return keyboard != nullptr && std::ranges::any_of(keyboard->down, [&](const auto& held) {
               return held.second == key &&
                      (held.first.empty() || (world.present(actor) && held.first == world.nameOf(actor)));
           });
}

} // namespace troupe
