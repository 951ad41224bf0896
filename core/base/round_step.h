#pragma once

#include <cmath>

namespace troupe {

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths and hundredths, that is no less than `least`.
inline double roundStep(double least) {
    // A rounding error must not tip it over to the next.
    constexpr double kSlack = 1e-9;
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least * (1 - kSlack)) {
            return factor * power;
        }
    }
    return 10 * power;
}

} // namespace troupe
