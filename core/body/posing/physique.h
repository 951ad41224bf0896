#pragma once

#include "core/take/records.h"

namespace troupe {

/// How the skeleton is scaled: up and forwards, and across.
struct Build {
    double tall = 1;
    double broad = 1;

    /// From the skeleton's metres to the person's.
    [[nodiscard]] Point3 scaled(Point3 point) const { return {point.x * tall, point.y * broad, point.z * tall}; }
};

Build buildOf(const Appearance& appearance);

/// What sets one person apart in a picture, beyond their appearance. It follows from their key.
struct Physique {
    Build build;
    /// Shifts their steps and fidgets from those of the others.
    double offset = 0;
    /// Of a bag or a hat.
    Colour accessory;
};

Physique physiqueOf(const ActorRecord& actor);

} // namespace troupe
