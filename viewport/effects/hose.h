#pragma once

#include "core/scenery/bulk.h"
#include "viewport/effects/effects.h"

namespace troupe {

/// Somebody who sprays, at one moment.
struct Hose {
    ActorPose holder;
    const ActorRecord* record = nullptr;
    double seconds = 0;
    /// How long they have been at it, and how long they will go on. The latter is only known when it is short.
    double since = 0;
    double left = 0;
    /// What the water is meant for.
    std::optional<Bulk> target;
    /// The way by which they came, from the nearer end.
    std::vector<Point3> trail;
};

/// The longest that water is in the air, in seconds.
inline constexpr double kLongestFlight = 0.6;

/// The nozzle, the hose, the jet and its spray.
void addHose(Effects& effects, const Hose& hose);

} // namespace troupe
