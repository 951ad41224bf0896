#pragma once

#include "core/base/space.h"
#include "core/stage/roads/road_network.h"
#include "core/take/take.h"

namespace troupe {

/// The surface under an actor, who may be seated or carried above it.
struct Underfoot {
    double height = 0;
    /// How much it rises for a metre east and for a metre north.
    Point slope;
};

/// The surfaces of a stage: its levels, and the flights and bridges between and above them.
class Relief {
public:
    Relief() = default;
    Relief(const Layout& layout, const RoadNetwork& network);

    [[nodiscard]] Underfoot under(const ActorPose& pose) const;

private:
    struct Strip {
        Point3 from;
        Point3 to;
        double reach = 0;
    };

    std::vector<Storey> storeys_;
    std::vector<Strip> strips_;
};

} // namespace troupe
