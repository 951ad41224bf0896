#include "core/report/drawing/floor_plan.h"

#include "core/base/round_step.h"
#include "core/report/drawing/scale.h"
#include "core/report/messages.h"
#include "core/stage/doorways.h"
#include "core/stage/roads/road_network.h"
#include "core/stage/segment.h"
#include "core/stage/solids.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

// In pixels.
constexpr double kPadding = 20;
constexpr double kTallest = 640;
constexpr double kMarginBelow = 48;

template <typename Piece>
std::vector<const Piece*> on(Level level, const std::vector<Piece>& pieces) {
    std::vector<const Piece*> found;
    for (const Piece& piece : pieces) {
        if (piece.level == level) {
            found.push_back(&piece);
        }
    }
    return found;
}

double sizeOf(const Area& area) {
    double size = 0;
    for (const Polygon& polygon : area) {
        size += std::abs(signedArea(polygon.outline));
    }
    return size;
}

template <typename Piece>
std::vector<const Piece*> largestFirst(Level level, const std::vector<Piece>& pieces) {
    std::vector<const Piece*> found = on(level, pieces);
    std::ranges::stable_sort(found, std::greater(), [](const Piece* piece) { return sizeOf(piece->area); });
    return found;
}

bool reaches(const Flight& flight, Level level) {
    return flight.level == level || flight.upper == level;
}

/// The places that lie within the area and are clearly smaller, as rooms in a wing are.
std::vector<const Place*> placesWithin(const Area& area, const std::vector<const Place*>& places) {
    const double size = sizeOf(area);
    std::vector<const Place*> found;
    std::ranges::copy_if(places, std::back_inserter(found), [&](const Place* place) {
        return !place->area.empty() && sizeOf(place->area) < 0.8 * size &&
               contains(area, boundsOf(place->area).centre());
    });
    return found;
}

/// Where people and vehicles can be. Buildings are only a backdrop, unless there is nothing else.
Box boundsOn(Level level, const Layout& layout) {
    Box bounds;
    const auto include = [&](const std::vector<Point>& points, double margin = 0) {
        if (!points.empty()) {
            const Box box = boxAround(points, margin);
            bounds.include(box.low);
            bounds.include(box.high);
        }
    };
    for (const Ground* ground : on(level, layout.grounds)) {
        forEachRing(ground->area, include);
    }
    for (const Road* road : on(level, layout.roads)) {
        include(road->line, road->laneWidth.value * (road->lanesAlong + road->lanesAgainst) / 2 + road->sidewalk.value);
    }
    for (const Building* building : bounds.empty() ? on(level, layout.buildings) : std::vector<const Building*>()) {
        forEachRing(building->area, include);
    }
    for (const Flight& flight : layout.flights) {
        include(reaches(flight, level) && !bounds.empty() ? outlineOf(flight) : Ring());
    }
    return bounds;
}

/// Mostly white, so that lines and names show on it.
std::string paled(Colour colour) {
    const auto pale = [](std::uint8_t part) { return static_cast<std::uint8_t>(255 - (255 - part) * 2 / 5); };
    return formatColour({pale(colour.red), pale(colour.green), pale(colour.blue)});
}

/// Treads, and an arrow that points upstairs.
Markup flightAt(Point foot, Point head, double width, FlightKind kind) {
    const Point ahead = unit(head - foot);
    const Point side = turnedLeft(ahead) * (width / 2);
    const int treads = kind == FlightKind::Stairs ? static_cast<int>(length(head - foot) / 4) : 0;
    Trace lines;
    for (int tread = 1; tread < treads; ++tread) {
        const Point middle = foot + (head - foot) * tread / treads;
        lines.line(middle - side, middle + side);
    }
    const Point barb = turnedLeft(ahead) * std::min(4.0, width / 3);
    Trace arrow;
    arrow.line(foot, head);
    arrow.line(head - ahead * 6 + barb, head);
    arrow.lineTo(head - ahead * 6 - barb);
    return lines.path("treads") + arrow.path("arrow");
}

} // namespace

Ring outlineOf(const Flight& flight) {
    const Point side = turnedLeft(unit(flight.head - flight.foot)) * (flight.width.value / 2);
    return {flight.foot - side, flight.head - side, flight.head + side, flight.foot + side};
}

std::vector<Level> levelsOf(const Layout& layout) {
    std::set<Level> levels{Level::Ground};
    for (const Storey& storey : layout.storeys) {
        levels.insert(storey.level);
    }
    std::erase_if(levels, [&](Level level) { return boundsOn(level, layout).empty(); });
    return {levels.begin(), levels.end()};
}

std::string nameOfLevel(const Page& page, const Layout& layout, Level level) {
    const auto storey = std::ranges::find(layout.storeys, level, &Storey::level);
    return storey == layout.storeys.end() ? page.say(messages::kReportGroundLevel) : storey->name;
}

