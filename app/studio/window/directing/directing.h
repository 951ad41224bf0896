#pragma once

namespace troupe {

struct WindowParts;

/// Adds the commands of the Direct menu, with their panels.
void addDirecting(const WindowParts& parts);

} // namespace troupe
