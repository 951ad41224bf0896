#pragma once

#include "editors/stage/stage_tool.h"

#include <span>

namespace troupe {

enum class ToolId : std::uint8_t {
    Select,
    Ruler,
    Ground,
    Road,
    Crossing,
    Lights,
    Building,
    Wall,
    Room,
    Door,
    Stairs,
    Place,
    Exit,
    Queue,
    Path,
    Crowd,
    Arrivals,
    Traffic,
    Camera,
    Measure,
    Stamp,
    Scale
};

struct ToolEntry {
    ToolId id;
    /// Of its icon, its button and its stencil.
    const char* name;
    /// With the keyboard on the stage, this letter takes it up; of tools that share one, each in turn. Zero for those
    /// that have no button.
    char key;
    const char* label;
    const char* hint;

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString advice() const;
};

std::span<const ToolEntry> toolTable();
const ToolEntry& entryOf(ToolId id);
/// `measured` is given the two ends that the measuring tools find.
std::unique_ptr<StageTool> makeTool(ToolId id, ToolBench& bench, const std::function<void(Point, Point)>& measured);

} // namespace troupe
