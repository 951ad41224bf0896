#pragma once

#include "core/take/records.h"

namespace troupe {

/// How far a person sees and hears. A take has these metrics only where they are other than the values here.
struct SenseRanges {
    Metres sight{20};
    Radians fieldOfView = fromDegrees(160);
    Metres hearing{8};

    /// The member that a metric of that name gives, or null.
    double* named(std::string_view metric) {
        if (metric == "sight" || metric == "hearing") {
            return metric == "sight" ? &sight.value : &hearing.value;
        }
        return metric == "field_of_view" ? &fieldOfView.value : nullptr;
    }
};

} // namespace troupe
