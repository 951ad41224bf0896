#pragma once

#include "core/take/sense_ranges.h"
#include "core/take/take.h"

namespace troupe {

class Sightlines;

/// Slow for a town, so keep them for as long as the layout lasts.
std::shared_ptr<const Sightlines> sightlinesOf(const Layout& layout);

/// What a person of a take can see at one moment, by the rules of core/world/senses.h.
class RecordedSenses {
public:
    RecordedSenses(const Take& take, const Sightlines& sightlines, const ActorPose& pose, Ticks time);

    [[nodiscard]] const SenseRanges& ranges() const { return ranges_; }
    [[nodiscard]] bool sees(Position there) const;
    /// How far sight reaches, at an angle to the left of the gaze.
    [[nodiscard]] Point farthestSeen(Radians aside) const;

private:
    [[nodiscard]] bool isInTheOpen(Point point) const;

    const Sightlines& sightlines_;
    Position here_;
    Radians facing_;
    SenseRanges ranges_;
    std::vector<const Door*> closedDoors_;
};

} // namespace troupe
