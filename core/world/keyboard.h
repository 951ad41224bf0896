#pragma once

#include "core/world/world.h"

namespace troupe {

struct Keyboard {
    /// The name of whoever feels it, which is empty for everybody, and the key.
    std::set<std::pair<std::string, std::string>> down;
};

void press(World& world, const KeyChange& change);
bool isKeyDown(const World& world, ThingId actor, const std::string& key);

} // namespace troupe
