#pragma once

#include "core/report/page/formats.h"

namespace troupe::reporting {

/// An axis of a chart. Its values are in base units, whatever unit its ticks are written in.
struct Scale {
    struct Tick {
        double value = 0;
        std::string text;
    };

    double low = 0;
    double high = 1;
    std::vector<Tick> ticks;
    std::string title;
    /// Follows the title in brackets.
    std::string unit;

    [[nodiscard]] double shareOf(double value) const { return (value - low) / (high - low); }
};

/// The least and the greatest of some numbers.
struct Extent {
    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();
    /// Whether all of them are whole, so that ticks should be too.
    bool whole = true;

    /// Passes over what is not finite.
    void include(double value);
    [[nodiscard]] bool empty() const { return low > high; }
};

/// Like `roundStep`, for seconds, of which minutes and hours are made.
double roundTimeStep(double least);

/// From one round tick to another, with at most about `count` steps. Long times are in minutes or hours.
Scale valueScale(Extent values, Dimension dimension, std::string title, int count = 5);
/// Over just these seconds of a run.
Scale timeScale(Extent seconds, const RunClock& clock, std::string title, int count = 9);

} // namespace troupe::reporting
