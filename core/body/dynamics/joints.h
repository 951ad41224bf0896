#pragma once

#include "core/body/dynamics/puppet.h"

// What holds a puppet together. Relaxing shares each correction out by mass, so that a pull on a hand reaches the
// trunk. Finishing works outwards from the trunk, and leaves no error.

namespace troupe::dynamics {

/// Where the joint between two bones is if it bends towards `pole`. The ends must be within reach of each other.
Point3 jointBetween(Point3 root, Point3 end, double first, double second, Point3 pole);
/// The way that an elbow or a knee points when nothing turns it.
Point3 elbowPole(const Axes& chest, std::size_t side, Point3 towardsHand);
Point3 kneePole(Point3 left, Point3 towardsFoot);

/// Moves everything that a shove moves: the whole of a fallen body, and all but the legs of one that stands.
void shoveBody(Puppet& puppet, Point3 way);

void relaxUpperBody(Puppet& puppet);
void relaxLegs(Puppet& puppet);
void restOnGround(Puppet& puppet, const Barriers& barriers);

void finishTrunk(Puppet& puppet);
void finishArm(Puppet& puppet, std::size_t side);
void finishSlackLegs(Puppet& puppet);

} // namespace troupe::dynamics
