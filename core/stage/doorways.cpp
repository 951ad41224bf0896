#include "core/stage/doorways.h"

#include "core/stage/box_tree.h"
#include "core/stage/segment.h"
#include "core/stage/solids.h"

#include <algorithm>

namespace troupe {

Doorways::Doorways(const Layout& layout) : layout_(layout), doors_(layout.walls.size()), cuts_(layout.doors.size()) {
    // In metres, and more than a door may be drawn from the face of its wall.
    constexpr double kReach = 0.5;
    BoxTree boxes;
    for (const Door& door : layout.doors) {
        boxes.add(boxAround({door.from, door.to}, kReach));
    }
    for (std::size_t index = 0; index < layout.walls.size(); ++index) {
        const Wall& wall = layout.walls[index];
        for (const std::size_t door : boxes.meeting(boxAround(wall.line, wall.thickness.value))) {
            if (cutsThrough(layout.doors[door], wall)) {
                doors_[index].push_back(&layout.doors[door]);
                cuts_[door] = true;
            }
        }
    }
}

std::vector<Door> Doorways::doorsIn(const Wall& wall) const {
    std::vector<Door> doors;
    std::ranges::transform(doors_.at(static_cast<std::size_t>(&wall - layout_.walls.data())), std::back_inserter(doors),
                           [](const Door* door) { return *door; });
    return doors;
}

bool Doorways::cutsAWall(const Door& door) const {
    return cuts_.at(static_cast<std::size_t>(&door - layout_.doors.data()));
}

} // namespace troupe
