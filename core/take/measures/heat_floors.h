#pragma once

#include "core/stage/borders.h"
#include "core/stage/layout.h"

#include <map>

namespace troupe {

/// The walls round somebody, for asking what can be seen from there.
class NearWalls {
public:
    /// `point` is within the radius that they were gathered for.
    [[nodiscard]] bool hide(Point point) const;

private:
    friend class HeatFloors;

    /// Both are measured from `origin_`.
    Point eye_;
    std::vector<Segment> sides_;
    Point origin_;
};

/// What a density needs to know of the stage. Walls, buildings and the edges of floors block the view. Furniture does
/// not, since people sit on it, but it takes up floor. Every door is open. Points are in the author's own coordinates.
class HeatFloors {
public:
    explicit HeatFloors(const Layout& layout);

    void gatherWalls(Position eye, Metres radius, NearWalls& walls) const;
    /// The square metres of free floor that are within the radius and in sight. Nothing inside a wall or off the floor.
    [[nodiscard]] std::optional<double> freeFloorAround(Position spot, Metres radius) const;

private:
    Point origin_;
    std::map<Level, Borders> bare_;
    std::map<Level, Borders> furnished_;
};

} // namespace troupe
