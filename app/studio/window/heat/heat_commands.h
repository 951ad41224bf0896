#pragma once

namespace troupe {

struct WindowParts;

/// Results > Heat map, and the map on the stage.
void addHeatMaps(const WindowParts& parts);

} // namespace troupe
