#pragma once

#include "core/take/measures/heat_scale.h"

#include <QString>

namespace troupe {

enum class HeatTime : std::uint8_t { WholeTake, Lately, SinceEvent };

/// Which heat map the user wants to see.
struct HeatChoice {
    /// Nothing for none.
    std::optional<HeatKind> kind;
    HeatTime time = HeatTime::WholeTake;
    /// How far `Lately` reaches back from the playhead.
    Ticks window{30 * kTicksPerSecond};
    /// For `SinceEvent`, which counts from the first time that it happened.
    QString event;
    std::optional<Metres> cell;
    double congestedFrom = kUsualCongestion;
    HeatColours colours = HeatColours::Even;
    /// Where the scale ends, if that is not to follow the map.
    std::optional<double> top;

    friend bool operator==(const HeatChoice&, const HeatChoice&) = default;
};

} // namespace troupe
