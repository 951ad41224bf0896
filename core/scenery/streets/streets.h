#pragma once

#include "core/scenery/mesh/area_index.h"
#include "core/scenery/mesh/mesh.h"
#include "core/stage/roads/road_network.h"

namespace troupe {

inline constexpr Colour kRoadWhite = rgb(0xf1eee6);

/// A convex patch of white paint on a road, running anticlockwise.
using Marking = std::vector<Point3>;

/// A pole with traffic lights for one approach, or with a walk light for one end of a crosswalk.
struct SignalPole {
    LightId light;
    Phase phase = Phase::None;
    Point3 foot;
    /// Towards those who are to see it. Of unit length.
    Point facing;
    /// From the pole to where a second head hangs over the road. Zero for a walk light.
    Point arm;
    /// The stop line, on which a map shows the colour. Empty for a walk light.
    Ring stopLine;

    [[nodiscard]] bool forWalkers() const { return stopLine.empty(); }
};

/// The roads of a layout with their paint and their lights, for the picture and the plan alike.
struct Streetscape {
    RoadNetwork network;
    /// In groups that lie close together.
    std::vector<std::vector<Marking>> markings;
    std::vector<SignalPole> signalPoles;
};

Streetscape streetscapeOf(const Layout& layout);
std::vector<std::vector<Marking>> markingsOf(const Layout& layout, const RoadNetwork& network);
std::vector<SignalPole> signalPolesOf(const RoadNetwork& network);

} // namespace troupe
