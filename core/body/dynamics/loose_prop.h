#pragma once

#include "core/body/dynamics/barriers.h"
#include "core/body/dynamics/vectors.h"
#include "core/body/physics.h"

namespace troupe::dynamics {

/// A ball that bounces, spins and rolls, or an upright drum that slides.
struct LooseProp {
    ActorId actor;
    double radius = 0;
    /// From its base to its middle.
    double rise = 0;
    double mass = 1;
    double bounce = 0;
    bool rolls = false;

    Point3 centre;
    Point3 lastCentre;
    Point3 velocity;
    /// In radians a second, about this axis.
    Point3 spin;
    /// As in `PropPose`.
    std::array<double, 4> turn{0, 0, 0, 1};
    Radians heading;
    Footing footing;
    /// The puppet whose hands it goes with.
    ActorId carrier;
    /// The puppet that last struck or carried it, which it passes through for this many more seconds.
    ActorId sender;
    double leaving = 0;
    double stillFor = 0;
    bool moved = false;

    [[nodiscard]] bool asleep() const { return stillFor > 0.25; }
    void wake() { stillFor = 0; }
};

LooseProp makeLooseProp(ActorId actor, const LooseSpec& spec);
/// A tick of free flight.
void advance(LooseProp& prop);
/// Bounces it off the walls and the ground, and turns it.
void meetStage(LooseProp& prop, const Barriers& barriers);
void send(LooseProp& prop, ActorId sender, Point3 velocity);

BodyState stateOf(const LooseProp& prop);
PropPose poseOf(const LooseProp& prop);

} // namespace troupe::dynamics
