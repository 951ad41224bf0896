#pragma once

#include "core/stage/film.h"
#include "core/take/take.h"

namespace troupe {

/// Where a named camera stands at that time, what it looks at and with which lens: by its keys and whomever it goes
/// with, or as signals drove it. That depends on nothing else, so a moment looks the same however the playhead got
/// there. While its actor is off stage, it holds where that enters or left.
CameraKey filmedView(const NamedCamera& camera, const Take& take, double seconds);

} // namespace troupe