LevelPlan::LevelPlan(const Page& page, const Layout& layout, Level level, const PlanNotes& notes) : level_(level) {
    fit(layout);
    drawGround(page, layout);
    drawPlaces(page, layout, notes);
    drawSolids(page, layout);
    const std::vector<Site> sites = sitesOn(layout);
    drawSites(page, sites);
    drawOpenings(page, layout, notes);
    writeNames(layout, notes, sites);
    drawMargin(page);
}

void LevelPlan::fit(const Layout& layout) {
    bounds_ = boundsOn(level_, layout);
    const Point size{std::max(bounds_.size().x, 1.0), std::max(bounds_.size().y, 1.0)};
    pixelsPerMetre_ = std::min((kFullWidth - 2 * kPadding) / size.x, kTallest / size.y);
    height_ = std::ceil(size.y * pixelsPerMetre_ + 2 * kPadding);
}

Point LevelPlan::toPixels(Point point) const {
    const Point offset = (point - bounds_.centre()) * pixelsPerMetre_;
    return {kFullWidth / 2 + offset.x, height_ / 2 - offset.y};
}

Area LevelPlan::toPixels(Area area) const {
    forEachRing(area, [&](Ring& ring) {
        std::ranges::transform(ring, ring.begin(), [&](Point point) { return toPixels(point); });
    });
    return area;
}

Markup LevelPlan::shape(const Area& area, std::string_view style, std::string_view fill) const {
    Trace trace;
    const auto follow = [&](Ring ring, bool isHole) {
        // With holes wound the other way, polygons that overlap are filled, and holes are not.
        if ((signedArea(ring) < 0) != isHole) {
            std::ranges::reverse(ring);
        }
        if (!ring.empty()) {
            trace.moveTo(toPixels(ring.front()));
            std::ranges::for_each(ring, [&](Point point) { trace.lineTo(toPixels(point)); });
            trace.close();
        }
    };
    for (const Polygon& polygon : area) {
        follow(polygon.outline, false);
        std::ranges::for_each(polygon.holes, [&](const Ring& hole) { follow(hole, true); });
    }
    return trace.path(style, fill);
}

Markup LevelPlan::explained(const Page& page, Markup markup, std::string_view style, const Wording& meaning) {
    if (!markup.empty() && std::ranges::count(legend_, style, &LegendEntry::style) == 0) {
        legend_.push_back({std::string(style), page.say(meaning)});
    }
    return markup;
}

void LevelPlan::drawGround(const Page& page, const Layout& layout) {
    for (const Ground* ground : largestFirst(level_, layout.grounds)) {
        floor_ += shape(ground->area, "ground " + std::string(nameOf(ground->surface)));
    }
    if (level_ == Level::Ground && !layout.roads.empty()) {
        Diagnostics reportedByTheRun;
        const RoadNetwork network = buildRoadNetwork(layout, reportedByTheRun);
        Area crosswalks;
        for (const Crosswalk& crosswalk : network.crosswalks) {
            crosswalks.push_back({crosswalk.outline()});
        }
        floor_ += shape(network.paved, "ground paving");
        floor_ += explained(page, shape(network.carriageway, "road"), "road", messages::kReportRoad);
        floor_ += explained(page, shape(crosswalks, "crosswalk"), "crosswalk", messages::kReportCrossing);
    }
    Trace tracks;
    for (const DrawnPath* path : on(level_, layout.paths)) {
        for (std::size_t index = 1; path->rails && index < path->line.size(); ++index) {
            tracks.line(toPixels(path->line[index - 1]), toPixels(path->line[index]));
        }
    }
    floor_ += tracks.path("rails");
}

void LevelPlan::drawPlaces(const Page& page, const Layout& layout, const PlanNotes& notes) {
    Area exits;
    for (const Place* place : largestFirst(level_, layout.places)) {
        if (notes.exits.contains(place->name)) {
            exits.insert(exits.end(), place->area.begin(), place->area.end());
        } else {
            const Markup tint = shape(place->area, "place", place->colour ? paled(*place->colour) : "none");
            tints_ += explained(page, tint, "place", messages::kReportNamedPlace);
        }
    }
    tints_ += explained(page, shape(exits, "exit"), "exit", messages::kReportExit);
}

