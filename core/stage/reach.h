#pragma once

#include "core/stage/stage.h"

namespace troupe {

class FreeSpace;
using PartId = Id<struct PartTag>;

/// Which positions of a stage are joined on foot, under one set of rules and with every door open.
class Reach {
public:
    Reach(const Stage& stage, const RouteRules& rules);

    /// There is a route between two positions exactly if they have the same part. Nothing where the body does not fit.
    [[nodiscard]] std::optional<PartId> partAt(Position position) const;
    /// A spot in `part` where the body fits: `position` itself if it can be, or else about the nearest.
    [[nodiscard]] std::optional<Position> spotNear(Position position, Metres within, PartId part) const;

private:
    std::shared_ptr<const FreeSpace> space_;
    Point origin_;
    double width_;
    /// By triangle.
    std::vector<PartId> parts_;
};

} // namespace troupe
