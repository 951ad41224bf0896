#pragma once

#include "core/base/geometry.h"

#include <cstdint>

namespace troupe {

/// `Follow` and `Eyes` go with the selected actor, and hold still while there is none on stage.
enum class CameraMode : std::uint8_t { Orbit, Follow, Eyes, Map };

/// How moving pictures are drawn. A view at rest is always shown in full.
enum class Quality : std::uint8_t { Draft, Full };

} // namespace troupe
