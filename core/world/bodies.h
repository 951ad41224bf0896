#pragma once

#include "core/world/world.h"

// Where things are, whether they walk, stand, roll or are carried, and what the crowd is told of that.

namespace troupe {

/// Nothing for an actor without a body.
std::optional<Position> positionOf(const World& world, ThingId thing);
Radians headingOf(const World& world, ThingId thing);
/// Of what is under the thing, or under its carrier.
Metres elevationOf(const World& world, ThingId thing);
MetresPerSecond paceOf(const World& world, ThingId thing);
/// Nothing for what is out of sight, such as a passenger with no seat.
std::optional<Placement> placementOf(const World& world, ThingId thing);

/// Null unless the thing is a path or a road.
const std::vector<Point>* lineOf(const World& world, ThingId thing);

inline constexpr MetresPerSecond kSprint{12};

/// The actor's speed and width as the crowd is given them, held to what a body can do.
MetresPerSecond walkingSpeed(const World& world, ThingId actor);
Metres bodyWidth(const World& world, ThingId thing);
Metres bodyHeight(const World& world, ThingId person);
Manner mannerOf(const World& world, ThingId person);
/// Tells the crowd, and reports a word that is no manner.
void applyManner(World& world, ThingId person, Recorder& recorder);
/// Of a vehicle or a prop, at its scale.
Footprint footprintOf(const World& world, ThingId thing);
/// From the point to the outline of the thing, and zero within it.
Metres gapTo(const World& world, ThingId thing, Point point);

void joinCrowd(World& world, ThingId thing, Position position, Radians heading);
/// The thing stays where it was.
void leaveCrowd(World& world, ThingId thing);
/// Tells the crowd whether and where a vehicle or a portable prop is in its way.
void updateBlock(World& world, ThingId thing);

/// The spots on the ground at which people get on and off: outside the doors, or with no doors all round.
std::vector<Position> waysInto(const World& world, ThingId carrier);
/// Takes the rider off the ground. If the carrier is a person, the rider is a prop that it holds.
void mount(World& world, ThingId rider, ThingId carrier, Recorder& recorder);
void dismount(World& world, ThingId rider, Position spot, Recorder& recorder);
/// How someone who is doing nothing else is posed by what it rides on or holds.
Gesture postureOf(const World& world, ThingId actor);

/// Takes the nearer free end of the load. False if both are taken.
bool takeGrip(World& world, ThingId person, ThingId load);
void releaseGrip(World& world, ThingId person);

/// Whether it is a prop that never moves, such as a chair.
bool isFixture(const World& world, ThingId thing);
/// Whether the person is on such a prop, and so gets up without being told in order to walk.
bool isSeated(const World& world, ThingId person);
/// Whether its placement stays as it is until it is next listed in `World::stirred`.
bool sitsStill(const World& world, ThingId thing);
/// Brings `World::takenSeats` up to date for one fixture, and the positions of those on it.
void listSeat(World& world, ThingId seat);
/// Takes the rider off its carrier, without putting it anywhere.
void vacate(World& world, ThingId rider);

} // namespace troupe
