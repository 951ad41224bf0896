#pragma once

#include "core/stage/layout.h"

namespace troupe {

/// Of all grounds, buildings, places, walls, roads and props. That is more than a map can have nodes.
inline constexpr std::size_t kMostCorners = 2'000'000;
/// Where sides of grounds, buildings and walls cross on one level. Each makes corners, so a few thousand long walls
/// could make millions. It leaves four for each line of the largest drawing.
inline constexpr std::size_t kMostCrossings = 250'000;
/// Each is a junction, which takes milliseconds to lay out. A dense city 4 km across has 3,000.
inline constexpr std::size_t kMostRoadCrossings = 20'000;

/// Throws `Failure` at the piece with which the layout passes a limit. It is quick, and so comes before all other
/// checks.
void requireBuildableSize(const Layout& layout);

} // namespace troupe
