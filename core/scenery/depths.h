#pragma once

namespace troupe {

/// Solids are given depths below this, on a scale from -1 to 1. The rest is kept for the layers of the ground.
inline constexpr double kDeepestSolid = 0.8;

} // namespace troupe
