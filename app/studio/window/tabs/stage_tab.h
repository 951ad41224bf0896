#pragma once

namespace troupe {

struct WindowParts;

/// Gives the stage editor its tab, and lets its tools work in the viewport.
void addStageEditor(const WindowParts& parts);

} // namespace troupe
