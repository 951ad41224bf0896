#pragma once

#include "core/base/colour.h"
#include "core/base/diagnostic.h"
#include "core/base/enum_names.h"
#include "core/base/geometry.h"
#include "core/base/id.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace troupe {

using PlaceId = Id<struct PlaceTag>;
using DoorId = Id<struct DoorTag>;
using PropId = Id<struct PropTag>;
using ModelId = Id<struct ModelTag>;
using RoadId = Id<struct RoadTag>;
using CrossingId = Id<struct CrossingTag>;
using LightId = Id<struct LightTag>;

/// What every piece of the stage has.
struct StagePiece {
    std::string name;
    SourceLocation declared;
    Level level = Level::Ground;

    friend bool operator==(const StagePiece&, const StagePiece&) = default;
};

enum class Surface : std::uint8_t { Paving, Floor, Asphalt, Grass, Gravel, Crossing, Water };

constexpr std::array<std::string_view, 7> namesOf(Surface /*tag*/) {
    return {"paving", "floor", "asphalt", "grass", "gravel", "crossing", "water"};
}

/// Somewhere to walk, unless it is water. Where two grounds overlap, the smaller lies on top.
struct Ground : StagePiece {
    Area area;
    Surface surface = Surface::Paving;
    std::optional<Colour> colour;
    /// Above zero, a wall of this height is drawn outside the border of the area and in its holes, as a floor plan
    /// needs. The border stops people either way, unless more ground lies beyond it.
    Metres wallHeight;

    friend bool operator==(const Ground&, const Ground&) = default;
};

enum class Facade : std::uint8_t { Plain, Homes, Shops, Offices };

constexpr std::array<std::string_view, 4> namesOf(Facade /*tag*/) {
    return {"plain", "homes", "shops", "offices"};
}

/// A solid block that nobody enters.
struct Building : StagePiece {
    Area area;
    Metres height{12};
    Facade facade = Facade::Homes;
    std::optional<Colour> colour;

    friend bool operator==(const Building&, const Building&) = default;
};

struct Wall : StagePiece {
    /// The centre line. Its ends are cut square, and do not reach past the first and last point.
    std::vector<Point> line;
    Metres thickness{0.2};
    Metres height{2.6};
    std::optional<Colour> colour;

    friend bool operator==(const Wall&, const Wall&) = default;
};

/// An opening, cut through any wall that lies along it, which can be closed during a run.
struct Door : StagePiece {
    Point from;
    Point to;
    bool open = true;

    friend bool operator==(const Door&, const Door&) = default;
};

struct Place : StagePiece {
    std::string role;
    Area area;
    /// If given, the place is marked on the ground.
    std::optional<Colour> colour;

    friend bool operator==(const Place&, const Place&) = default;
};

enum class Shape : std::uint8_t { Box, Cylinder, Cone, Ball, Foliage };

constexpr std::array<std::string_view, 5> namesOf(Shape /*tag*/) {
    return {"box", "cylinder", "cone", "ball", "foliage"};
}

enum class Finish : std::uint8_t { Matte, Gloss, Glow };

constexpr std::array<std::string_view, 3> namesOf(Finish /*tag*/) {
    return {"matte", "gloss", "glow"};
}

/// One solid of a model, which faces +x and stands on z = 0. Cylinders and cones are upright until turned.
struct ModelPart {
    Shape shape = Shape::Box;
    Point3 centre;
    Point3 size;
    /// About x, y and z, applied in that order.
    std::array<Radians, 3> turn{};
    /// Without one, the part takes the prop's own colour.
    std::optional<Colour> colour;
    std::optional<Colour> stripes;
    Finish finish = Finish::Matte;

    friend bool operator==(const ModelPart&, const ModelPart&) = default;
};

/// Triangles of one colour that were read from a file, in the frame of their model.
struct ModelMesh {
    /// Three for each triangle, anticlockwise as seen from outside.
    std::vector<Point3> corners;
    /// Without one, the mesh takes the prop's own colour.
    std::optional<Colour> colour;

    friend bool operator==(const ModelMesh&, const ModelMesh&) = default;
};

/// How the props of one role look.
struct Model {
    std::string name;
    std::vector<ModelPart> parts;
    std::vector<ModelMesh> meshes;

    friend bool operator==(const Model&, const Model&) = default;
};

struct Prop : StagePiece {
    std::string role;
    Point point;
    Radians heading;
    /// What people must walk round, in stage coordinates. Empty if the prop is in nobody's way.
    Ring footprint;
    ModelId model;
    double scale = 1;
    Colour colour;
    /// It can be picked up, so it has no footprint, is not drawn with the stage, and is in the take as an actor.
    bool portable = false;

    friend bool operator==(const Prop&, const Prop&) = default;
};

/// A line for vehicles to follow.
struct DrawnPath : StagePiece {
    std::vector<Point> line;
    bool rails = false;

    friend bool operator==(const DrawnPath&, const DrawnPath&) = default;
};

/// A level other than the ground. They are numbered by elevation: up from 1, and down from -1.
struct Storey : StagePiece {
    Metres elevation;

    friend bool operator==(const Storey&, const Storey&) = default;
};

enum class FlightKind : std::uint8_t { Stairs, Ramp };

constexpr std::array<std::string_view, 2> namesOf(FlightKind /*tag*/) {
    return {"stairs", "ramp"};
}

