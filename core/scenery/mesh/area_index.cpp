#include "core/scenery/mesh/area_index.h"

#include "core/scenery/mesh/outlines.h"

namespace troupe {

AreaIndex::AreaIndex(const Area& area) : bounds_(boundsOf(area)) {
    const std::vector<Ring> borders = ringsOf(area);
    std::size_t corners = 0;
    for (const Ring& border : borders) {
        corners += border.size();
    }
    bands_.resize(std::min<std::size_t>(1 + corners / 8, 2048));
    for (const Ring& border : borders) {
        forEachSide(border, [&](Point from, Point to) {
            for (std::size_t band = bandOf(std::min(from.y, to.y)); band <= bandOf(std::max(from.y, to.y)); ++band) {
                bands_[band].push_back({from, to});
            }
        });
    }
}

std::size_t AreaIndex::bandOf(double north) const {
    const auto count = static_cast<double>(bands_.size());
    const double share = (north - bounds_.low.y) / std::max(bounds_.size().y, 1e-9);
    return static_cast<std::size_t>(std::clamp(share * count, 0.0, count - 1));
}

bool AreaIndex::contains(Point point) const {
    if (point.x < bounds_.low.x || point.x > bounds_.high.x || point.y < bounds_.low.y || point.y > bounds_.high.y) {
        return false;
    }
    int winding = 0;
    for (const auto& [from, to] : bands_[bandOf(point.y)]) {
        const bool rises = to.y > point.y;
        if ((from.y > point.y) != rises && (cross(to - from, point - from) > 0) == rises) {
            winding += rises ? 1 : -1;
        }
    }
    return winding > 0;
}

} // namespace troupe
