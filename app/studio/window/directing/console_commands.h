#pragma once

namespace troupe {

struct WindowParts;

/// The console beside the stage, and the watches under the timeline. It comes after `addDirecting`, whose side panel it
/// shares.
void addConsole(const WindowParts& parts);

} // namespace troupe
