#pragma once

#include "core/authoring/diagram/diagram_reading.h"

#include <span>

// Where the parts of a machine or a tree go in the editor. Positions are their middles, and `sizes` holds their widths
// and heights. Both are indexed like the parts, and mean nothing for a transition.
namespace troupe::authoring {

/// A tree from the top down, with children in their order. A machine in a ring, or in columns if it is large. It
/// ignores present positions.
std::vector<Point> tidyPositions(const OpenedDiagram& diagram, std::span<const Point> sizes);
/// Their own positions. A node without one keeps its tidy place below its parent, and a state gets a free place.
std::vector<Point> shownPositions(const OpenedDiagram& diagram, std::span<const Point> sizes);

} // namespace troupe::authoring
