#pragma once

#include "core/stage/floor.h"
#include "core/stage/layout.h"

namespace troupe {

enum class Furniture : std::uint8_t { InTheWay, TakenAway };

/// What `Terrain::walkable` gives, without the cost of a whole `Stage`: each level from the lowest up, with every door
/// open, measured from the layout's origin. The layout must be one that a stage was built from.
std::vector<Floor> walkableFloorsOf(const Layout& layout, Furniture furniture);

} // namespace troupe
