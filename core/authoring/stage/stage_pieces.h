#pragma once

#include "core/authoring/script.h"
#include "core/stage/layout.h"

namespace troupe::authoring {

/// In the order in which a plan draws them.
enum class PieceKind : std::uint8_t {
    Ground,
    Road,
    Picture,
    Place,
    Crossing,
    Path,
    Flight,
    Building,
    Wall,
    Door,
    Prop,
    Actor,
    Camera,
    Crowd,
    Measure
};

enum class FigureKind : std::uint8_t { Spot, Line, Polygon, Rectangle, Circle };

/// One shape that a declaration states.
struct Figure {
    FigureKind kind = FigureKind::Spot;
    /// A rectangle has all four corners, of which the first and third are written. A circle has its centre.
    std::vector<Point> points;
    Metres radius;
    bool isHole = false;
    /// The list or the call. Null if the points stand in slots of their own, so that there can be no more or fewer.
    const Node* written = nullptr;
    /// Where each written point is.
    std::vector<const Node*> nodes;

    [[nodiscard]] bool isArea() const { return kind >= FigureKind::Polygon; }
    /// The points, or for a circle some round it.
    [[nodiscard]] Ring outline() const;
};

/// How the things of one role look.
struct RoleLook {
    std::vector<ModelPart> parts;
    /// Along and across its heading, and upwards.
    Point3 size{0.5, 0.5, 1.7};
    Colour colour{0x9a, 0xa0, 0xa8};
    bool isPerson = false;
    bool isVehicle = false;
    bool isLight = false;
};

/// A declaration that has a place on the plan. Its nodes belong to the script that it was read from.
struct Piece {
    Handle handle;
    PieceKind kind = PieceKind::Ground;
    TextRange range;
    std::string role;
    /// Empty for the ground. A flight also has the level that it leads to.
    std::string level;
    std::string otherLevel;
    std::vector<Figure> figures;
    /// Its shape takes the compiler to work out, so it cannot be changed by hand.
    bool computed = false;

    Radians facing;
    /// Of a carriageway, a wall, a flight, a crossing or a picture.
    Metres width;
    Metres height;
    Metres sidewalk;
    /// Of a picture, once it has been loaded.
    Metres depth;
    std::string file;
    int lanesAlong = 1;
    int lanesAgainst = 1;
    Surface surface = Surface::Paving;
    bool walled = false;
    std::optional<Colour> colour;

    std::shared_ptr<const RoleLook> look;
    double scale = 1;
    int count = 1;
    int rows = 0;
    /// The place or road where a crowd starts, or over which props are strewn, or what a measure is taken at.
    std::string host;
    /// Among the crowds, or the measures, of the same host.
    int rank = 0;
    std::vector<Point> strewn;

    /// Where its props or its actor stand.
    [[nodiscard]] std::vector<Point> spots() const;
    /// What it covers, apart from the bodies of props and actors.
    [[nodiscard]] Area area() const;
    [[nodiscard]] Box bounds() const;
    [[nodiscard]] bool isOn(const std::string& name) const {
        return level == name || (kind == PieceKind::Flight && otherLevel == name);
    }
};

RoleLook lookOf(const Script& script, const Declared& role);
std::optional<PieceKind> pieceKindOf(std::string_view keyword);
/// Those of the scenario, in the order of drawing. `compiled` may be null, or of an earlier version.
std::vector<Piece> piecesOf(const Script& script, const Layout* compiled);

struct LevelEntry {
    /// Empty for the ground.
    std::string name;
    Metres elevation;
};

/// From the lowest up.
std::vector<LevelEntry> levelsOf(const Script& script);

} // namespace troupe::authoring