void LevelPlan::drawSolids(const Page& page, const Layout& layout) {
    Area props;
    Area buildings;
    Area walls;
    const auto gather = [](const Area& more, Area& all) { all.insert(all.end(), more.begin(), more.end()); };
    for (const Prop* prop : on(level_, layout.props)) {
        if (!prop->footprint.empty() && length(boxAround(prop->footprint).size()) * pixelsPerMetre_ > 1.5) {
            props.push_back({prop->footprint});
        }
    }
    for (const Building* building : on(level_, layout.buildings)) {
        if (overlap(boundsOf(toPixels(building->area)), Box{{0, 0}, {kFullWidth, height_}})) {
            gather(building->area, buildings);
        }
    }
    const Doorways doorways(layout);
    for (const Wall* wall : on(level_, layout.walls)) {
        gather(wallOutline(*wall, doorways.doorsIn(*wall)), walls);
    }
    for (const Ground* ground : on(level_, layout.grounds)) {
        if (ground->wallHeight.value > 0) {
            gather(wallBand(*ground, layout, {2.5 / pixelsPerMetre_}), walls);
        }
    }
    solids_ += explained(page, shape(props, "prop"), "prop", messages::kReportObstacle);
    solids_ += explained(page, shape(buildings, "building"), "building", messages::kReportBuilding);
    solids_ += explained(page, shape(walls, "wall"), "wall", messages::kReportWall);
}

void LevelPlan::drawOpenings(const Page& page, const Layout& layout, const PlanNotes& notes) {
    Trace open;
    Trace closed;
    for (const Door* door : on(level_, layout.doors)) {
        (notes.closedDoors.contains(door->name) ? closed : open).line(toPixels(door->from), toPixels(door->to));
    }
    tints_ += explained(page, open.path("door"), "door", messages::kReportDoor);
    solids_ += explained(page, closed.path("closed"), "closed", messages::kReportClosedDoor);
    for (const Flight& flight : layout.flights) {
        if (reaches(flight, level_)) {
            floor_ += explained(page, shape({{outlineOf(flight)}}, "flight"), "flight", messages::kReportFlightKey);
            solids_ += flightAt(toPixels(flight.foot), toPixels(flight.head), flight.width.value * pixelsPerMetre_,
                                flight.kind);
        }
    }
}

std::vector<LevelPlan::Site> LevelPlan::sitesOn(const Layout& layout) const {
    constexpr std::size_t kFewestPlacesOfWide = 3;
    const std::vector<const Place*> places = on(level_, layout.places);
    std::vector<Site> sites;
    for (const MeasureSite* each : on(level_, layout.measureSites)) {
        const auto known = std::ranges::find_if(
            sites, [&](const Site& site) { return site.line == each->line && site.area == each->area; });
        if (known != sites.end()) {
            known->names += ", " + each->name;
        } else {
            sites.push_back(
                {each->name, each->line, each->area, placesWithin(each->area, places).size() >= kFewestPlacesOfWide});
        }
    }
    return sites;
}

/// Areas lie under the doors and walls, which often run along their edges.
void LevelPlan::drawSites(const Page& page, const std::vector<Site>& sites) {
    for (const Site& site : sites) {
        if (site.isWide) {
            tints_ += shape(site.area, "zone");
            legend_.push_back({"zone", page.say(messages::kReportWideSite(site.names))});
            continue;
        }
        Trace line;
        if (site.line.size() == 2) {
            line.line(toPixels(site.line[0]), toPixels(site.line[1]));
        }
        tints_ += explained(page, shape(site.area, "site"), "site", messages::kReportSite);
        sites_ += explained(page, line.path("gate"), "site", messages::kReportSite);
    }
}

/// Each runs along its flight, on the side away from the nearest other, so that two in one stairwell are told apart.
void LevelPlan::nameFlights(const Layout& layout, PlanLabels& labels) const {
    constexpr double kToMiddleOfName = 9;
    constexpr double kAmpleRoom = 40;
    for (const Flight& flight : layout.flights) {
        if (!reaches(flight, level_)) {
            continue;
        }
        const Point foot = toPixels(flight.foot);
        const Point head = toPixels(flight.head);
        const Point side = turnedLeft(unit(head - foot)) * (flight.width.value / 2 * pixelsPerMetre_ + kToMiddleOfName);
        const auto roomAt = [&](Point offset) {
            double room = kAmpleRoom;
            for (const Flight& other : layout.flights) {
                if (&other != &flight && reaches(other, level_)) {
                    room = std::min(room, length(toPixels((other.foot + other.head) / 2) - (foot + head) / 2 - offset));
                }
            }
            return room;
        };
        // Stairs often stand against an outer wall.
        const Point inwards = dot(side, toPixels(bounds_.centre()) - foot) > 0 ? side : side * -1;
        const Point offset = roomAt(inwards) >= roomAt(inwards * -1) ? inwards : inwards * -1;
        if (!labels.putAlong(flight.name, {foot + offset, head + offset}, "of-place")) {
            labels.putBeside(flight.name, boundsOf(toPixels({{outlineOf(flight)}})), "of-place");
        }
    }
}

