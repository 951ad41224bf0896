#pragma once

#include "core/take/measures/heat_map.h"

namespace troupe {

/// Writes maps as one tidy CSV table in English, with a row for each cell, piece by piece. `layout` names the levels.
void exportHeatTable(std::span<const HeatMap> maps, const Layout& layout, std::optional<Level> only,
                     FunctionRef<void(std::string_view)> sink);

} // namespace troupe
