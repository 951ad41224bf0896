#include "core/exchange/dxf/curves.h"
#include "core/exchange/dxf/furniture.h"
#include "core/exchange/dxf/messages.h"
#include "core/exchange/dxf/name_words.h"
#include "core/exchange/dxf/walls.h"
#include "core/exchange/named_table.h"
#include "core/stage/region.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr Metres kSmallestPlan{1};
constexpr Metres kLargestPlan{20'000};
/// Beyond the coordinates of any national grid.
constexpr Metres kFurthest{1e8};
constexpr std::size_t kMostWallLines = 60'000;
/// Half the widest opening in an outer wall that still leaves the floor enclosed.
constexpr Metres kOpening{1.6};
/// Half the widest opening that parts two rooms although it has no door.
constexpr Metres kDoorway{0.52};
constexpr double kOutsideMargin = 5;
constexpr double kExitSide = 1.4;
constexpr Metres kTolerance{0.01};
/// In square metres.
constexpr double kSmallestRoom = 1.2;

Ring ringOf(const Box& box, double margin) {
    const Point low = box.low - Point{margin, margin};
    const Point high = box.high + Point{margin, margin};
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Ring exitAround(Point point) {
    return ringOf({point, point}, kExitSide / 2);
}

/// Without the parts that are narrower than twice the margin.
Region withoutNecks(const Region& region, Metres margin) {
    return region.grown(-margin, Corners::Sharp).grown(margin, Corners::Sharp).within(region);
}

/// GEOS would hold every ring against all the others. In a region without necks, they are too far apart to come to
/// meet.
Area simplifiedByRings(const Region& region) {
    const auto simplify = [](Ring& ring) {
        if (Area simple = Region::ofValid({{ring}}).simplified(kTolerance).area(); !simple.empty()) {
            const bool isHole = signedArea(ring) < 0;
            ring = std::move(simple.front().outline);
            if (isHole) {
                std::ranges::reverse(ring);
            }
        }
    };
    Area area = region.area();
    for (Polygon& polygon : area) {
        simplify(polygon.outline);
        std::ranges::for_each(polygon.holes, simplify);
    }
    return area;
}

/// The first line that is not the size of the room. Empty if there is none.
std::string nameIn(const DrawingLabel& label) {
    for (const std::string& line : splitCell(label.text, "\n")) {
        if (!hasWord(line, "m²|m|qm|sqm|sf|ft²|sq")) {
            return line;
        }
    }
    return {};
}

class StageFinder {
public:
    StageFinder(const Drawing& drawing, const DrawingChoices& choices) : drawing_(drawing), choices_(choices) {}

    DrawnStage find() && {
        measure();
        addWallsAndDoors();
        addOutlines();
        addGrounds();
        addRooms();
        addExits();
        layout_.props = findProps(strokesOf(LayerKind::Props), drawing_.symbols);
        return std::move(stage_);
    }

private:
    void warn(Message message) { stage_.warnings.push_back({Severity::Warning, {drawing_.file}, std::move(message)}); }

    [[nodiscard]] std::vector<Stroke> inMetres(const DrawingLayer& layer) const {
        std::vector<Stroke> strokes;
        std::ranges::transform(layer.strokes, std::back_inserter(strokes),
                               [&](const Stroke& stroke) { return mapped(stroke, {{scale_, 0}, {0, scale_}}); });
        return strokes;
    }

    [[nodiscard]] std::vector<const DrawingLayer*> layersOf(LayerKind kind) const {
        std::vector<const DrawingLayer*> layers;
        for (std::size_t index = 0; index < drawing_.layers.size(); ++index) {
            if (choices_.kinds[index] == kind) {
                layers.push_back(&drawing_.layers[index]);
            }
        }
        return layers;
    }

    [[nodiscard]] std::vector<Stroke> strokesOf(LayerKind kind) const {
        std::vector<Stroke> strokes;
        for (const DrawingLayer* layer : layersOf(kind)) {
            std::ranges::move(inMetres(*layer), std::back_inserter(strokes));
        }
        return strokes;
    }

    Area outlinesOn(const DrawingLayer& layer) {
        Area outlines = outlinesOf(inMetres(layer));
        if (outlines.empty() && !layer.strokes.empty()) {
            warn(messages::kDxfNoOutlines(layer.name));
        }
        return outlines;
    }

    void measure() {
        const Box used = boundsOfUsed(drawing_, choices_.kinds);
        if (used.empty()) {
            throw Failure({drawing_.file}, messages::kDxfNothingChosen());
        }
        stage_.bounds = {used.low * scale_, used.high * scale_};
        const Metres span{longerSideOf(stage_.bounds)};
        if (!(span >= kSmallestPlan && span <= kLargestPlan && length(stage_.bounds.centre()) < kFurthest.value)) {
            throw Failure({drawing_.file}, messages::kDxfWrongSize(nameOf(choices_.unit), span));
        }
    }

    void addWallsAndDoors() {
        std::vector<Stroke> strokes = strokesOf(LayerKind::Walls);
        std::size_t lines = 0;
        for (const Stroke& stroke : strokes) {
            lines += stroke.bends.empty() ? stroke.points.size() - 1 : stroke.bends.size();
        }
        if (lines > kMostWallLines) {
            throw Failure({drawing_.file}, messages::kDxfTooManyWalls(kMostWallLines));
        }
        const std::vector<Stroke> doorStrokes =
            layersOf(LayerKind::Doors).empty() ? takeDoorsFrom(strokes) : strokesOf(LayerKind::Doors);
        FoundWalls walls = findWalls(strokes);
        FoundDoors found = findDoors(doorStrokes, drawing_.symbols, walls);
        if (!found.lost.empty()) {
            warn(messages::kDxfDoorsLost(found.lost.size(), found.lost.front()));
        }
        doors_ = std::move(found.doors);
        for (const Strip& wall : walls.straight) {
            layout_.walls.push_back({{}, {wall.from, wall.to}, {wall.width}, choices_.wallHeight});
        }
        for (std::vector<Point>& curve : walls.curved) {
            layout_.walls.push_back({{}, std::move(curve), {kThinWall}, choices_.wallHeight});
        }
        std::vector<Region> solids;
        solids.reserve(layout_.walls.size() + doors_.size());
        for (const Wall& wall : layout_.walls) {
            solids.push_back(Region::along(wall.line, wall.thickness));
        }
        for (const Strip& door : doors_) {
            layout_.doors.push_back({{}, door.from, door.to});
            solids.emplace_back(door.outline());
        }
        partitions_ = Region::unionOf(std::move(solids));
    }

    void addOutlines() {
        for (const DrawingLayer* layer : layersOf(LayerKind::Buildings)) {
            for (Polygon& outline : outlinesOn(*layer)) {
                layout_.buildings.push_back({{nameWithin(outline)}, {std::move(outline)}});
            }
        }
        for (const DrawingLayer* layer : layersOf(LayerKind::Rooms)) {
            for (Polygon& outline : outlinesOn(*layer)) {
                layout_.places.push_back({{nameWithin(outline)}, {}, {std::move(outline)}});
            }
        }
    }

    /// What the walls enclose, up to their outer faces.
    [[nodiscard]] Region enclosed() const {
        Area whole = partitions_.grown(kOpening, Corners::Sharp).area();
        std::ranges::for_each(whole, [](Polygon& polygon) { polygon.holes.clear(); });
        return Region(simplifiedByRings(withoutNecks(Region(whole).grown(-kOpening, Corners::Sharp), kDoorway)));
    }

    void addGrounds() {
        const Region floor = enclosed();
        floor_ = floor.area();
        Region drawn;
        for (const DrawingLayer* layer : layersOf(LayerKind::Ground)) {
            if (const Region region(outlinesOn(*layer)); !region.empty()) {
                const bool isIndoors = region.within(floor).squareMetres() > region.squareMetres() / 2;
                layout_.grounds.push_back(
                    {{isIndoors ? "Floor" : layer->name}, region.area(), isIndoors ? Surface::Floor : Surface::Paving});
                drawn = drawn.plus(region);
                hasFloor_ = hasFloor_ || (isIndoors && floor.minus(region).grown(-kTolerance, Corners::Sharp).empty());
            }
        }
        if (layout_.grounds.empty() && layout_.walls.empty() && layout_.buildings.empty() && layout_.places.empty()) {
            throw Failure({drawing_.file}, messages::kDxfNothingChosen());
        }
        if (!floor.empty() && !hasFloor_) {
            layout_.grounds.push_back({{"Floor"}, floor_, Surface::Floor});
        }
        const bool hasOutside = !drawn.minus(floor.grown(Metres{1}, Corners::Sharp)).empty();
        if (choices_.level.empty() && !hasOutside) {
            layout_.grounds.push_back({{"Outside"}, {{ringOf(stage_.bounds, kOutsideMargin)}}});
        } else if (layout_.grounds.empty()) {
            layout_.grounds.push_back({{"Floor"}, {{ringOf(stage_.bounds, 0)}}, Surface::Floor});
        }
    }

    /// The largest label that has words, or else the largest number.
    [[nodiscard]] std::string nameWithin(const Polygon& polygon, std::initializer_list<LayerKind> kinds = {
                                                                     LayerKind::Labels, LayerKind::Rooms,
                                                                     LayerKind::Walls, LayerKind::Buildings}) const {
        const Area area{polygon};
        std::string best;
        std::pair<bool, double> bestRank{false, -1};
        for (const LayerKind kind : kinds) {
            for (const DrawingLayer* layer : layersOf(kind)) {
                for (const DrawingLabel& label : layer->labels) {
                    std::string name = contains(area, label.point * scale_) ? nameIn(label) : "";
                    const std::pair rank(name.find_first_not_of("0123456789.,- ") != std::string::npos, label.height);
                    if (!name.empty() && rank > bestRank) {
                        best = std::move(name);
                        bestRank = rank;
                    }
                }
            }
        }
        return best;
    }

    /// If no layer outlines them, the rooms are the spaces between the walls.
    void addRooms() {
        if (layout_.places.empty()) {
            for (Polygon& room : simplifiedByRings(withoutNecks(Region(floor_).minus(partitions_), kDoorway))) {
                if (signedArea(room.outline) >= kSmallestRoom) {
                    layout_.places.push_back({{nameWithin(room)}, {}, {std::move(room)}});
                }
            }
        }
        const Region floor(floor_);
        for (Place& place : layout_.places) {
            const Region region(place.area);
            place.role =
                floor_.empty() || region.within(floor).squareMetres() > region.squareMetres() / 2 ? "Room" : "";
        }
    }

    void addExit(Polygon outline) {
        layout_.places.push_back({{nameWithin(outline, {LayerKind::Exits})}, "Exit", {std::move(outline)}});
        exits_.push_back(layout_.places.back().area.front());
    }

    /// If no layer holds them, there is one outside each outer door.
    void addExits() {
        std::vector<Stroke> strokes = strokesOf(LayerKind::Exits);
        for (Polygon& outline : outlinesOf(strokes)) {
            if (signedArea(outline.outline) >= kExitSide / 3) {
                addExit(std::move(outline));
            }
        }
        for (const DrawnFigure& sign : figuresOf(strokes, drawing_.symbols)) {
            if (exits_.empty() || length(nearestIn(exits_, sign.box.middle()) - sign.box.middle()) > kExitSide / 2) {
                addExit({exitAround(sign.box.middle())});
            }
        }
        if (!exits_.empty() || !choices_.level.empty() || floor_.empty()) {
            return;
        }
        for (const Strip& door : doors_) {
            for (const double side : {-1.0, 1.0}) {
                const Point out = leftOf(door.along()) * side;
                if (!contains(floor_, door.middle() + out * (door.width + 2 * kExitSide)) &&
                    !contains(floor_, door.middle() + out * (door.width + kExitSide))) {
                    const Point start = door.middle() + out * (door.width / 2 + kExitSide);
                    addExit({Strip{start, start + out * kExitSide, std::max(door.span(), kExitSide)}.outline()});
                }
            }
        }
        if (exits_.empty()) {
            warn(messages::kDxfNoExit());
        }
    }

    const Drawing& drawing_;
    const DrawingChoices& choices_;
    double scale_ = metresIn(choices_.unit);
    DrawnStage stage_;
    Layout& layout_ = stage_.layout;
    std::vector<Strip> doors_;
    /// The walls, with their doors shut.
    Region partitions_;
    Area floor_;
    bool hasFloor_ = false;
    Area exits_;
};

} // namespace

DrawnStage stageOf(const Drawing& drawing, const DrawingChoices& choices) {
    return StageFinder(drawing, choices).find();
}

} // namespace troupe
