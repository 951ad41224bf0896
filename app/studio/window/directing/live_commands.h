#pragma once

namespace troupe {

struct WindowParts;

/// Steering from the keyboard, the overlays and the render looks.
void addLiveCommands(const WindowParts& parts);

} // namespace troupe
