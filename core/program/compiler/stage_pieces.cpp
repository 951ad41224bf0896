#include "core/program/compiler/directing.h"
#include "core/program/compiler/piece_reader.h"
#include "core/program/compiler/signals.h"

#include <algorithm>

namespace troupe {

void defineGround(Context& context, Declaration& declaration) {
    PieceReader reader(context, declaration);
    auto ground = reader.begin<Ground>();
    ground.area = reader.area();
    ground.colour = reader.colour();
    reader.readChoice("surface", ground.surface);
    reader.readLength("walls", ground.wallHeight);
    context.program.header.layout.grounds.push_back(std::move(ground));
}

void defineBuilding(Context& context, Declaration& declaration) {
    PieceReader reader(context, declaration);
    auto building = reader.begin<Building>();
    building.area = reader.area();
    building.colour = reader.colour();
    reader.readChoice("facade", building.facade);
    reader.readLength("height", building.height);
    context.program.header.layout.buildings.push_back(std::move(building));
}

void defineWall(Context& context, Declaration& declaration) {
    PieceReader reader(context, declaration);
    auto wall = reader.begin<Wall>();
    if (const Node* along = context.requiredClause(declaration, "along", "along [(0, 0), (10, 0)]")) {
        wall.line = reader.constants().line((*along)["value"]).value_or(wall.line);
    }
    wall.colour = reader.colour();
    reader.readLength("thickness", wall.thickness);
    reader.readLength("height", wall.height);
    context.program.header.layout.walls.push_back(std::move(wall));
}

void definePlace(Context& context, Declaration& declaration) {
    Program& program = context.program;
    Casting& casting = program.castings[declaration.index];
    PieceReader reader(context, declaration);
    auto place = reader.begin<Place>();
    place.role = casting.role.valid() ? program[casting.role].name : "";
    place.area = reader.area();
    place.colour = reader.colour();
    casting.firstPiece = static_cast<std::uint32_t>(program.header.layout.places.size());
    program.header.layout.places.push_back(std::move(place));
}

void definePath(Context& context, Declaration& declaration) {
    std::vector<DrawnPath>& paths = context.program.header.layout.paths;
    PieceReader reader(context, declaration);
    auto path = reader.begin<DrawnPath>();
    path.line = reader.course();
    path.rails = declaration.node->clause("rails") != nullptr;
    context.program.castings[declaration.index].firstPiece = static_cast<std::uint32_t>(paths.size());
    paths.push_back(std::move(path));
}

void defineDoor(Context& context, Declaration& declaration) {
    Program& program = context.program;
    Casting& casting = program.castings[declaration.index];
    PieceReader reader(context, declaration);
    auto door = reader.begin<Door>();
    if (const Node* span = context.requiredClause(declaration, "from", "from (2, 0) to (3, 0)")) {
        door.from = reader.constants().point((*span)["from"]).value_or(Point{});
        door.to = reader.constants().point((*span)["to"]).value_or(Point{});
    }
    Metres width;
    reader.readLength("width", width);
    if (width > Metres{} && door.from != door.to) {
        const Point middle = (door.from + door.to) / 2;
        const Point half = (door.to - door.from) / length(door.to - door.from) * (width.value / 2);
        door.from = middle - half;
        door.to = middle + half;
    }
    door.open = std::get<bool>(fixedAttribute(context, casting, 0, program.core.open));
    casting.firstPiece = static_cast<std::uint32_t>(program.header.layout.doors.size());
    program.header.layout.doors.push_back(std::move(door));
}

void defineCameras(Context& context) {
    std::vector<Declaration*> declarations = context.symbols.all("camera");
    std::ranges::sort(declarations, {},
                      [](const Declaration* each) { return std::pair(each->file, each->node->range.begin); });
    for (const Declaration* declaration : declarations) {
        constexpr Metres kEyeLevel{1.6};
        PieceReader reader(context, *declaration);
        const std::size_t errorsBefore = context.diagnostics.size();
        const Node* driven = declaration->node->clause("driven");
        const auto point = [&](std::string_view form, std::string_view example, Point3 usual) {
            const bool isLeftToSignals = driven != nullptr && declaration->node->clause(form) == nullptr;
            return isLeftToSignals ? usual : reader.raisedPoint(form, example, {usual.z});
        };
        NamedCamera camera{declaration->name, point("at", "at (10, -10) height 6 m", {0, -10, kEyeLevel.value}),
                           point("looks", "looks at (0, 0)", {})};
        camera.driven = driven != nullptr;
        if (camera.driven) {
            driveCamera(context, *declaration, *driven);
        }
        reader.readLength("lens", camera.focalLength);
        if (camera.eye == camera.target && context.diagnostics.size() == errorsBefore) {
            context.error(declaration->origin(), messages::kCameraLooksAtItself());
        }
        readCameraMoves(context, *declaration, camera);
        context.program.header.layout.cameras.push_back(std::move(camera));
    }
}

void chooseOrigin(Context& context) {
    Layout& layout = context.program.header.layout;
    Box bounds;
    for (const Ground& ground : layout.grounds) {
        if (const Box own = boundsOf(ground.area); !own.empty()) {
            bounds.include(own.low);
            bounds.include(own.high);
        }
    }
    for (const Road& road : layout.roads) {
        std::ranges::for_each(road.line, [&](Point point) { bounds.include(point); });
    }
    layout.origin = bounds.empty() ? Point{} : Point{std::round(bounds.centre().x), std::round(bounds.centre().y)};
}

} // namespace troupe
