#pragma once

#include "core/world/world.h"

namespace troupe {

/// The height of the floor or the flight there.
Metres groundAt(const World& world, Position position);

/// Where a stride leads, which may be up a flight and on to another level.
Position positionAfter(const World& world, Position from, Point to);

} // namespace troupe
