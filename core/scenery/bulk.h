#pragma once

#include "core/base/space.h"
#include "core/take/take.h"

namespace troupe {

/// How a vehicle or a prop looks. Null for a person, and for one whose role has no parts.
const Model* modelOf(const Take& take, ActorId actor);

/// The colour by which the actor is known: a person's top, or a vehicle's paint.
inline Colour colourOf(const ActorRecord& actor) {
    return actor.body == BodyKind::Person ? actor.appearance.top : actor.colour;
}

/// The box that an actor fills at one moment, standing on its elevation.
struct Bulk {
    Point3 base;
    Radians heading;
    /// Along the heading, across it, and up.
    Point3 size;
    /// A person who is not lying down, and so is better thought of as a column.
    bool upright = true;

    [[nodiscard]] Point3 middle() const { return base + kUp * (size.z / 2); }
    /// From above, running anticlockwise.
    [[nodiscard]] Ring outline(double margin = 0) const;
};

Bulk bulkOf(const Take& take, const ActorPose& pose);
/// The same, but round the limbs of one who is simulated, and wherever a loose prop has flown.
Bulk bulkOf(const Take& take, const ActorPose& pose, const BodyFrame& bodies);

} // namespace troupe
