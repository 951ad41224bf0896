#include "core/stage/stage.h"

#include "core/stage/doorways.h"
#include "core/stage/flight_check.h"
#include "core/stage/layout_check.h"
#include "core/stage/layout_size.h"
#include "core/stage/messages.h"
#include "core/stage/roads/road_network.h"
#include "core/stage/router.h"
#include "core/stage/sightlines.h"
#include "core/stage/solids.h"
#include "core/stage/survey.h"

#include <algorithm>

namespace troupe {
namespace {

/// In metres. A door whose ends are both this near to something solid shuts a gap, even if it cuts no wall.
constexpr double kJambSlack = 0.3;

Position localOf(Position position, const Router& router) {
    return {position.point - router.survey().origin, position.level};
}

bool hasWalkablePart(const FreeSpace& space, const Place& place) {
    const Point middle = boundsOf(place.area).centre();
    return (contains(place.area, middle) && space.mesh().locate(middle, place.level)) ||
           !space.roomIn({place.level, place.area}, 0).empty();
}

bool standsInWall(const Door& door, const Doorways& doorways, const FreeSpace& space) {
    const auto meetsSolid = [&](Point end) {
        return space.borders(door.level).nearest(end, kJambSlack) || !space.mesh().locate(end, door.level);
    };
    return (meetsSolid(door.from) && meetsSolid(door.to)) || doorways.cutsAWall(door);
}

/// A floor drawn by its size. With only one, nothing is drawn.
const Floor& randomFloor(const std::vector<Floor>& floors, RandomStream& random) {
    if (floors.size() == 1) {
        return floors.front();
    }
    std::vector<double> sizeUpTo;
    double total = 0;
    for (const Floor& floor : floors) {
        forEachRing(floor.area, [&](const Ring& ring) { total += signedArea(ring); });
        sizeUpTo.push_back(total);
    }
    return floors[std::ranges::lower_bound(sizeUpTo, (1 - random.uniform()) * total) - sizeUpTo.begin()];
}

std::optional<Point> randomPointIn(const Area& area, RandomStream& random) {
    const std::vector<Triangle> triangles = triangulate(area);
    if (triangles.empty()) {
        return std::nullopt;
    }
    std::vector<double> sizeUpTo;
    sizeUpTo.reserve(triangles.size());
    double total = 0;
    for (const auto& [first, second, third] : triangles) {
        sizeUpTo.push_back(total += cross(second - first, third - first));
    }
    const auto drawn = std::ranges::lower_bound(sizeUpTo, random.uniform() * total) - sizeUpTo.begin();
    const auto& [first, second, third] = triangles[drawn];
    const Point opposite = Segment{second, third}.at(random.uniform());
    return Segment{first, opposite}.at(std::sqrt(random.uniform()));
}

} // namespace

Stage::Stage(const Layout& layout) {
    Diagnostics faults;
    roads_ = std::make_shared<RoadNetwork>(buildRoadNetwork(layout, faults));
    router_ = std::make_unique<Router>(Terrain(surveyOf(layout), Streets(*roads_, layout, std::move(faults))));
}

Stage::~Stage() = default;

std::shared_ptr<const Stage> Stage::build(const Layout& layout, Diagnostics& diagnostics) {
    try {
        const std::size_t before = diagnostics.size();
        requireBuildableSize(layout);
        findBrokenShapes(layout, diagnostics);
        if (diagnostics.size() == before) {
            findBrokenFlights(layout, diagnostics);
        }
        if (diagnostics.size() > before) {
            return nullptr;
        }
        std::shared_ptr<const Stage> stage(new Stage(layout));
        stage->warnAbout(layout, diagnostics);
        const auto isError = [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; };
        return std::ranges::any_of(std::span(diagnostics).subspan(before), isError) ? nullptr : stage;
    } catch (const Failure& failure) {
        diagnostics.push_back(failure.diagnostic());
        return nullptr;
    }
}

bool Stage::matches(const Layout& layout) const {
    return surveyOf(layout) == router_->survey();
}

void Stage::warnAbout(const Layout& layout, Diagnostics& diagnostics) const {
    const Layout& survey = router_->survey();
    findStrayHoles(layout, diagnostics);
    router_->terrain().streets().report(layout, diagnostics);
    findUselessFlights(layout, *router_, diagnostics);
    for (std::size_t index = 0; index < survey.places.size(); ++index) {
        if (const Place& place = layout.places[index]; !hasWalkablePart(router_->openSpace(), survey.places[index])) {
            diagnostics.push_back(
                {Severity::Warning, place.declared,
                 messages::kPlaceNotWalkable(messages::kThePlace(place.name), boundsOf(place.area).centre())});
        }
    }
    const Doorways doorways(survey);
    for (std::size_t index = 0; index < survey.doors.size(); ++index) {
        if (const Door& door = layout.doors[index];
            !standsInWall(survey.doors[index], doorways, router_->openSpace())) {
            diagnostics.push_back({Severity::Warning, door.declared,
                                   messages::kDoorInNoWall(messages::kTheDoor(door.name), (door.from + door.to) / 2)});
        }
    }
}

std::optional<Message> Stage::obstructionAt(Position position) const {
    const Position local = localOf(position, *router_);
    if (router_->openSpace().mesh().locate(local.point, local.level)) {
        return std::nullopt;
    }
    return router_->terrain().obstructionAt(local);
}

std::optional<Metres> Stage::routeLength(Position from, const std::vector<PlaceId>& places, Position to,
                                         const RouteRules& rules) const {
    const Position start = localOf(from, *router_);
    const auto path = router_->path({start, places, localOf(to, *router_), router_->rulesAt(start, rules)});
    return path ? std::optional(Metres{lengthOf(*path)}) : std::nullopt;
}

std::optional<Metres> Stage::usualRouteLength(Position from, const std::vector<PlaceId>& places, Position to,
                                              const RouteRules& rules) const {
    // Bodies of about the same width share one map.
    constexpr double kWidthsPerMetre = 10;
    RouteRules shared = rules;
    shared.width = {std::ceil(plannedWidth(rules) * kWidthsPerMetre) / kWidthsPerMetre};
    const Position start = localOf(from, *router_);
    const std::optional<double> way =
        router_->lengthByField({start, places, localOf(to, *router_), router_->rulesAt(start, shared)});
    return way ? Metres{*way} : routeLength(from, places, to, rules);
}

bool Stage::canSee(Position from, Position to) const {
    std::call_once(sightlinesMade_, [&] { sightlines_ = std::make_unique<Sightlines>(router_->survey()); });
    const Position eye = localOf(from, *router_);
    const Position seen = localOf(to, *router_);
    if (eye.level == seen.level) {
        return sightlines_->clear(eye.point, seen.point, eye.level);
    }
    // Floors hide the levels from each other, apart from what a straight walk over a flight would reach.
    const Mesh& mesh = router_->openSpace().mesh();
    const auto start = mesh.locate(eye.point, eye.level);
    const auto end = start ? mesh.trace(*start, seen.point, 0) : std::nullopt;
    return end && end->level == seen.level;
}

std::optional<Position> Stage::randomSpot(PlaceId place, const RouteRules& rules, RandomStream& random) const {
    const Terrain& terrain = router_->terrain();
    const Layout& survey = terrain.survey();
    const auto space = router_->space({.rules = rules});
    const Level level = place.valid() ? survey.places[place.index()].level : randomFloor(space->floors(), random).level;
    const Area& area = place.valid() ? survey.places[place.index()].area : space->area(level);
    // Trying points of the bounding box is quick, and nearly always enough. Flights and crosswalks are no places to
    // stand about on, so they count only if that fails.
    constexpr int kTries = 200;
    const Box box = boundsOf(area);
    for (int attempt = 0; attempt < kTries && !box.empty(); ++attempt) {
        const Point point{random.uniform(box.low.x, box.high.x), random.uniform(box.low.y, box.high.y)};
        if (space->fits(point, rules.width.value, level) && (!place.valid() || contains(area, point)) &&
            terrain.flights().at({point, level}) == nullptr && !terrain.streets().isOnCrosswalk({point, level})) {
            return Position{point + survey.origin, level};
        }
    }
    const auto point = randomPointIn(space->roomIn({level, area}, rules.width.value), random);
    return point ? std::optional(Position{*point + survey.origin, level}) : std::nullopt;
}

} // namespace troupe
