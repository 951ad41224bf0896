#include "core/stage/reach.h"

#include "core/stage/router.h"

#include <algorithm>

namespace troupe {

Reach::Reach(const Stage& stage, const RouteRules& rules)
    : space_(stage.router().space({.rules = rules})),
      origin_(stage.router().survey().origin),
      width_(plannedWidth(rules)),
      parts_(space_->mesh().parts(width_)) {}

std::optional<PartId> Reach::partAt(Position position) const {
    const Point point = position.point - origin_;
    const auto spot = space_->mesh().locate(point, position.level);
    if (!spot || !space_->fits(point, width_, position.level)) {
        return std::nullopt;
    }
    return parts_[spot->triangle.index()];
}

std::optional<Position> Reach::spotNear(Position position, Metres within, PartId part) const {
    if (partAt(position) == part) {
        return position;
    }
    const Point point = position.point - origin_;
    const auto isInPart = [&](const Spot& spot) {
        return parts_[spot.triangle.index()] == part && space_->fits(spot.point, width_, spot.level);
    };
    const auto spots = space_->spotsBeside({point, position.level}, width_, point, within.value, isInPart);
    return spots.empty() ? std::nullopt : std::optional(Position{spots.front().point + origin_, spots.front().level});
}

} // namespace troupe
