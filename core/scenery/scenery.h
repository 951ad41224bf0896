#pragma once

#include "core/scenery/levels.h"
#include "core/scenery/mesh/piecewise_mesh.h"
#include "core/scenery/mesh/shapes.h"
#include "core/scenery/streets/streets.h"
#include "core/stage/solids.h"

namespace troupe {

/// Each has a shader of its own, because software OpenGL pays for every branch whether it is taken or not.
enum class GroundPattern : std::uint8_t { Slabs, Zebra, Mottled, Ripples };

inline constexpr std::array kGroundPatterns{GroundPattern::Slabs, GroundPattern::Zebra, GroundPattern::Mottled,
                                            GroundPattern::Ripples};

/// One level of a layout.
struct Tier {
    Tier(const Layout& layout, Level which, const RoadNetwork& network);

    Level level;
    /// Only those of this level, without the props, and all of the flights.
    Layout pieces;
    /// From the top down: the carriageway and the sidewalks, if there are any, and then the smallest first.
    std::vector<Ground> stack;
    bool hasRoads = false;
    /// There is no level under it.
    bool lowest = true;
    Area openings;
};

/// Shapes a line of text, centred on the origin, as large as fits within `room`.
using Lettering = std::vector<Triangle> (*)(const std::string& text, Point room);

/// Everything on the stage that never moves, apart from the props, as triangles.
struct Scenery {
    /// Without a way to write, shop signs stay blank.
    explicit Scenery(const Layout& layout, const Streetscape& streets = {}, Level top = kEveryLevel,
                     Lettering writing = nullptr);

    /// Lifts all that is added from now on.
    void setElevation(Metres elevation);
    /// Makes pieces of the grounds and the paint that have been added since the last.
    void endSurfaces();

    Lettering lettering;
    /// Indexed by `GroundPattern`.
    std::vector<PiecewiseMesh> grounds;
    /// Blended over the grounds: lane lines, borders and marked places.
    PiecewiseMesh paint;
    PiecewiseMesh solids;
    PiecewiseMesh windows;
    PiecewiseMesh shopFronts;
    /// What stands on the ground, and so darkens it nearby.
    Area footings;
    /// Of the level that has those footings.
    Metres footingsElevation;
    /// Of the lowest level, and of the land that lies round it.
    Metres baseElevation;
    Colour land;
};

Colour colourOf(const Ground& ground);
Colour colourOf(const Building& building);
/// Whether any ground has walls round it.
bool isFloorPlan(const Layout& layout);
/// Of all that lies beyond the grounds: a plain board under a floor plan, otherwise open country.
Colour landColour(const Layout& layout);
/// Nothing for a place that is not marked. Exits always are.
std::optional<Colour> markingOf(const Place& place);

struct WallBlock {
    Area plan;
    Metres height;
    Colour colour;
};

/// The walls and the walls of floor plans, with their doorways cut out.
std::vector<WallBlock> wallBlocks(const Layout& layout);

// These take heights from the elevation that the scenery is set to.
void addGrounds(Scenery& scenery, const Tier& tier);
/// A flat, convex piece of ground that need not be level, and hides what is behind it as a solid does.
void addSurface(Scenery& scenery, std::span<const Point3> corners, Surface surface, std::optional<Colour> colour = {});
/// Kerbs, rims and lane lines, which follow from what lies next to what.
void addEdgings(Scenery& scenery, const Tier& tier);
/// The line has the road on its right. A dropped kerb is flush, for a crossing.
void addKerb(Scenery& scenery, const std::vector<Point>& line, bool dropped);
void addBuildings(Scenery& scenery, const Tier& tier);
void addWalls(Scenery& scenery, const Layout& layout);
void addRails(Scenery& scenery, const Layout& layout);
/// What a floor has that is not the lowest: its thickness, and railings where one could fall off.
void addSlab(Scenery& scenery, const Tier& tier);
void addFlight(Scenery& scenery, const Flight& flight, Metres rise);
/// Kerbs, paint and traffic lights.
void addStreets(Scenery& scenery, const Streetscape& streets);
void addBridgesAndTunnels(Scenery& scenery, const Layout& layout, const RoadNetwork& network);

inline constexpr double kGauge = 1.5;
inline constexpr double kTrackBedWidth = 3.2;
inline constexpr Colour kBallastColour = rgb(0x8a837c);
inline constexpr Colour kDoorColour = rgb(0xc4763c);
inline constexpr Colour kConcrete = rgb(0xd9d6d0);
inline constexpr Colour kTreadColour = rgb(0xcfc6b8);
inline constexpr std::uint8_t kLandContrast = 30;

/// Two leaves that slide apart. `openness` runs from 0 to 1.
void addDoorLeaves(TriangleMesh& mesh, const Layout& layout, const Door& door, double openness);

/// The polygons must not overlap.
double squareMetresOf(const Area& area);
/// Fills any area with a level face.
void addArea(TriangleMesh& mesh, const Area& area, double height, const Coat& coat);

} // namespace troupe
