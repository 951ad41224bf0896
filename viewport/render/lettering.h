#pragma once

#include "core/stage/solids.h"

#include <string>

namespace troupe {

/// A line of capitals, centred on the origin, as large as fits within `room`. There must be a `QGuiApplication`.
std::vector<Triangle> letteringOf(const std::string& text, Point room);

} // namespace troupe
