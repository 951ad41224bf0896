#pragma once

#include "core/stage/free_space.h"
#include "core/stage/layout.h"

#include <map>

namespace troupe {

/// The walkable area of one level as PedPy needs it: a single polygon, with every position of every track strictly
/// inside. Points are in the author's own coordinates.
class TroddenFloor {
public:
    struct Joined {
        Polygon polygon;
        /// How many separate parts had to be joined, or 1.
        std::size_t parts = 1;
    };

    /// The layout must outlive this.
    TroddenFloor(const Layout& layout, Level level);

    /// `walker` is any small number that tells people apart.
    void stepOn(std::size_t walker, Point point);

    /// Every door is open. Furniture that somebody sat on is no obstacle, and the floor is widened by a few centimetres
    /// wherever somebody was still on its edge or beyond. Parts where nobody was are left out, and thin strips join the
    /// rest. There must have been a step.
    [[nodiscard]] Joined joined() const;

private:
    const Layout* layout_;
    Level level_;
    /// The rest are measured from the layout's origin.
    FreeSpace space_;
    std::vector<std::optional<Point>> latest_;
    /// A step in each triangle that has one.
    std::map<TriangleId, Point> trodden_;
    /// A step in each small square that has one off the floor or on its edge, by column and row.
    std::map<std::pair<std::int64_t, std::int64_t>, Point> strays_;
};

} // namespace troupe
