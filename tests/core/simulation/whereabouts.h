#pragma once

#include "tests/core/simulation/rehearsal.h"

namespace troupe {

/// Of one who has been on stage from the start.
inline Point whereIs(const Rehearsal& run, std::string_view name, Ticks time) {
    return run.track(name).at(static_cast<std::size_t>(time.value / kMotionStep.value)).position.point;
}

inline Point pointAt(const Rehearsal& run, std::string_view name, double seconds) {
    return whereIs(run, name, fromSeconds(seconds));
}

} // namespace troupe
