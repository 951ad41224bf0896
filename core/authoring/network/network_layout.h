#pragma once

#include "core/decision/network.h"

#include <span>

// Where nodes go in the editor. Positions are their middles, and `sizes` holds each node's width and height.

namespace troupe::authoring {

/// In rows with parents above their children, in an order that lets few arcs cross. It ignores present positions.
std::vector<Point> tidyPositions(const decision::Network& network, std::span<const Point> sizes);

/// The nodes' own positions, and free places near their relatives for those without. A drawing that was made for
/// smaller nodes, as by another program, is spread out.
std::vector<Point> shownPositions(const decision::Network& network, std::span<const Point> sizes);

/// The nearest place to `wish` at which a node of that size touches none of the others.
Point freePlaceNear(Point wish, Point size, std::span<const Point> positions, std::span<const Point> sizes);

} // namespace troupe::authoring
