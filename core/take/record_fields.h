#pragma once

#include "core/take/deliberation.h"
#include "core/take/story_records.h"

#include <concepts>
#include <type_traits>

// The fields of each record that is stored as JSON, listed once for both writing and reading.

namespace troupe {

/// `Record`, whether const or not.
template <typename Given, typename Record>
concept Is = std::same_as<std::remove_const_t<Given>, Record>;

void listFields(Is<TextRange> auto& range, auto field) {
    field("begin", range.begin)("end", range.end);
}

void listFields(Is<SourceLocation> auto& location, auto field) {
    field("file", location.file)("line", location.line)("column", location.column)("range", location.range);
}

void listFields(Is<Point> auto& point, auto field) {
    field("x", point.x)("y", point.y);
}

void listFields(Is<Point3> auto& point, auto field) {
    field("x", point.x)("y", point.y)("z", point.z);
}

void listFields(Is<Polygon> auto& polygon, auto field) {
    field("outline", polygon.outline)("holes", polygon.holes);
}

auto listPieceFields(auto& piece, auto field) {
    return field("name", piece.name)("declared", piece.declared)("level", piece.level);
}

void listFields(Is<Ground> auto& ground, auto field) {
    listPieceFields(ground, field)("area", ground.area)("surface", ground.surface);
    field("colour", ground.colour)("wall_height", ground.wallHeight);
}

void listFields(Is<Building> auto& building, auto field) {
    listPieceFields(building, field)("area", building.area)("height", building.height);
    field("facade", building.facade)("colour", building.colour);
}

void listFields(Is<Wall> auto& wall, auto field) {
    listPieceFields(wall, field)("line", wall.line)("thickness", wall.thickness);
    field("height", wall.height)("colour", wall.colour);
}

void listFields(Is<Door> auto& door, auto field) {
    listPieceFields(door, field)("from", door.from)("to", door.to)("open", door.open);
}

void listFields(Is<Place> auto& place, auto field) {
    listPieceFields(place, field)("role", place.role)("area", place.area)("colour", place.colour);
}

void listFields(Is<ModelPart> auto& part, auto field) {
    field("shape", part.shape)("centre", part.centre)("size", part.size)("turn", part.turn);
    field("colour", part.colour)("stripes", part.stripes)("finish", part.finish);
}

void listFields(Is<Model> auto& model, auto field) {
    field("name", model.name)("parts", model.parts);
}

void listFields(Is<Prop> auto& prop, auto field) {
    listPieceFields(prop, field)("role", prop.role)("point", prop.point)("heading", prop.heading);
    field("footprint", prop.footprint)("model", prop.model)("scale", prop.scale)("colour", prop.colour);
    field("portable", prop.portable);
}

void listFields(Is<DrawnPath> auto& path, auto field) {
    listPieceFields(path, field)("line", path.line)("rails", path.rails);
}

void listFields(Is<Storey> auto& storey, auto field) {
    listPieceFields(storey, field)("elevation", storey.elevation);
}

void listFields(Is<Flight> auto& flight, auto field) {
    listPieceFields(flight, field)("kind", flight.kind)("foot", flight.foot)("head", flight.head);
    field("upper", flight.upper)("width", flight.width)("speed_up", flight.speedUp)("speed_down", flight.speedDown);
    field("colour", flight.colour);
}

void listFields(Is<Road> auto& road, auto field) {
    listPieceFields(road, field)("line", road.line)("lanes_along", road.lanesAlong)("lanes_against", road.lanesAgainst);
    field("lane_width", road.laneWidth)("sidewalk", road.sidewalk)("speed_limit", road.speedLimit);
    field("priority", road.priority)("grade", road.grade);
}

void listFields(Is<Crossing> auto& crossing, auto field) {
    listPieceFields(crossing, field)("point", crossing.point)("width", crossing.width);
}

void listFields(Is<LightSite> auto& light, auto field) {
    listPieceFields(light, field)("point", light.point);
}

constexpr std::array<std::string_view, 2> namesOf(Following /*tag*/) {
    return {"turning", "travelling"};
}

void listFields(Is<CameraKey> auto& key, auto field) {
    field("tick", key.time)("eye", key.eye)("target", key.target)("focal_length", key.focalLength);
}

void listFields(Is<NamedCamera> auto& camera, auto field) {
    field("name", camera.name)("eye", camera.eye)("target", camera.target)("focal_length", camera.focalLength);
    field("keys", camera.keys)("follows", camera.follows)("following", camera.following)("driven", camera.driven);
}

void listFields(Is<MeasureSite> auto& site, auto field) {
    listPieceFields(site, field)("line", site.line)("area", site.area);
}

void listFields(Is<Cut> auto& cut, auto field) {
    field("tick", cut.time)("camera", cut.camera);
}

void listFields(Is<RenderLook> auto& look, auto field) {
    field("name", look.name)("tick", look.from)("style", look.style)("bands", look.bands);
    field("line_width", look.lineWidth)("ink", look.ink)("paper", look.paper);
}

void listFields(Is<Layout> auto& layout, auto field) {
    field("origin", layout.origin)("grounds", layout.grounds)("buildings", layout.buildings)("walls", layout.walls);
    field("doors", layout.doors)("places", layout.places)("props", layout.props)("models", layout.models);
    field("cameras", layout.cameras)("paths", layout.paths)("storeys", layout.storeys)("flights", layout.flights);
    field("driving_side", layout.drivingSide)("roads", layout.roads)("crossings", layout.crossings);
    field("lights", layout.lights)("cuts", layout.cuts)("looks", layout.looks)("measure_sites", layout.measureSites);
}

void listFields(Is<Quantity> auto& quantity, auto field) {
    field("value", quantity.value)("m", quantity.dimension.length)("s", quantity.dimension.time);
    field("rad", quantity.dimension.angle)("kg", quantity.dimension.mass);
}

void listFields(Is<Message> auto& message, auto field) {
    field("message", message.id)("pattern", message.pattern)("arguments", message.arguments);
}

void listFields(Is<CostShare> auto& share, auto field) {
    field("cost", share.cost)("amount", share.amount);
}

void listFields(Is<Alternative> auto& alternative, auto field) {
    field("label", alternative.label)("chosen", alternative.chosen)("verdict", alternative.verdict);
    field("costs", alternative.costs);
}

void listFields(Is<ConsideredNode> auto& node, auto field) {
    field("name", node.name)("title", node.title)("states", node.states)("prior", node.prior);
    field("observed", node.observed)("likelihood", node.likelihood)("unperceived", node.unperceived);
    field("belief", node.belief);
}

void listFields(Is<ConsideredOption> auto& option, auto field) {
    field("name", option.name)("expected_utility", option.expectedUtility);
}

void listFields(Is<SideRecord> auto& side, auto field) {
    field("aims", side.aims)("members", side.members);
}

void listFields(Is<DomainRecord> auto& domain, auto field) {
    field("name", domain.name)("sides", domain.sides)("links", domain.links);
}

} // namespace troupe
