#pragma once

namespace troupe {

/// From now on Ctrl+C and its like only ask the process to stop, however often they come, so that it can clear up.
void catchStopSignals();
/// The one that has come, or 0.
int stopSignalReceived();

} // namespace troupe
