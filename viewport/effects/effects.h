#pragma once

#include "core/scenery/mesh/mesh.h"
#include "core/take/records.h"

// Fire, smoke and water are not simulated. Each particle is worked out afresh from its number and its age, so a
// picture is the same however the playhead got there.

namespace troupe {

inline constexpr Colour kSootColour = rgb(0x17161a);

/// Numbered as in `sprite.glsl`. `Glow` is light, which is added to what is behind it.
enum class SpriteShape : std::uint8_t { Puff, Flame, Streak, Glow };

/// A soft patch that faces the camera, or lies on the ground.
struct Sprite {
    SpriteShape shape = SpriteShape::Puff;
    Point3 centre;
    double radius = 0;
    Colour colour;
    double opacity = 1;
    /// From the centre to one end, if it is longer than it is wide.
    Point3 axis{};
    /// Moves the pattern of its outline on.
    double phase = 0;
    /// The height of the ground, into which it fades.
    double floor = 0;
    bool lying = false;
};

struct Tube {
    std::vector<Point3> line;
    double radius = 0;
    Colour colour;
};

/// What fires and hoses add to one picture.
struct Effects {
    /// On the ground, from the bottom up.
    std::vector<Sprite> stains;
    /// In the air, in any order.
    std::vector<Sprite> vapours;
    std::vector<Tube> tubes;
    /// Where there are flames, for a plan to mark.
    std::vector<Sphere> blazes;
    /// From 0 to 1.
    std::map<ActorId, double> soot;

    [[nodiscard]] double sootOn(ActorId actor) const;
};

/// The chances of one particle, which are the same in every picture.
RandomStream chancesOf(Key owner, std::string_view kind, std::int64_t particle);

void addTube(TriangleMesh& mesh, const Tube& tube);

} // namespace troupe