/// A straight way from `level` up to `upper`, entered only at its ends. It makes its own opening in the upper floor.
struct Flight : StagePiece {
    FlightKind kind = FlightKind::Stairs;
    /// The middle of each end.
    Point foot;
    Point head;
    Level upper = Level::Ground;
    Metres width{1.5};
    /// A walker's speed in the plan, as a share of that on the level.
    double speedUp = 1;
    double speedDown = 1;
    std::optional<Colour> colour;

    friend bool operator==(const Flight&, const Flight&) = default;
};

enum class DrivingSide : std::uint8_t { Right, Left };

constexpr std::array<std::string_view, 2> namesOf(DrivingSide /*tag*/) {
    return {"right", "left"};
}

enum class Grade : std::uint8_t { Ground, Bridge, Tunnel };

constexpr std::array<std::string_view, 3> namesOf(Grade /*tag*/) {
    return {"ground", "bridge", "tunnel"};
}

/// Roads join where they cross or touch at one grade, and where their ends meet at any.
struct Road : StagePiece {
    /// The middle of the carriageway.
    std::vector<Point> line;
    /// Lanes in the direction of `line`, and against it.
    int lanesAlong = 1;
    int lanesAgainst = 1;
    Metres laneWidth{3.25};
    /// On each side. It is ground to walk on.
    Metres sidewalk{2.5};
    MetresPerSecond speedLimit{50 / 3.6};
    /// Where there are no lights, the higher number has the right of way.
    int priority = 1;
    Grade grade = Grade::Ground;

    friend bool operator==(const Road&, const Road&) = default;
};

/// A way for people over the road nearest to `point`.
struct Crossing : StagePiece {
    Point point;
    Metres width{3.5};

    friend bool operator==(const Crossing&, const Crossing&) = default;
};

/// Where the actor of this name stands, who works the lights of the nearest junction or crossing.
struct LightSite : StagePiece {
    Point point;

    friend bool operator==(const LightSite&, const LightSite&) = default;
};

/// Where the measure of this name is taken: across a line, or in an area. One that has two ends has a site for each.
struct MeasureSite : StagePiece {
    /// Two points, or none.
    std::vector<Point> line;
    Area area;

    friend bool operator==(const MeasureSite&, const MeasureSite&) = default;
};

/// How a camera stands at one moment. It moves smoothly from key to key.
struct CameraKey {
    Ticks time;
    Point3 eye;
    Point3 target;
    Metres focalLength{0.035};

    friend bool operator==(const CameraKey&, const CameraKey&) = default;
};

/// `Turning` stays where it is and keeps the actor in view. `Travelling` goes along with the actor.
enum class Following : std::uint8_t { Turning, Travelling };

/// A view that the author named.
struct NamedCamera {
    std::string name;
    Point3 eye;
    Point3 target;
    /// For a frame 36 mm wide.
    Metres focalLength{0.035};
    /// In order of time.
    std::vector<CameraKey> keys;
    /// The name of an actor, or empty.
    std::string follows;
    Following following = Following::Turning;
    /// Signals move it, and the take has where it was at each step.
    bool driven = false;

    friend bool operator==(const NamedCamera&, const NamedCamera&) = default;
};

/// From `time` on, the film shows what this camera sees.
struct Cut {
    Ticks time;
    std::string camera;

    friend bool operator==(const Cut&, const Cut&) = default;
};

enum class RenderStyle : std::uint8_t { Shaded, Cel, Outline };

constexpr std::array<std::string_view, 3> namesOf(RenderStyle /*tag*/) {
    return {"shaded", "cel", "outline"};
}

/// How pictures are drawn from `from` on.
struct RenderLook {
    std::string name;
    Ticks from;
    RenderStyle style = RenderStyle::Shaded;
    /// The tones between shade and full light, in the cel style.
    int bands = 3;
    /// In pixels of a picture 1080 high.
    double lineWidth = 2;
    Colour ink;
    /// What the outline style draws on.
    Colour paper;

    friend bool operator==(const RenderLook&, const RenderLook&) = default;
};

/// The stage as the author declared it: plain data, from which both the walkable space and the picture are made.
struct Layout {
    /// A whole-metre point near the middle, which is subtracted before coordinates are narrowed.
    Point origin;
    std::vector<Ground> grounds;
    std::vector<Building> buildings;
    std::vector<Wall> walls;
    std::vector<Door> doors;
    std::vector<Place> places;
    std::vector<Prop> props;
    std::vector<Model> models;
    /// The studio opens on the first.
    std::vector<NamedCamera> cameras;
    /// In order of time.
    std::vector<Cut> cuts;
    std::vector<DrawnPath> paths;
    /// By rising elevation.
    std::vector<Storey> storeys;
    std::vector<Flight> flights;
    DrivingSide drivingSide = DrivingSide::Right;
    std::vector<Road> roads;
    std::vector<Crossing> crossings;
    std::vector<LightSite> lights;
    /// In order of time.
    std::vector<RenderLook> looks;
    std::vector<MeasureSite> measureSites;

    [[nodiscard]] Metres elevationOf(Level level) const {
        for (const Storey& storey : storeys) {
            if (storey.level == level) {
                return storey.elevation;
            }
        }
        return {};
    }

    friend bool operator==(const Layout&, const Layout&) = default;
};

} // namespace troupe
