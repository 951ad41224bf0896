#pragma once

#include "core/simulation/simulation.h"

namespace troupe {

/// A run before its first step, for a caller that steps it and gives it inputs as it goes. Its stories are worked out,
/// so `run` repeats it exactly from a header with those inputs. Nothing if `goOn`, which is asked often, says no.
std::optional<Simulation> startLive(const Production& production, Recorder& recorder,
                                    const std::function<bool()>& goOn);

/// Takes every step that ends before `end`, unless the run finishes sooner.
RunOutcome runUntil(Ticks end, Simulation& simulation, Recorder& recorder, const RunControl& control);

} // namespace troupe
