#pragma once

#include "core/take/measures/heat_map.h"

namespace troupe {

/// The last three are Fruin's levels of service, A to F, which apply only to densities.
enum class HeatColours : std::uint8_t { Even, Walkways, Stairs, Queues };

constexpr std::array<std::string_view, 4> namesOf(HeatColours /*tag*/) {
    return {"even", "fruin-walkways", "fruin-stairs", "fruin-queues"};
}

/// As in "Fruin's levels of service for stairs".
Message titleOf(HeatColours colours);

/// A text beside a legend, at a share of its length from 0 to 1.
struct HeatTick {
    double share = 0;
    std::string text;
};

/// Gives values their colours. A legend is a bar of `colourAt`, with `ticks` below it and `letters` on it.
class HeatScale {
public:
    /// The even scale ends at `top`, or else at a round number that suits the map. It is also what a map gets that is
    /// not of a density, whatever is asked for.
    explicit HeatScale(const HeatMap& map, HeatColours colours = HeatColours::Even, std::optional<double> top = {});

    [[nodiscard]] HeatColours colours() const { return colours_; }
    [[nodiscard]] double top() const { return top_; }
    /// How far along the legend a value lies, from 0 to 1.
    [[nodiscard]] double shareOf(double value) const;
    [[nodiscard]] Colour colourAt(double share) const;
    [[nodiscard]] Colour colourOf(double value) const { return colourAt(shareOf(value)); }
    /// Numbers without their unit. The last begins with "≥" if the map has values beyond it.
    [[nodiscard]] std::vector<HeatTick> ticks() const;
    /// "A" to "F", each in the middle of its band. None on the even scale.
    [[nodiscard]] std::vector<HeatTick> letters() const;
    /// Empty on the even scale.
    [[nodiscard]] std::string letterOf(double value) const;

private:
    HeatKind kind_;
    HeatColours colours_;
    double top_ = 1;
    bool exceeded_ = false;
};

/// One level of a map as pixels, of which each is a cell or a square of several.
struct HeatPicture {
    /// In the author's own coordinates.
    Box covers;
    int width = 0;
    int height = 0;
    /// Red, green, blue and alpha, row by row from the largest y down. Alpha is 255, or 0 where there is no value.
    std::vector<std::uint8_t> bytes;
};

/// Neither side is longer than `mostPixels`: where cells must share a pixel, the one farthest along the legend shows.
/// It has no pixels if the level has no cells.
HeatPicture pictureOf(const HeatMap& map, Level level, const HeatScale& scale, int mostPixels = 2048);

} // namespace troupe
