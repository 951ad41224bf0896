#pragma once

#include "core/stage/layout.h"

namespace troupe {

/// Which doors of a layout cut through which of its walls, found without trying every pair.
class Doorways {
public:
    /// The layout must outlive it.
    explicit Doorways(const Layout& layout);

    /// Of one of the layout's own walls, in the layout's order.
    [[nodiscard]] std::vector<Door> doorsIn(const Wall& wall) const;
    /// Of one of the layout's own doors.
    [[nodiscard]] bool cutsAWall(const Door& door) const;

private:
    const Layout& layout_;
    /// By wall.
    std::vector<std::vector<const Door*>> doors_;
    /// By door.
    std::vector<bool> cuts_;
};

} // namespace troupe
