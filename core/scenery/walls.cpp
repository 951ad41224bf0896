#include "core/scenery/mesh/outlines.h"
#include "core/scenery/scenery.h"
#include "core/stage/doorways.h"
#include "core/stage/solids.h"

namespace troupe {
namespace {

constexpr Colour kPlaster = rgb(0xeeeff0);
constexpr Colour kDoorFrame = rgb(0x4a525e);

struct Doorway {
    double height = 2.1;
    double depth = 0.16;
};

Doorway doorwayOf(const Layout& layout, const Door& door) {
    Doorway doorway;
    for (const Wall& wall : layout.walls) {
        if (wall.level == door.level && cutsThrough(door, wall)) {
            doorway = {std::min(2.1, wall.height.value), wall.thickness.value + 0.06};
        }
    }
    return doorway;
}

/// The wall above a door is left open, so that the doorway and whoever is in it show from above.
void addDoorFrame(Scenery& scenery, const Layout& layout, const Door& door) {
    const Doorway doorway = doorwayOf(layout, door);
    const Point post = unit(door.to - door.from) * 0.04;
    for (const Point end : {door.from, door.to}) {
        scenery.solids.addPrism(stripRing(end - post, end + post, doorway.depth), 0, doorway.height + 0.07,
                                solidCoat(kDoorFrame));
    }
    if (doorway.height > 2) {
        scenery.solids.addPrism(stripRing(door.from, door.to, 0.08), doorway.height, doorway.height + 0.06,
                                solidCoat(kDoorFrame));
    }
    scenery.solids.endPiece();
    scenery.paint.addFlat(stripRing(door.from, door.to, doorway.depth), 0, {kDoorFrame, 90});
    scenery.paint.endPiece();
}

} // namespace

std::vector<WallBlock> wallBlocks(const Layout& layout) {
    std::vector<WallBlock> blocks;
    for (const Ground& ground : layout.grounds) {
        if (ground.wallHeight.value > 0) {
            // Thick enough to show as a line when the whole of a large site is in view.
            const double thickness = std::clamp(length(boundsOf(ground.area).size()) / 700, 0.25, 1.0);
            blocks.push_back({wallBand(ground, layout, {thickness}), ground.wallHeight, kPlaster});
        }
    }
    const Doorways doorways(layout);
    for (const Wall& wall : layout.walls) {
        blocks.push_back({wallOutline(wall, doorways.doorsIn(wall)), wall.height, wall.colour.value_or(kPlaster)});
    }
    return blocks;
}

void addWalls(Scenery& scenery, const Layout& layout) {
    for (const WallBlock& block : wallBlocks(layout)) {
        const double height = block.height.value;
        const double skirting = std::min(0.1, height / 4);
        for (const Polygon& polygon : block.plan) {
            for (const Ring& border : ringsOf({polygon})) {
                scenery.solids.addSweep(border, true, {{0, 0}, {0, skirting}}, solidCoat(shaded(block.colour, 0.7)));
                scenery.solids.addSweep(border, true, {{0, skirting}, {0, height}}, solidCoat(block.colour));
            }
            // Dark on top, as cut walls are in an architect's plan.
            addArea(scenery.solids, {polygon}, height, solidCoat(blended(block.colour, rgb(0x272c35), 0.94)));
            scenery.solids.endPiece();
            scenery.footings.push_back(polygon);
        }
    }
    for (const Door& door : layout.doors) {
        addDoorFrame(scenery, layout, door);
    }
}

void addDoorLeaves(TriangleMesh& mesh, const Layout& layout, const Door& door, double openness) {
    const double reach = mixed(0.497, std::min(0.2, 0.07 / length(door.to - door.from)), eased(0, 1, openness));
    const double height = doorwayOf(layout, door).height;
    const double floor = layout.elevationOf(door.level).value;
    for (const auto& [jamb, other] : {std::pair{door.from, door.to}, std::pair{door.to, door.from}}) {
        mesh.addPrism(stripRing(jamb, mixed(jamb, other, reach), 0.12), floor, floor + height, solidCoat(kDoorColour));
    }
}

} // namespace troupe
