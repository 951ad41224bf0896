#include "core/stage/sightlines.h"

#include "core/stage/doorways.h"
#include "core/stage/solids.h"
#include "core/stage/survey.h"

#include <algorithm>

namespace troupe {
namespace {

std::vector<Floor> opaqueParts(const Layout& layout) {
    std::vector<Floor> solids;
    for (const Level level : levelsOf(layout)) {
        solids.push_back({level});
    }
    const auto add = [&](Level level, const Area& area) {
        if (const auto floor = std::ranges::find(solids, level, &Floor::level); floor != solids.end()) {
            floor->area.insert(floor->area.end(), area.begin(), area.end());
        }
    };
    for (const Building& building : layout.buildings) {
        add(building.level, building.area);
    }
    const Doorways doorways(layout);
    for (const Wall& wall : layout.walls) {
        if (wall.height > kEyeLevel) {
            add(wall.level, wallOutline(wall, doorways.doorsIn(wall)));
        }
    }
    for (const Ground& ground : layout.grounds) {
        if (ground.wallHeight > kEyeLevel) {
            add(ground.level, wallBand(ground, layout));
        }
    }
    return solids;
}

Box frameAround(const std::vector<Floor>& solids) {
    std::vector<Point> corners{Point{}};
    for (const Floor& floor : solids) {
        if (const Box bounds = boundsOf(floor.area); !bounds.empty()) {
            corners.insert(corners.end(), {bounds.low, bounds.high});
        }
    }
    return boxAround(corners, 1);
}

std::vector<Floor> airAround(std::vector<Floor> solids, const Box& frame) {
    for (Floor& floor : solids) {
        floor.area = difference({{cornersOf(boxAround({frame.low, frame.high}, 1))}}, floor.area);
    }
    return solids;
}

} // namespace

Sightlines::Sightlines(const Layout& layout) : Sightlines(opaqueParts(layout)) {}

Sightlines::Sightlines(std::vector<Floor> solids)
    : frame_(frameAround(solids)), air_(airAround(std::move(solids), frame_)) {}

bool Sightlines::clear(Point from, Point to, Level level) const {
    // Only the part of the line within the frame can meet anything.
    double enters = 0;
    double leaves = 1;
    for (const auto axis : {&Point::x, &Point::y}) {
        const double low = frame_.low.*axis - from.*axis;
        const double high = frame_.high.*axis - from.*axis;
        if (const double span = to.*axis - from.*axis; span != 0) {
            enters = std::max(enters, std::min(low / span, high / span));
            leaves = std::min(leaves, std::max(low / span, high / span));
        } else if (low > 0 || high < 0) {
            return true;
        }
    }
    if (enters > leaves) {
        return true;
    }
    const Segment line{from, to};
    const auto eye = air_.locate(line.at(enters), level);
    return eye && air_.trace(*eye, line.at(leaves), 0);
}

} // namespace troupe
