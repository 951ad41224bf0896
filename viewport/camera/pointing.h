#pragma once

#include "core/scenery/levels.h"
#include "core/take/take.h"
#include "viewport/camera/camera.h"

#include <span>

namespace troupe {

/// Everything under one pixel, for a form that asks the author to point at something.
struct Pointed {
    /// An actor, then a prop or a door, then places from the smallest up.
    std::vector<std::string> names;
    /// On the floor that is seen there. Nothing above the horizon.
    std::optional<Point> point;
    /// The name of that floor. Empty for the ground.
    std::string level;
};

/// `poses` are the take's.
Pointed pointAt(const Cutaway& stage, const Take& take, std::span<const ActorPose> poses, const Projection& view,
                Point pixel);

} // namespace troupe
