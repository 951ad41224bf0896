#pragma once

namespace troupe {

struct WindowParts;

/// Gives the editor of machines and trees its tab, and leads to it from Why and from their names.
void addDiagramEditor(const WindowParts& parts);

} // namespace troupe