/// What matters most to a reviewer comes first, and so has the best choice of room.
void LevelPlan::writeNames(const Layout& layout, const PlanNotes& notes, const std::vector<Site>& sites) {
    PlanLabels labels({{0, 0}, {kFullWidth, height_}});
    const auto boxOf = [&](const Ring& points) { return boundsOf(toPixels({{points}})); };
    const auto putAt = [&](const std::string& name, const Area& area, std::string_view style) {
        const Area shown = toPixels(area);
        return !shown.empty() &&
               (labels.putInside(name, shown, style) || labels.putBeside(name, boundsOf(shown), style));
    };
    for (const Door* door : on(level_, layout.doors)) {
        labels.keepClear(boxOf({door->from, door->to}));
    }
    nameFlights(layout, labels);
    std::vector<const Place*> places = largestFirst(level_, layout.places);
    std::ranges::stable_partition(places, [&](const Place* place) { return notes.exits.contains(place->name); });
    // The name of a wing would mislead in one of its rooms.
    const auto putInOwnPart = [&](const Place& place) {
        Area rooms;
        for (const Place* room : placesWithin(place.area, places)) {
            rooms.insert(rooms.end(), room->area.begin(), room->area.end());
        }
        return labels.putInside(place.name, toPixels(place.area), "of-place", toPixels(std::move(rooms)));
    };
    std::vector<const Place*> cramped;
    for (const Place* place : places) {
        if (notes.exits.contains(place->name) ? !putAt(place->name, place->area, "of-exit") : !putInOwnPart(*place)) {
            cramped.push_back(place);
        }
    }
    for (const Door* door : on(level_, layout.doors)) {
        if (notes.closedDoors.contains(door->name)) {
            labels.putBeside(door->name, boxOf({door->from, door->to}), "of-door");
        }
    }
    for (const Road* road : on(level_, layout.roads)) {
        labels.putAlong(road->name, toPixels({{road->line}}).front().outline, "of-road");
    }
    // Many names beside small places would hide the plan.
    constexpr std::size_t kMostBeside = 12;
    for (const Place* place : cramped) {
        unnamed_ += cramped.size() <= kMostBeside && putAt(place->name, place->area, "of-place") ? 0 : 1;
    }
    for (const Building* building : largestFirst(level_, layout.buildings)) {
        labels.putInside(building->name, toPixels(building->area), "of-building");
    }
    names_ = labels.takeMarkup();
    for (const Site& site : sites) {
        if (!site.isWide) {
            putAt(site.names, site.line.empty() ? site.area : Area{{site.line}}, "of-site");
        }
    }
    sites_ += labels.takeMarkup();
}

void LevelPlan::drawMargin(const Page& page) {
    constexpr double kLeft = 64;
    const double metres = roundStep(80 / pixelsPerMetre_);
    const double bar = metres * pixelsPerMetre_;
    const double top = height_ + 16;
    Trace outline;
    Trace solid;
    outline.box({kLeft, top}, {kLeft + bar, top + 5});
    solid.box({kLeft, top}, {kLeft + bar / 2, top + 5});
    solid.line({kPadding + 8, top - 10}, {kPadding + 14, top + 7});
    solid.lineTo({kPadding + 8, top + 3});
    solid.lineTo({kPadding + 2, top + 7});
    names_ += outline.path("arrow") + solid.path("wall") +
              textAt({kPadding + 8, top + 20}, "middle", page.say(messages::kReportNorth)) +
              textAt({kLeft, top + 20}, "middle", "0") +
              textAt({kLeft + bar, top + 20}, "middle", withUnit(formatNumber(metres), "m"));
}

Point LevelPlan::keyCorner() const {
    return {kFullWidth / 2 - kPadding, height_};
}

std::string LevelPlan::idOf(std::string_view layer) const {
    return std::string(layer) + std::to_string(static_cast<int>(level_));
}

Markup LevelPlan::framed(const Markup& layers) const {
    return element("svg", {{"width", kFullWidth}, {"height", height_}}, layers);
}

Markup LevelPlan::drawing(const std::string& description) const {
    const auto layer = [&](std::string_view name, const Markup& content) {
        return element("g", {{"id", idOf(name)}}, content);
    };
    return picture({kFullWidth, height_ + kMarginBelow}, description,
                   framed(layer("floor", floor_) + tints_ + layer("solids", solids_) + sites_) +
                       layer("names", names_));
}

Markup LevelPlan::beneath(const Markup& overlay, const Markup& key, const std::string& description) const {
    const auto layer = [&](std::string_view name) { return leaf("use", {{"href", "#" + idOf(name)}}); };
    return picture({kFullWidth, height_ + kMarginBelow}, description,
                   framed(styled("g", "grey", layer("floor")) + overlay + layer("solids")) + layer("names") + key);
}

} // namespace troupe::reporting
