#include "editors/stage/tool_table.h"

#include "editors/stage/brush_tool.h"
#include "editors/stage/fitting_tool.h"
#include "editors/stage/measure_tool.h"
#include "editors/stage/outline_tool.h"
#include "editors/stage/piece_makers.h"
#include "editors/stage/select_tool.h"
#include "editors/stage/stamp_tool.h"

namespace troupe {
namespace {

// In the order of `ToolId`.
// clang-format off
constexpr auto kTools = std::to_array<ToolEntry>({
    {ToolId::Select, "select", 'V', QT_TRANSLATE_NOOP("StageTools", "Select"),
     QT_TRANSLATE_NOOP("StageTools", "Click to select, or drag a frame. Drag what is selected, its corners or its round handle. Double-click a corner to remove it.")},
    {ToolId::Ruler, "ruler", 'Y', QT_TRANSLATE_NOOP("StageTools", "Ruler"),
     QT_TRANSLATE_NOOP("StageTools", "Drag from one point to another.")},
    {ToolId::Ground, "ground", 'G', QT_TRANSLATE_NOOP("StageTools", "Ground"),
     QT_TRANSLATE_NOOP("StageTools", "Drag a rectangle, or click each corner and press Enter. People can walk only on grounds and sidewalks.")},
    {ToolId::Road, "road", 'R', QT_TRANSLATE_NOOP("StageTools", "Road"),
     QT_TRANSLATE_NOOP("StageTools", "Drag a straight road, or click each bend and press Enter. Roads join where they meet, and come with sidewalks.")},
    {ToolId::Crossing, "crossing", 'Z', QT_TRANSLATE_NOOP("StageTools", "Crossing"),
     QT_TRANSLATE_NOOP("StageTools", "Click on a road.")},
    {ToolId::Lights, "lights", 'L', QT_TRANSLATE_NOOP("StageTools", "Traffic lights"),
     QT_TRANSLATE_NOOP("StageTools", "Click on a junction or a crossing. The lights bring their own crosswalks.")},
    {ToolId::Building, "building", 'B', QT_TRANSLATE_NOOP("StageTools", "Building"),
     QT_TRANSLATE_NOOP("StageTools", "Drag a rectangle, or click each corner and press Enter. A building is solid: for one to go into, draw rooms.")},
    {ToolId::Wall, "wall", 'M', QT_TRANSLATE_NOOP("StageTools", "Wall"),
     QT_TRANSLATE_NOOP("StageTools", "Drag a straight wall, or click each corner and press Enter.")},
    {ToolId::Room, "room", 'O', QT_TRANSLATE_NOOP("StageTools", "Room"),
     QT_TRANSLATE_NOOP("StageTools", "Drag a rectangle, or click each corner and press Enter. It is red until it has a door.")},
    {ToolId::Door, "door", 'T', QT_TRANSLATE_NOOP("StageTools", "Door"),
     QT_TRANSLATE_NOOP("StageTools", "Click on a wall, or drag along it. To change the width, type it and press Enter.")},
    {ToolId::Stairs, "stairs", 'U', QT_TRANSLATE_NOOP("StageTools", "Stairs"),
     QT_TRANSLATE_NOOP("StageTools", "Drag from the foot to the head. They lead to the floor above, which is added if there is none.")},
    {ToolId::Place, "place", 'P', QT_TRANSLATE_NOOP("StageTools", "Place"),
     QT_TRANSLATE_NOOP("StageTools", "Drag a rectangle, or click each corner and press Enter. People can be sent to a place by its name.")},
    {ToolId::Exit, "exit", 'X', QT_TRANSLATE_NOOP("StageTools", "Exit"),
     QT_TRANSLATE_NOOP("StageTools", "Drag over the ground where people leave the stage.")},
    {ToolId::Queue, "queue", 'K', QT_TRANSLATE_NOOP("StageTools", "Queue"),
     QT_TRANSLATE_NOOP("StageTools", "Drag from the head of the queue back, or click each bend and press Enter. It gets a counter unless it starts at one.")},
    {ToolId::Path, "path", 'H', QT_TRANSLATE_NOOP("StageTools", "Path"),
     QT_TRANSLATE_NOOP("StageTools", "Drag, or click each bend and press Enter. Columns and trains follow paths.")},
    {ToolId::Crowd, "crowd", 'C', QT_TRANSLATE_NOOP("StageTools", "Crowd"),
     QT_TRANSLATE_NOOP("StageTools", "Drag to paint people onto the ground, or click on a room or a place to fill it.")},
    {ToolId::Arrivals, "arrivals", 'I', QT_TRANSLATE_NOOP("StageTools", "Arrivals"),
     QT_TRANSLATE_NOOP("StageTools", "Drag over the ground where people keep coming on stage. They make for another exit.")},
    {ToolId::Traffic, "traffic", 'J', QT_TRANSLATE_NOOP("StageTools", "Traffic"),
     QT_TRANSLATE_NOOP("StageTools", "Click on a road. The vehicles spread over all the roads, and whoever drives off is replaced.")},
    {ToolId::Camera, "camera", 'N', QT_TRANSLATE_NOOP("StageTools", "Camera"),
     QT_TRANSLATE_NOOP("StageTools", "Drag from where it stands to what it looks at.")},
    {ToolId::Measure, "measure", 'Y', QT_TRANSLATE_NOOP("StageTools", "Measure"),
     QT_TRANSLATE_NOOP("StageTools", "Click on a door, stairs, a place or a counter to measure there. Or choose above what to measure, and drag its line or its area.")},
    {ToolId::Stamp, "prop", 0, QT_TRANSLATE_NOOP("StageTools", "Put down"),
     QT_TRANSLATE_NOOP("StageTools", "Click to put it down. A drag makes a row of props, or turns a person. Ctrl with Left or Right turns it.")},
    {ToolId::Scale, "scale", 0, QT_TRANSLATE_NOOP("StageTools", "Set the scale"),
     QT_TRANSLATE_NOOP("StageTools", "Drag along something in the picture whose length you know.")},
});
// clang-format on

} // namespace

QString ToolEntry::title() const {
    return QCoreApplication::translate("StageTools", label);
}

QString ToolEntry::advice() const {
    return QCoreApplication::translate("StageTools", hint);
}

std::span<const ToolEntry> toolTable() {
    return kTools;
}

const ToolEntry& entryOf(ToolId id) {
    return kTools.at(static_cast<std::size_t>(id));
}

std::unique_ptr<StageTool> makeTool(ToolId id, ToolBench& bench, const std::function<void(Point, Point)>& measured) {
    using Outline = OutlineTool::Outline;
    using Fitting = FittingTool::Fitting;
    const auto drawing = [&](Outline outline, const OutlineTool::Maker& make, Metres width = {}, Metres height = {}) {
        return std::make_unique<OutlineTool>(bench, outline, make, width, height);
    };
    const auto stencil = [name = entryOf(id).name](ToolBench& tools, const std::vector<Point>& points) {
        makeFromStencil(tools, name, points);
    };
    const Road road;
    switch (id) {
    case ToolId::Select: return std::make_unique<SelectTool>(bench);
    case ToolId::Measure: return std::make_unique<MeasureTool>(bench);
    case ToolId::Ruler:
    case ToolId::Scale:
        return drawing(Outline::Span,
                       [measured](ToolBench&, const std::vector<Point>& ends) { measured(ends[0], ends[1]); });
    case ToolId::Ground:
    case ToolId::Place:
    case ToolId::Exit: return drawing(Outline::Closed, stencil);
    case ToolId::Arrivals: return drawing(Outline::Closed, makeArrivals);
    case ToolId::Building: return drawing(Outline::Closed, stencil, {}, Building{}.height);
    case ToolId::Room: return drawing(Outline::Closed, makeRoom, {}, Wall{}.height);
    case ToolId::Road: return drawing(Outline::Line, stencil, (road.laneWidth + road.sidewalk) * 2);
    case ToolId::Wall: return drawing(Outline::Line, stencil, Wall{}.thickness, Wall{}.height);
    case ToolId::Path: return drawing(Outline::Line, stencil);
    case ToolId::Queue: return drawing(Outline::Line, makeQueue, {0.6});
    case ToolId::Stairs: return drawing(Outline::Span, makeStairs, Flight{}.width);
    case ToolId::Camera: return drawing(Outline::Span, makeCamera);
    case ToolId::Door: return std::make_unique<FittingTool>(bench, Fitting::Door);
    case ToolId::Crossing: return std::make_unique<FittingTool>(bench, Fitting::Crossing);
    case ToolId::Lights: return std::make_unique<FittingTool>(bench, Fitting::Lights);
    case ToolId::Traffic: return std::make_unique<FittingTool>(bench, Fitting::Traffic);
    case ToolId::Crowd: return std::make_unique<BrushTool>(bench);
    case ToolId::Stamp: break;
    }
    return std::make_unique<StampTool>(bench);
}

} // namespace troupe
