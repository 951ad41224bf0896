#pragma once

#include <cstdint>

namespace troupe {

/// What a stop signal does if one has come before it.
enum class SecondSignal : std::uint8_t { EndsAtOnce, AlsoWaits };

/// From now on Ctrl+C and its like only ask the process to stop, so that it can clear up. One that is ignored, as under
/// nohup, stays so.
void catchStopSignals(SecondSignal second);
bool stopSignalHasCome();
/// Ends the process by that signal, if one has come: a shell ends its loop or script only if the command died of it.
void dieOfStopSignal();

/// From now on a reader that has gone, or a limit on the size of files, is an error like any other.
void surviveFailedWrites();

} // namespace troupe
