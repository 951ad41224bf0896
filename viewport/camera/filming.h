#pragma once

#include "core/take/take.h"
#include "viewport/camera/camera.h"

namespace troupe {

/// What a named camera sees at that time: see `filmedView`.
Camera cameraAt(const NamedCamera& named, const Take& take, double seconds);

} // namespace troupe
