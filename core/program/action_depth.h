#pragma once

#include <cstddef>

namespace troupe {

/// How deep actions may call actions. A run and the searches must agree on it, or a plan could not be played.
inline constexpr std::size_t kDeepestAction = 32;

} // namespace troupe
