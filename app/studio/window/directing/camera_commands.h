#pragma once

namespace troupe {

class SidePanel;
struct WindowParts;

/// Joins the camera panel, the timeline's lane of cameras and the viewport, and adds their commands to the Direct menu.
void addCameraCommands(const WindowParts& parts, SidePanel& side);

} // namespace troupe
