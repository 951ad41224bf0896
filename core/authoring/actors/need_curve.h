#pragma once

#include "core/authoring/actors/spread.h"
#include "core/authoring/script.h"

namespace troupe::authoring {

/// How a need's level runs while nothing is done about it. Levels are from 0 to 1, and spans cover what chance may
/// give.
struct NeedCurve {
    Span start;
    /// The seconds that it takes to rise from nothing to full.
    Span filling;
    double felt = 0.5;
    double urgent = 0.9;

    /// Nothing if it does not rise, or if one of its values is a formula that only a run can work out.
    static std::optional<NeedCurve> of(const Declared& need);

    /// For somebody who is in the middle of both spans.
    [[nodiscard]] double secondsUntil(double level) const;
};

} // namespace troupe::authoring
