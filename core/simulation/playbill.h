#pragma once

#include "core/world/world.h"

#include <unordered_map>

namespace troupe {

/// Finds things by name. It holds for as long as nobody enters or leaves.
class Playbill {
public:
    explicit Playbill(const World& world);

    /// Nobody, if nothing on stage has that name.
    [[nodiscard]] ThingId find(const std::string& name) const;
    /// Says that the name is not on stage, and which one it may be a slip for.
    [[nodiscard]] Message absenceOf(const std::string& name) const;

private:
    std::unordered_map<std::string, ThingId> things_;
};

} // namespace troupe
