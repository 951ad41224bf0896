#include "core/stage/terrain.h"

#include "core/stage/doorways.h"
#include "core/stage/messages.h"
#include "core/stage/solid_regions.h"
#include "core/stage/solids.h"
#include "core/stage/survey.h"

#include <algorithm>
#include <ranges>

namespace troupe {
namespace {

// In metres.
/// Nobody walks under a floor or a flight that is lower than this.
constexpr double kHeadroom = 2;
/// What stands beside a flight.
constexpr double kRail = 0.05;
/// The underside is shut for at least this far beyond the seam, so that no wall beneath is felt by those above.
constexpr double kShutBeyondSeam = 0.6;
/// A flight bridges a gap this wide between its end and the floor.
constexpr double kApron = 0.1;
/// How far a tread laps over the floor, for the two to be one shape.
constexpr double kLap = 0.01;

template <typename Piece>
auto piecesOn(Level level, const std::vector<Piece>& pieces) {
    return pieces | std::views::filter([level](const Piece& piece) { return piece.level == level; });
}

/// The part of a level that a flight takes up: its low underside, or its opening. Empty if it passes above or below.
Ring wellOf(const Tread& tread, Level level) {
    if (level < tread.lower || level > tread.upper) {
        return {};
    }
    const double low = std::max(tread.toSeam + kShutBeyondSeam, tread.run * kHeadroom / tread.rise.value);
    return tread.part(0, level == tread.lower ? std::min(tread.run, low) : tread.run, kRail);
}

/// Where the grounds of two levels leave no headroom between them, the smaller has the space, as on one level.
Area displacedOn(Level level, const Layout& survey) {
    Area displaced;
    for (const Ground& other : survey.grounds) {
        const double gap = std::abs((survey.elevationOf(other.level) - survey.elevationOf(level)).value);
        if (other.level == level || gap >= kHeadroom) {
            continue;
        }
        const Region intruder(other.area);
        for (const Ground& ground : piecesOn(level, survey.grounds)) {
            const Region own(ground.area);
            if (std::pair(intruder.squareMetres(), level) < std::pair(own.squareMetres(), other.level)) {
                std::ranges::copy(intruder.within(own).area(), std::back_inserter(displaced));
            }
        }
    }
    return displaced;
}

/// Sidewalks count as paving and carriageways as asphalt, and crosswalks also as crossings.
Region withStreets(const Region& ground, const Streets& streets, const std::vector<Surface>& surfaces) {
    const Region paved(streets.paved());
    if (surfaces.empty()) {
        return ground.plus(paved);
    }
    const auto has = [&](Surface surface) { return std::ranges::find(surfaces, surface) != surfaces.end(); };
    const Region carriageway(streets.carriageway());
    if (has(Surface::Paving)) {
        const Region all = ground.plus(paved);
        return all.minus(Region(has(Surface::Asphalt)    ? Area{}
                                : has(Surface::Crossing) ? streets.offLimits()
                                                         : streets.carriageway()));
    }
    const Region crossings(has(Surface::Crossing) ? streets.crosswalkCover() : Area{});
    return ground.minus(paved).plus(has(Surface::Asphalt) ? carriageway.plus(crossings) : crossings.within(paved));
}

std::vector<Region> solidsOn(Level level, const Layout& survey) {
    const Doorways doorways(survey);
    std::vector<Region> solids;
    for (const Building& building : piecesOn(level, survey.buildings)) {
        solids.emplace_back(building.area);
    }
    for (const Wall& wall : piecesOn(level, survey.walls)) {
        solids.push_back(wallRegion(wall, doorways.doorsIn(wall)));
    }
    for (const Prop& prop : piecesOn(level, survey.props)) {
        solids.emplace_back(prop.footprint);
    }
    solids.emplace_back(displacedOn(level, survey));
    return solids;
}

std::optional<Message> solidAt(const Layout& survey, Position position) {
    const auto [point, level] = position;
    for (const Prop& prop : piecesOn(level, survey.props)) {
        if (contains(prop.footprint, point)) {
            return messages::kTheProp(prop.name);
        }
    }
    for (const Wall& wall : piecesOn(level, survey.walls)) {
        if (overlap(boxAround(wall.line, 2 * wall.thickness.value), {point, point}) &&
            contains(wallOutline(wall, survey.doors), point)) {
            return messages::kTheWall(wall.name);
        }
    }
    for (const Building& building : piecesOn(level, survey.buildings)) {
        if (contains(building.area, point)) {
            return messages::kTheBuilding(building.name);
        }
    }
    for (const Ground& ground : piecesOn(level, survey.grounds)) {
        if (ground.surface == Surface::Water && contains(ground.area, point)) {
            return messages::kTheWater(ground.name);
        }
    }
    return std::nullopt;
}

bool isNearOutline(const Area& area, Point point, Metres margin) {
    return std::ranges::any_of(area, [&](const Polygon& polygon) {
        return contains(polygon.outline, point) || distance(nearestIn({{polygon.outline}}, point), point) <= margin;
    });
}

} // namespace

Terrain::Terrain(Layout survey, Streets streets)
    : survey_(std::move(survey)), flights_(survey_), streets_(std::move(streets)) {}

std::vector<Floor> Terrain::walkable(const std::vector<Surface>& surfaces) const {
    std::vector<Floor> floors;
    for (const Level level : levelsOf(survey_)) {
        floors.push_back({level, walkableOn(level, surfaces)});
    }
    return floors;
}

Area Terrain::walkableOn(Level level, const std::vector<Surface>& surfaces) const {
    Region floor = dryGround(survey_.grounds, level, surfaces);
    if (level == Level::Ground && !streets_.empty()) {
        floor = withStreets(floor, streets_, surfaces);
    }
    std::vector<Region> solids = solidsOn(level, survey_);
    std::vector<Region> treads;
    for (const Tread& tread : flights_.all()) {
        solids.emplace_back(wellOf(tread, level));
        if (level == tread.lower) {
            floor = floor.plus(Region(tread.part(-kApron, 0)));
            treads.emplace_back(tread.part(-kLap, tread.toSeam));
        } else if (level == tread.upper) {
            floor = floor.plus(Region(tread.part(tread.run, tread.run + kApron)));
            treads.emplace_back(tread.part(tread.toSeam, tread.run + kLap));
        }
    }
    floor = floor.minus(Region::unionOf(std::move(solids)));
    return treads.empty() ? floor.area() : floor.plus(Region::unionOf(std::move(treads))).area();
}

Metres Terrain::elevationAt(Position position) const {
    const Tread* tread = flights_.at(position);
    return tread != nullptr ? tread->elevationAt(position.point) : survey_.elevationOf(position.level);
}

Message Terrain::obstructionAt(Position position) const {
    const auto [point, level] = position;
    if (!std::isfinite(point.x + point.y)) {
        return messages::kOffTheGround();
    }
    if (const auto solid = solidAt(survey_, position)) {
        return messages::kInsidePiece(*solid);
    }
    for (std::size_t index = 0; index < survey_.flights.size(); ++index) {
        const Tread& tread = flights_.all()[index];
        if (const Ring well = wellOf(tread, level); !well.empty() && contains(well, point)) {
            const Message flight = nameOf(survey_.flights[index]);
            return level == tread.lower ? messages::kUnderFlight(flight) : messages::kInOpeningOf(flight);
        }
    }
    if (contains(displacedOn(level, survey_), point)) {
        return messages::kNoHeadroom();
    }
    for (const Ground& ground : piecesOn(level, survey_.grounds)) {
        if (isNearOutline(ground.area, point, {})) {
            return messages::kInHoleOf(messages::kTheGround(ground.name));
        }
    }
    return messages::kOffTheGround();
}

bool Terrain::isOverGround(Position position, Metres margin) const {
    const auto isNear = [&](const Ground& ground) {
        return ground.level == position.level && isNearOutline(ground.area, position.point, margin);
    };
    return std::ranges::any_of(survey_.grounds, isNear) ||
           (position.level == Level::Ground && !streets_.empty() &&
            distance(nearestIn(streets_.paved(), position.point), position.point) <= margin);
}

} // namespace troupe
