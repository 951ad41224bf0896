#pragma once

namespace troupe {

struct WindowParts;

/// Adds Results > Study, and the progress of a running study to the status bar.
void addStudy(const WindowParts& parts);

} // namespace troupe
