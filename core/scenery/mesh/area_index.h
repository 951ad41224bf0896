#pragma once

#include "core/base/geometry.h"

#include <array>

namespace troupe {

/// Says quickly whether a point is in an area, however many corners that has. Its polygons may overlap.
class AreaIndex {
public:
    explicit AreaIndex(const Area& area);

    [[nodiscard]] bool contains(Point point) const;

private:
    [[nodiscard]] std::size_t bandOf(double north) const;

    Box bounds_;
    /// The sides that reach into each of equal bands from south to north.
    std::vector<std::vector<std::array<Point, 2>>> bands_;
};

} // namespace troupe
